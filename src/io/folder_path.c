/* The half of data_folder.h that leads from a colony file to its folder. */
#include "io/data_folder.h"

#include "base/failure.h"
#include "io/portal.h"

#include <glib/gi18n.h>
#include <stdlib.h>

/* With links followed, since ".." leads out of where the file really is. */
static char *folder_of(GFile *file)
{
    const char *path = g_file_peek_path(file) != NULL ? g_file_peek_path(file) : "/";
    g_autofree char *real = realpath(path, NULL);
    g_autofree char *parent = g_path_get_dirname(real != NULL ? real : path);
    char *real_parent = realpath(parent, NULL);
    return real_parent != NULL ? real_parent : g_steal_pointer(&parent);
}

char *st_data_folder_locate(GFile *file, const char *relative)
{
    g_autofree char *folder = folder_of(file);
    return g_canonicalize_filename(relative, folder);
}

static guint count_shared(GStrv a, GStrv b)
{
    guint shared = 0;
    while (a[shared] != NULL && b[shared] != NULL && g_str_equal(a[shared], b[shared]))
        shared++;
    return shared;
}

char *st_data_folder_relate(GFile *file, const char *path, GError **error)
{
    g_autofree char *from = folder_of(file);
    /* The folder itself may be a link, and then it is the link that is meant. */
    g_autofree char *parent = g_path_get_dirname(path);
    g_autofree char *real_parent = realpath(parent, NULL);
    g_autofree char *name = g_path_get_basename(path);
    g_autofree char *to = real_parent != NULL && !g_str_has_prefix(path, from)
                              ? g_build_filename(real_parent, name, NULL)
                              : g_strdup(path);
    g_autofree char *from_grant = st_portal_grant_of(from);
    g_autofree char *to_grant = st_portal_grant_of(to);
    if (g_strcmp0(from_grant, to_grant) != 0) {
        (void)st_refuse(error, _("the sandbox hides the way from it to its data folder; keep both "
                                 "inside one folder that Steading has been given"));
        return NULL;
    }
    g_auto(GStrv) ups = g_strsplit(from + 1, "/", 0);
    g_auto(GStrv) downs = g_strsplit(to + 1, "/", 0);
    guint shared = count_shared(ups, downs);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (guint i = shared; ups[i] != NULL; i++)
        g_strv_builder_add(builder, "..");
    g_strv_builder_addv(builder, (const char **)downs + shared);
    g_auto(GStrv) steps = g_strv_builder_end(builder);
    g_autofree char *relative = steps[0] != NULL ? g_strjoinv("/", steps) : g_strdup(".");
    if (g_utf8_validate(relative, -1, NULL))
        return g_steal_pointer(&relative);
    (void)st_refuse(error, _("the path to its data folder isn't UTF-8; rename the folders on it"));
    return NULL;
}
