/* Tiles of what lies on the ground for a while: snow, dirt and blood. */
#pragma once

#include <cairo.h>
#include <stdint.h>

enum {
    ST_STAIN_LEVELS = 3,
    ST_STAIN_VARIANTS = 4,
    ST_STAIN_TILES = ST_STAIN_LEVELS * ST_STAIN_VARIANTS,
    /* After the 16 joins come more variants of the tile that joins all round. */
    ST_SNOW_FORMS = 16 + 7,
    ST_SNOW_TILES = ST_STAIN_LEVELS * ST_SNOW_FORMS,
};

#define ST_SNOW_COLOR 0xeef3faU

/* `index` is (level - 1) × the forms or variants, plus one of those. */
void st_draw_snow(cairo_t *cr, int32_t index);
void st_draw_dirt(cairo_t *cr, int32_t index);
void st_draw_blood(cairo_t *cr, int32_t index);
