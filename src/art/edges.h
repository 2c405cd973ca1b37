/* Tiles worked out pixel by pixel: the masks that blend terrain, and the shade of walls.
 *
 * A mask is centred on a point where four cells meet. Laying a terrain through it gives
 * below × (1 - alpha) + terrain × red + white × green, so it can also cast a shadow or foam. */
#pragma once

#include <cairo.h>
#include <stdint.h>

typedef enum {
    ST_EDGE_SQUARE,
    ST_EDGE_RAGGED,
    ST_EDGE_SOFT,
    ST_EDGE_SHORE,
    ST_EDGE_DAPPLE, /* Hides a little and lays nothing: broad, faint shade. */
    ST_EDGE_STYLE_COUNT,
} StEdgeStyle;

enum {
    ST_EDGE_VARIANTS = 3,
    ST_EDGE_CORNER_MASKS = 16,
    ST_EDGE_TILES = ST_EDGE_STYLE_COUNT * ST_EDGE_VARIANTS * ST_EDGE_CORNER_MASKS,
};

/* `corners` has a bit for each of the four cells that is covered, in reading order. */
static inline int32_t st_edge_index(StEdgeStyle style, int32_t variant, unsigned corners)
{
    return ((int32_t)style * ST_EDGE_VARIANTS + variant) * ST_EDGE_CORNER_MASKS + (int32_t)corners;
}

void st_draw_edge(cairo_surface_t *tile, int32_t index);
/* `walls` is ST_SHADE flags. */
void st_draw_shade(cairo_surface_t *tile, unsigned walls);
