/* PNG pictures as maps: a pixel is a cell, and its colour says what is there. */
#pragma once

#include "io/import/draft.h"

#include <cairo.h>

/* For a pixel that is more clear than not. */
#define ST_NO_COLOR UINT32_MAX

/* One larger than a map may be is refused before it is decoded. */
cairo_surface_t *st_import_picture_decode(GBytes *png, GError **error);
/* 0xRRGGBB, or ST_NO_COLOR. */
uint32_t st_import_picture_color(cairo_surface_t *image, StCell cell);

StWorld *st_import_picture(cairo_surface_t *image, const StDefs *defs, const StLegend *legend,
                           StLosses *losses, GError **error);
