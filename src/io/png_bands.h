/* Writing PNG images. Nearly all of their time goes into compression, so they are cut into bands
 * that are made and deflated on every core. libpng can't do that, hence a few lines of PNG framing.
 */
#pragma once

#include <cairo.h>
#include <glib.h>
#include <stdbool.h>

typedef struct {
    GByteArray *deflated;
    gulong adler;
    size_t raw_size;
} StPngBand;

/* Of `count` lines of an RGB24 or ARGB32 image, from line `first`. */
StPngBand st_png_band_deflate(cairo_surface_t *image, int first, int count, bool last);
/* Frees what the bands hold. `format` is that of their images. */
GBytes *st_png_bands_join(StPngBand *bands, int count, cairo_format_t format, int width,
                          int height);

/* The whole of an image that is already drawn. Takes `image`. */
GBytes *st_png_encode(cairo_surface_t *image);
