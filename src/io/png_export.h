/* A picture of a whole world, as a PNG file. */
#pragma once

#include "world/world.h"

#include <gio/gio.h>

enum {
    ST_PNG_DEFAULT_TILE_PIXELS = 32,
    ST_PNG_MAX_TILE_PIXELS = 256,
    ST_PNG_MAX_SIDE_PIXELS = 16384,
};

/* The most pixels a tile that this world can be exported at. */
int32_t st_png_max_tile_pixels(const StWorld *world);

/* Written atomically. A size past the limits is refused, naming the largest that fits. It may run
 * on any thread. */
bool st_png_export(const StWorld *world, GFile *file, int32_t tile_pixels, GError **error);
