#include "app/files/grants.h"

#include "app/files/file_watch.h"
#include "app/settings.h"
#include "io/portal.h"

enum {
    MOST_GRANTS = 32,
    DEEPEST_SEARCH = 6,
};

void st_grants_add(GFile *folder)
{
    const char *path = g_file_peek_path(folder);
    if (!st_path_is_in_portal(path) || !g_utf8_validate(path, -1, NULL))
        return;
    g_auto(GStrv) before = st_grants_list();
    const char *after[MOST_GRANTS + 1] = {path};
    size_t count = 1;
    for (char **each = before; *each != NULL && count < MOST_GRANTS; each++)
        if (!g_str_equal(*each, path))
            after[count++] = *each;
    g_settings_set_strv(st_settings(), "granted-folders", after);
}

GStrv st_grants_list(void)
{
    return g_settings_get_strv(st_settings(), "granted-folders");
}

/* The portal gives each view of a file an inode of its own, but passes on its time. */
static char *fingerprint(GFile *file)
{
    g_autoptr(GFileInfo) info = g_file_query_info(file, G_FILE_ATTRIBUTE_ETAG_VALUE, 0, NULL, NULL);
    g_autofree char *checksum = info != NULL ? st_file_checksum(file) : NULL;
    return checksum != NULL ? g_strconcat(checksum, g_file_info_get_etag(info), NULL) : NULL;
}

static GFile *search(const char *folder, const char *name, const char *wanted, int depth)
{
    g_autoptr(GFile) file = g_file_new_build_filename(folder, name, NULL);
    g_autofree char *found = fingerprint(file);
    if (g_strcmp0(found, wanted) == 0)
        return g_steal_pointer(&file);
    g_autoptr(GDir) listing = depth > 0 ? g_dir_open(folder, 0, NULL) : NULL;
    for (const char *each = NULL; listing != NULL && (each = g_dir_read_name(listing)) != NULL;) {
        g_autofree char *inner = g_build_filename(folder, each, NULL);
        GFile *below = each[0] != '.' && g_file_test(inner, G_FILE_TEST_IS_DIR)
                           ? search(inner, name, wanted, depth - 1)
                           : NULL;
        if (below != NULL)
            return below;
    }
    return NULL;
}

GFile *st_grants_find(GStrv grants, GFile *file)
{
    g_autofree char *wanted =
        st_path_is_in_portal(g_file_peek_path(file)) ? fingerprint(file) : NULL;
    g_autofree char *name = g_file_get_basename(file);
    GFile *found = NULL;
    for (; wanted != NULL && found == NULL && *grants != NULL; grants++)
        found = search(*grants, name, wanted, DEEPEST_SEARCH);
    return found;
}
