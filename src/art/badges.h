/* The round signs of what ails a creature or a machine. */
#pragma once

#include "art/signs.h"

/* About the origin; `badge` is ST_PROP_COG or later. */
void st_draw_badge(cairo_t *cr, StProp badge);
