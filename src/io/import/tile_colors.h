/* The pictures and mean colours of Tiled tiles. */
#pragma once

#include "io/import/tileset.h"

#include <cairo.h>

/* From 0 to 1, with the colours multiplied by `alpha` already. */
typedef struct {
    double red, green, blue, alpha;
} StTileColor;

typedef struct StTileColors StTileColors;

StTileColors *st_tile_colors_new(StLosses *losses);
void st_tile_colors_free(StTileColors *colors);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StTileColors, st_tile_colors_free)

/* Where its image can't be read, a colour that depends on its tileset's name and its id alone. Only
 * the latest image is kept, so ask tileset by tileset. */
StTileColor st_tile_colors_get(StTileColors *colors, StTileRef tile);
/* The tile fitted into a new square image, or NULL where its own can't be read. */
cairo_surface_t *st_tile_colors_draw(StTileColors *colors, StTileRef tile, int32_t pixels);
