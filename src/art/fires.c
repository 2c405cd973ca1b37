/* Things that burn. */
#include "art/shapes.h"

#include <math.h>

#define ASH (st_color(0x9a9590))
#define CHARCOAL (st_color(0x38322f))

/* A flame in its halo, or the cold coals that it left. */
static void blaze(cairo_t *cr, const StFigure *figure, double y, double size)
{
    if (figure->unlit) {
        st_pen_cloud(cr, 0.5, y - 0.03, 0.25 * size, 5, 1);
        st_pen_solid(cr, CHARCOAL);
        st_pen_dot(cr, 0.48, y - 0.07, 0.06 * size, ASH);
        return;
    }
    st_pen_haze(cr, 0.5, y - 0.35 * size, 0.7 * size, 0.7 * size, st_fade(figure->accent, 0.4));
    st_pen_flame(cr, 0.5, y, size, figure->accent);
}

void st_draw_torch(cairo_t *cr, const StFigure *figure)
{
    st_pen_shadow(cr, 0.53, 0.86, 0.24, 0.11);
    st_pen_oval(cr, 0.5, 0.84, 0.12, 0.06);
    st_pen_solid(cr, ST_FIELDSTONE);
    st_pen_line(cr, 0.5, 0.81, 0.5, 0.48);
    st_pen_rod(cr, figure->color, 0.08);
    blaze(cr, figure, 0.44, 0.4);
    ST_PEN_POLYGON(cr, 0.38, 0.42, 0.62, 0.42, 0.56, 0.52, 0.44, 0.52);
    st_pen_solid(cr, ST_IRON);
}

static void ring_of_stones(cairo_t *cr, StColor color, int from, int to)
{
    for (int i = from; i < to; i++) {
        double angle = (i + 0.5) * G_PI / 5;
        st_pen_stone(cr, 0.5 + 0.33 * cos(angle), 0.6 + 0.24 * sin(angle), 0.115, (uint64_t)i);
        st_pen_solid(cr, st_shade(color, 0.25 * st_luck(2, i)));
    }
}

void st_draw_hearth(cairo_t *cr, const StFigure *figure)
{
    st_pen_shadow(cr, 0.5, 0.66, 0.5, 0.34);
    st_pen_oval(cr, 0.5, 0.6, 0.33, 0.24);
    st_pen_fill(cr, st_shade(figure->color, -0.7));
    ring_of_stones(cr, figure->color, 5, 10);
    st_pen_haze(cr, 0.5, 0.56, 0.36, 0.3, st_fade(figure->unlit ? ASH : figure->accent, 0.75));
    st_pen_line(cr, 0.33, 0.68, 0.66, 0.56);
    st_pen_line(cr, 0.35, 0.56, 0.67, 0.69);
    st_pen_rod(cr, figure->unlit ? CHARCOAL : ST_FIREWOOD, 0.075);
    if (!figure->unlit)
        blaze(cr, figure, 0.65, 0.56);
    ring_of_stones(cr, figure->color, 0, 5);
}

void st_draw_pyre(cairo_t *cr, const StFigure *figure)
{
    st_pen_box_shadow(cr, 0.07, 0.3, 0.86, 0.6);
    st_pen_box(cr, 0.07, 0.3, 0.86, 0.6, 0.08);
    st_pen_solid(cr, figure->accent);
    for (int tier = 0; tier < 3; tier++) {
        double y = 0.72 - 0.2 * tier;
        double reach = 0.33 - 0.04 * tier;
        st_pen_line(cr, 0.5 - reach, y, 0.5 + reach, y);
        st_pen_rod(cr, st_shade(figure->color, 0.06 * tier), 0.12);
        for (int end = -1; end <= 1; end++) {
            st_pen_oval(cr, 0.5 + end * (reach - 0.1), y - 0.11, 0.06, 0.06);
            st_pen_solid(cr, st_shade(figure->color, 0.5));
        }
    }
}

void st_draw_brazier(cairo_t *cr, const StFigure *figure)
{
    st_pen_shadow(cr, 0.52, 0.84, 0.38, 0.15);
    st_pen_bow(cr, 0.4, 0.64, 0.29, 0.87, -0.15);
    st_pen_bow(cr, 0.6, 0.64, 0.71, 0.87, 0.15);
    st_pen_line(cr, 0.5, 0.66, 0.5, 0.91);
    st_pen_rod(cr, st_shade(figure->color, -0.15), 0.05);
    cairo_move_to(cr, 0.21, 0.5);
    cairo_curve_to(cr, 0.24, 0.8, 0.76, 0.8, 0.79, 0.5);
    st_pen_solid(cr, figure->color);
    st_pen_oval(cr, 0.5, 0.5, 0.29, 0.12);
    st_pen_solid(cr, st_shade(figure->color, 0.25));
    st_pen_oval(cr, 0.5, 0.5, 0.23, 0.08);
    st_pen_fill(cr, figure->unlit ? st_shade(ASH, -0.3) : st_shade(figure->accent, -0.35));
    blaze(cr, figure, 0.55, 0.48);
}

/* Sticks stood together under a spit. */
void st_draw_campfire(cairo_t *cr, const StFigure *figure)
{
    st_pen_haze(cr, 0.5, 0.72, 0.48, 0.26, st_fade(CHARCOAL, 0.8));
    for (int i = 0; i < 5; i++) {
        st_pen_stone(cr, 0.22 + 0.14 * i, 0.87 - 0.022 * (i - 2) * (i - 2), 0.075, (uint64_t)i);
        st_pen_solid(cr, st_shade(figure->color, 0.25 * st_luck(2, i)));
    }
    for (int side = -1; side <= 1; side += 2) {
        st_pen_line(cr, 0.5 + 0.39 * side, 0.72, 0.5 + 0.37 * side, 0.17);
        st_pen_line(cr, 0.5 + 0.44 * side, 0.24, 0.5, 0.24);
    }
    st_pen_rod(cr, st_shade(ST_FIREWOOD, 0.15), 0.04);
    for (int stick = -1; stick <= 1; stick++)
        st_pen_line(cr, 0.5 + 0.19 * stick, 0.74, 0.5 - 0.04 * stick, 0.5);
    st_pen_rod(cr, figure->unlit ? CHARCOAL : ST_FIREWOOD, 0.06);
    blaze(cr, figure, 0.72, 0.52);
}
