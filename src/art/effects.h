/* The props that show what is happening: blows, fire, quality and a pawn's troubles. */
#pragma once

#include "art/signs.h"

/* About the origin. */
void st_draw_effect(cairo_t *cr, StProp prop);
