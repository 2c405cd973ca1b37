#include "io/portal.h"

#include <string.h>

#define HOST_PATH "xattr::document-portal.host-path"

static GRegex *grant_pattern(void)
{
    static GRegex *pattern;
    if (g_once_init_enter(&pattern)) {
        g_autofree char *own = g_regex_escape_string(g_get_user_runtime_dir(), -1);
        g_autofree char *text = g_strdup_printf("((?:%s|/run/flatpak)/doc/[\\w-]+)/?", own);
        g_once_init_leave(&pattern, g_regex_new(text, G_REGEX_RAW, 0, NULL));
    }
    return pattern;
}

char *st_portal_grant_of(const char *path)
{
    g_autoptr(GMatchInfo) match = NULL;
    return path != NULL && g_regex_match(grant_pattern(), path, G_REGEX_MATCH_ANCHORED, &match)
               ? g_match_info_fetch(match, 1)
               : NULL;
}

bool st_path_is_in_portal(const char *path)
{
    g_autofree char *grant = st_portal_grant_of(path);
    return grant != NULL;
}

/* The real folder that holds what was granted. */
static char *find_real_folder(const char *grant)
{
    g_autoptr(GDir) listing = g_dir_open(grant, 0, NULL);
    for (const char *name = NULL; listing != NULL && (name = g_dir_read_name(listing)) != NULL;) {
        g_autoptr(GFile) file = g_file_new_build_filename(grant, name, NULL);
        g_autoptr(GFileInfo) info = g_file_query_info(file, HOST_PATH, 0, NULL, NULL);
        const char *escaped =
            info != NULL ? g_file_info_get_attribute_string(info, HOST_PATH) : NULL;
        if (escaped == NULL)
            continue;
        /* GIO gives each odd byte of an attribute as \xNN, which is a URI's escape but for its
         * mark. */
        g_autoptr(GString) uri = g_string_new(escaped);
        g_string_replace(uri, "%", "%25", 0);
        g_string_replace(uri, "\\x00", "", 0);
        g_string_replace(uri, "\\x", "%", 0);
        g_autofree char *path = g_uri_unescape_string(uri->str, NULL);
        return path != NULL ? g_path_get_dirname(path) : NULL;
    }
    return NULL;
}

GFile *st_portal_locate(GFile *file)
{
    const char *path = g_file_peek_path(file);
    g_autofree char *grant = st_portal_grant_of(path);
    if (grant == NULL)
        return g_object_ref(file);
    g_autofree char *real = find_real_folder(grant);
    return real != NULL ? g_file_new_build_filename(real, path + strlen(grant), NULL) : NULL;
}

static gboolean append_real_folder(const GMatchInfo *match, GString *text,
                                   gpointer data G_GNUC_UNUSED)
{
    g_autofree char *grant = g_match_info_fetch(match, 1);
    g_autofree char *real = find_real_folder(grant);
    if (real != NULL) {
        g_autofree char *folder = g_build_filename(real, "/", NULL);
        g_autofree char *shown = g_filename_display_name(folder);
        g_string_append(text, shown);
    }
    return FALSE;
}

char *st_portal_unmask(const char *text)
{
    return g_regex_replace_eval(grant_pattern(), text, -1, 0, 0, append_real_folder, NULL, NULL);
}
