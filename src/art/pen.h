/* Colours and strokes that all the art shares. Lengths are in cells, and light comes from the top
 * left. */
#pragma once

#include <cairo.h>
#include <glib.h>
#include <stdint.h>

typedef struct {
    double red, green, blue, alpha;
} StColor;

StColor st_color(uint32_t rgb);
StColor st_color_mix(StColor from, StColor to, double share);
/* Above 0 toward a warm light, below toward a cool dark; 1 and -1 go all the way. */
StColor st_shade(StColor color, double amount);
StColor st_fade(StColor color, double alpha);

#define ST_INK (st_color(0x241a1c))
#define ST_PAPER (st_color(0xfff8e8))
#define ST_IRON (st_color(0x4a4c55))
#define ST_FIELDSTONE (st_color(0x8b8780))
#define ST_FIREWOOD (st_color(0x7a5230))
#define ST_LINEN (st_color(0xf1e9d8))
#define ST_OUTLINE_WIDTH 0.032

/* A well-spread place in the unit square, with two more numbers from 0 to 1 to vary it by. */
typedef struct {
    double x, y, size, turn;
} StSpot;

/* Draws depend on their arguments alone, so the order of calls never changes the picture. */
double st_luck(uint64_t seed, int64_t index);
StSpot st_scatter(uint64_t seed, int index, double margin);

/* These add to the path. */
void st_pen_oval(cairo_t *cr, double x, double y, double x_radius, double y_radius);
void st_pen_box(cairo_t *cr, double x, double y, double width, double height, double radius);
void st_pen_line(cairo_t *cr, double x0, double y0, double x1, double y1);
/* From one point to the other, bowed to the left by that share of its length. */
void st_pen_bow(cairo_t *cr, double x0, double y0, double x1, double y1, double bend);
void st_pen_leaf(cairo_t *cr, double x, double y, double angle, double length, double plumpness);
/* An uneven polygon, and a scalloped round. */
void st_pen_stone(cairo_t *cr, double x, double y, double radius, uint64_t seed);
void st_pen_cloud(cairo_t *cr, double x, double y, double radius, int lobes, uint64_t seed);
void st_pen_points(cairo_t *cr, const double *coordinates, size_t count);
#define ST_PEN_POLYGON(cr, ...)                                                                    \
    st_pen_points(cr, (const double[]){__VA_ARGS__}, G_N_ELEMENTS(((const double[]){__VA_ARGS__})))

/* These use the path up. */
void st_pen_fill(cairo_t *cr, StColor color);
void st_pen_stroke(cairo_t *cr, StColor color, double width);
/* Lit from above and outlined, as every object is. */
void st_pen_solid(cairo_t *cr, StColor color);
/* An outlined stroke. */
void st_pen_rod(cairo_t *cr, StColor color, double width);

void st_pen_set(cairo_t *cr, StColor color);
void st_pen_dot(cairo_t *cr, double x, double y, double radius, StColor color);
/* An oval that fades to nothing at its rim. */
void st_pen_haze(cairo_t *cr, double x, double y, double x_radius, double y_radius, StColor color);
void st_pen_shadow(cairo_t *cr, double x, double y, double x_radius, double y_radius);
void st_pen_box_shadow(cairo_t *cr, double x, double y, double width, double height);
/* Standing on that point. */
void st_pen_flame(cairo_t *cr, double x, double y, double size, StColor color);
/* Saves, then moves the origin there; end with cairo_restore. */
void st_pen_enter(cairo_t *cr, double x, double y, double angle, double scale);

/* A context on a new ARGB32 image, scaled so that a cell is 1. */
cairo_t *st_pen_begin(int32_t columns, int32_t rows, int32_t tile_pixels);
/* Destroys the context and gives its image. */
cairo_surface_t *st_pen_finish(cairo_t *cr);

/* cairo's colours are multiplied by their alpha, and PNG's aren't. */
static inline uint32_t st_pixel_unmultiply(uint32_t pixel)
{
    uint32_t alpha = pixel >> 24;
    if (alpha == 0 || alpha == 255)
        return alpha == 0 ? 0 : pixel;
    uint32_t plain = alpha << 24;
    for (int shift = 0; shift < 24; shift += 8)
        plain |= (((pixel >> shift & 0xff) * 255 + alpha / 2) / alpha & 0xff) << shift;
    return plain;
}

static inline uint32_t *st_image_line(cairo_surface_t *image, int32_t y)
{
    return (uint32_t *)cairo_image_surface_get_data(image) +
           (size_t)y * (size_t)(cairo_image_surface_get_stride(image) / 4);
}
