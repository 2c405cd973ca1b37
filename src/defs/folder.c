#include "defs/folder.h"

StFolder *st_folder_new(const char *path, const StValue *rows, const StValue *stored,
                        GHashTable *pictures)
{
    StFolder *folder = g_atomic_rc_box_new(StFolder);
    *folder = (StFolder){g_strdup(path), st_value_ref(rows), st_value_ref(stored),
                         g_hash_table_ref(pictures)};
    return folder;
}

StFolder *st_folder_with_rows(const StFolder *folder, const StValue *rows)
{
    return st_folder_new(folder->path, rows, folder->stored, folder->pictures);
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
