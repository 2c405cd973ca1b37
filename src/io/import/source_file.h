/* A file to be imported, read and checked but not yet given any meaning. */
#pragma once

#include "io/import/moving_ai.h"
#include "io/import/tiled_map.h"

#include <cairo.h>

typedef struct {
    StDefs *defs;
    StLosses *losses;
    int32_t width, height; /* As the file says. */
    StValue *foreign;      /* The game's top-level keys, in an export of ours; else NULL. */

    /* One of these. */
    StTiledMap *map;
    StGridText *grid;
    cairo_surface_t *picture;
} StSourceFile;

/* It uses `defs` unless the file brings its own data. Errors name the file. */
StSourceFile *st_source_file_read(const StDefs *defs, GFile *file, GError **error);
void st_source_file_free(StSourceFile *source);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StSourceFile, st_source_file_free)
