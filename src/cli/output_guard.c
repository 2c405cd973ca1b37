#include "cli/output_guard.h"

#include "base/failure.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

bool st_same_file(const char *a, const char *b)
{
    GStatBuf first, second;
    if (g_stat(a, &first) == 0 && g_stat(b, &second) == 0)
        return first.st_dev == second.st_dev && first.st_ino == second.st_ino;
    g_autofree char *full_a = g_canonicalize_filename(a, NULL);
    g_autofree char *full_b = g_canonicalize_filename(b, NULL);
    return g_str_equal(full_a, full_b);
}

bool st_output_check(const char *path, StOutputKind kind, char **inputs, bool force, GError **error)
{
    g_autofree char *folder = g_path_get_dirname(path);
    if (*path == '\0')
        return st_fail(error, _("the name of the file to write is empty"));
    if (g_file_test(path, G_FILE_TEST_IS_DIR))
        return st_fail(error, _("%s: this is a folder; name a file to write"), path);
    if (!g_file_test(folder, G_FILE_TEST_IS_DIR))
        return st_fail(error, _("%s: there is no folder %s"), path, folder);
    if (force || !g_file_test(path, G_FILE_TEST_EXISTS))
        return true;

    for (char **input = inputs; input != NULL && *input != NULL; input++) {
        if (st_same_file(path, *input))
            return st_fail(error, _("%s: this file is also an input; use --force to replace it"),
                           path);
    }
    if (kind == ST_OUTPUT_FRESH_COLONY)
        return st_fail(error, _("%s: this file already exists; use --force to replace it"), path);
    if (kind == ST_OUTPUT_OTHER && g_str_has_suffix(path, ".colony"))
        return st_fail(error, _("%s: this is a colony file; use --force to replace it"), path);
    return true;
}

bool st_output_check_folder(const char *path, GError **error)
{
    return *path != '\0' || st_fail(error, _("the name of the folder to write is empty"));
}
