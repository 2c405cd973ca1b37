/* Reading PNG images into cairo's. */
#pragma once

#include <cairo.h>
#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

/* Whether `bytes` begin like one. */
bool st_png_detect(GBytes *bytes);
/* From its header alone. Decoding allocates whatever that asks for, so look here first. */
bool st_png_read_size(GBytes *png, int64_t *width, int64_t *height, GError **error);
/* As ARGB32, whatever its depth. */
cairo_surface_t *st_png_decode(GBytes *png, GError **error);
