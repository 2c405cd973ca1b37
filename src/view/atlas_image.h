/* The last atlas drawn for any renderer, kept since the next is nearly always much like it. All of
 * this is for the one thread that renderers live on. */
#pragma once

#include "defs/defs.h"

#include <cairo.h>

/* Draws in the background the one that is likely to be asked for first. */
void st_atlas_image_prepare(const StDefs *defs);
/* Waits for that, if it has begun. */
void st_atlas_image_wait(void);
/* A new reference. */
cairo_surface_t *st_atlas_image_obtain(const StDefs *defs);
