/* The cells that painting gestures cover. */
#pragma once

#include "world/world.h"

enum {
    ST_MAX_BRUSH_SIZE = 15,
};

/* `so_far`, which may be NULL, and what a round brush `size` cells across covers on its way from
 * one cell to another, within `bounds`. It moves by straight steps only, so that the walls of a
 * slanting stroke join. An even brush has its extra cells to the right and below. */
StArea *st_brush_stroke(const StArea *so_far, StCell from, StCell to, int32_t size, StRect bounds);

/* The cells joined to `start` that have its tile in `layer` and its wall, or lack of one. A door
 * stops it; from a door it is that cell alone, and from off the map it is empty. */
StArea *st_brush_fill(const StWorld *world, StLayer layer, StCell start);
