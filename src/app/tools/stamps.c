#include "app/tools/stamps.h"

#include "base/value_print.h"
#include "io/files.h"

#define SUFFIX ".json"

static char *folder_path(void)
{
    return g_build_filename(g_get_user_data_dir(), "steading", "stamps", NULL);
}

/* Escaped, so that any name is one file in the folder. */
static GFile *file_of(const char *name)
{
    g_autofree char *folder = folder_path();
    g_autofree char *escaped = g_uri_escape_string(name, " ", TRUE);
    g_autofree char *base = g_strconcat(escaped, SUFFIX, NULL);
    return g_file_new_build_filename(folder, base, NULL);
}

static int compare_names(gconstpointer a, gconstpointer b)
{
    return g_utf8_collate(*(const char *const *)a, *(const char *const *)b);
}

GStrv st_stamps_list(void)
{
    g_autofree char *path = folder_path();
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    GPtrArray *names = g_ptr_array_new();
    for (const char *base; folder != NULL && (base = g_dir_read_name(folder)) != NULL;) {
        if (!g_str_has_suffix(base, SUFFIX))
            continue;
        g_autofree char *name =
            g_uri_unescape_segment(base, base + strlen(base) - strlen(SUFFIX), NULL);
        if (name != NULL && g_utf8_validate(name, -1, NULL))
            g_ptr_array_add(names, g_steal_pointer(&name));
    }
    g_ptr_array_sort(names, compare_names);
    g_ptr_array_add(names, NULL);
    return (GStrv)g_ptr_array_free(names, FALSE);
}

bool st_stamps_has(const char *name)
{
    g_autoptr(GFile) file = file_of(name);
    return g_file_query_exists(file, NULL);
}

bool st_stamps_save(const char *name, const StClip *clip, GError **error)
{
    g_autofree char *folder = folder_path();
    g_mkdir_with_parents(folder, 0700); /* If this fails, writing says why. */
    g_autoptr(GFile) file = file_of(name);
    g_autoptr(GString) text = g_string_new(NULL);
    st_value_print_lines(text, clip->value);
    return st_file_write(file, text->str, text->len, error);
}

StClip *st_stamps_load(const char *name, const StDefs *defs, GError **error)
{
    g_autoptr(GFile) file = file_of(name);
    g_autoptr(StValue) value = st_file_read_json(file, error);
    if (value == NULL)
        return NULL;
    StClip *clip = st_clip_read(defs, value, error);
    if (clip == NULL)
        st_error_in_file(error, file);
    return clip;
}

bool st_stamps_delete(const char *name, GError **error)
{
    g_autoptr(GFile) file = file_of(name);
    return g_file_delete(file, NULL, error);
}
