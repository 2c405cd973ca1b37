/* Looking at pictures. Colours are 0xRRGGBB. */
#pragma once

#include "world/world.h"

#include <cairo.h>

typedef cairo_surface_t StTestImage;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StTestImage, cairo_surface_destroy)

uint32_t st_test_pixel(StTestImage *image, int32_t x, int32_t y);
/* The largest difference in any one channel. */
int st_test_color_gap(uint32_t a, uint32_t b);
/* The bounds of the pixels that differ by more than `tolerance`; empty if none do. */
StRect st_test_difference(StTestImage *a, StTestImage *b, int tolerance);

/* The base pack with that many more rows, "extra1" and on, each of a colour that is 100 × its
 * number. */
StDefs *st_test_defs_with_extras(StRegistry registry, const char *shape, int count);
/* A small world with something of every kind that is drawn. */
StWorld *st_test_scene_new(void);
