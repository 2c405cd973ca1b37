#include "defs/folder.h"

GHashTable *st_folder_pictures_new(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_bytes_unref);
}

StFolder *st_folder_new(const char *path, const StValue *rows, const StValue *stored,
                        GHashTable *pictures)
{
    StFolder *folder = g_atomic_rc_box_new(StFolder);
    *folder = (StFolder){g_strdup(path), st_value_ref(rows), st_value_ref(stored),
                         pictures != NULL ? g_hash_table_ref(pictures) : st_folder_pictures_new()};
    return folder;
}

StFolder *st_folder_with_rows(const StFolder *folder, const StValue *rows)
{
    return st_folder_new(folder->path, rows, folder->stored, folder->pictures);
}

bool st_folder_is_same(const StFolder *a, const StFolder *b)
{
    return a != NULL && b != NULL && a->path != NULL && g_strcmp0(a->path, b->path) == 0;
}

static gboolean differs(gpointer name, gpointer png, gpointer others)
{
    GBytes *other = g_hash_table_lookup(others, name);
    return other == NULL || (other != png && !g_bytes_equal(png, other));
}

bool st_folder_equal(const StFolder *a, const StFolder *b)
{
    return st_value_equal(a->rows, b->rows) &&
           g_hash_table_size(a->pictures) == g_hash_table_size(b->pictures) &&
           g_hash_table_find(a->pictures, differs, b->pictures) == NULL;
}

StFolder *st_folder_ref(const StFolder *folder)
{
    return folder != NULL ? g_atomic_rc_box_acquire((StFolder *)folder) : NULL;
}

static void folder_clear(StFolder *folder)
{
    g_free(folder->path);
    st_value_unref(folder->rows);
    st_value_unref(folder->stored);
    g_hash_table_unref(folder->pictures);
}

void st_folder_unref(StFolder *folder)
{
    if (folder != NULL)
        g_atomic_rc_box_release_full(folder, (GDestroyNotify)folder_clear);
}
