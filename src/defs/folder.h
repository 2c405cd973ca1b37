/* The contents of a data folder: a game's own complete data, which its maps share. Counted, and
 * never changed once made. */
#pragma once

#include "base/value.h"

enum {
    ST_MAX_PICTURE_SIDE = 1024,
};

typedef struct {
    char *path;           /* Absolute; NULL for data that is embedded in a colony file. */
    StValue *rows;        /* {"registry": [rows]} */
    StValue *stored;      /* The same, as it was on disk when it was read. */
    GHashTable *pictures; /* The GBytes of each PNG, by its file's name. */
} StFolder;

GHashTable *st_folder_pictures_new(void);
/* It shares what it is given. `pictures` may be NULL. */
StFolder *st_folder_new(const char *path, const StValue *rows, const StValue *stored,
                        GHashTable *pictures);
StFolder *st_folder_with_rows(const StFolder *folder, const StValue *rows);
/* Whether both are states of one folder on disk. Either may be NULL. */
bool st_folder_is_same(const StFolder *a, const StFolder *b);
/* In rows and pictures. */
bool st_folder_equal(const StFolder *a, const StFolder *b);
StFolder *st_folder_ref(const StFolder *folder); /* These two accept NULL. */
void st_folder_unref(StFolder *folder);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StFolder, st_folder_unref)
