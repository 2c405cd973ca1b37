/* The user's own PNG for a row. */
#pragma once

#include "art/shapes.h"

/* Draws the figure's picture as a row of that registry. False if it has none that can be read. */
bool st_draw_own_picture(cairo_t *cr, StRegistry registry, const StFigure *figure);
