/* The contents of a data folder: a game's own complete data, which its maps share. Counted, and
 * never changed once made. */
#pragma once

#include "base/value.h"

typedef struct {
    char *path;           /* Absolute. */
    StValue *rows;        /* {"registry": [rows]} */
    StValue *stored;      /* The same, as it was on disk when it was read. */
    GHashTable *pictures; /* The GBytes of each PNG, by its file's name. */
} StFolder;

/* It shares what it is given. */
StFolder *st_folder_new(const char *path, const StValue *rows, const StValue *stored,
                        GHashTable *pictures);
StFolder *st_folder_with_rows(const StFolder *folder, const StValue *rows);
StFolder *st_folder_ref(const StFolder *folder); /* These two accept NULL. */
void st_folder_unref(StFolder *folder);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StFolder, st_folder_unref)
