/* Terrain and floors. Natural detail stays inside the tile and made patterns repeat at its edges,
 * so any two variants meet unseen. */
#include "art/shapes.h"

#include <math.h>

static void flood(cairo_t *cr, StColor color)
{
    st_pen_set(cr, color);
    cairo_paint(cr);
}

static void mottle(cairo_t *cr, const StFigure *figure, double strength)
{
    flood(cr, figure->color);
    for (int i = 0; i < 5; i++) {
        StSpot spot = st_scatter(st_figure_seed(figure) + 10, i, 0.2);
        StColor tone = i % 2 == 0 ? figure->accent : st_shade(figure->color, -0.12);
        st_pen_haze(cr, spot.x, spot.y, 0.2, 0.12 + 0.08 * spot.size, st_fade(tone, strength));
    }
}

static void speckle(cairo_t *cr, const StFigure *figure, int count, double alpha)
{
    for (int i = 0; i < count; i++) {
        StSpot spot = st_scatter(st_figure_seed(figure) + 20, i, 0.03);
        StColor tone = i % 3 == 0 ? st_shade(figure->color, 0.3) : st_shade(figure->accent, -0.1);
        st_pen_dot(cr, spot.x, spot.y, 0.011 + 0.014 * spot.size, st_fade(tone, alpha));
    }
}

static void pebble(cairo_t *cr, StSpot spot, double radius, StColor color)
{
    uint64_t seed = (uint64_t)(spot.turn * 1000);
    st_pen_stone(cr, spot.x + 0.012, spot.y + 0.25 * radius, 1.08 * radius, seed);
    st_pen_fill(cr, st_fade(st_shade(color, -0.6), 0.55));
    st_pen_stone(cr, spot.x, spot.y, radius, seed);
    st_pen_fill(cr, color);
    st_pen_stone(cr, spot.x - 0.15 * radius, spot.y - 0.22 * radius, 0.68 * radius, seed);
    st_pen_fill(cr, st_shade(color, 0.16));
}

static void crack(cairo_t *cr, const StFigure *figure, int index, double alpha)
{
    StSpot spot = st_scatter(st_figure_seed(figure) + 30, index, 0.27);
    for (int lit = 1; lit >= 0; lit--) {
        st_pen_enter(cr, spot.x, spot.y + 0.022 * lit, 2.4 * spot.turn - 1.2,
                     0.6 + 0.4 * spot.size);
        st_pen_line(cr, -0.22, 0.02, -0.09, -0.04);
        cairo_line_to(cr, 0.03, 0.03);
        cairo_line_to(cr, 0.22, -0.02);
        st_pen_line(cr, 0.03, 0.03, 0.07, 0.14);
        cairo_restore(cr);
        st_pen_stroke(cr, st_fade(st_shade(figure->color, lit ? 0.2 : -0.4), alpha), 0.022);
    }
}

void st_draw_plain(cairo_t *cr, const StFigure *figure)
{
    flood(cr, figure->color);
}

void st_draw_grass(cairo_t *cr, const StFigure *figure)
{
    uint64_t seed = st_figure_seed(figure);
    mottle(cr, figure, 0.2);
    for (int i = 0; i < 26; i++) {
        StSpot spot = st_scatter(seed, i, 0.04);
        st_pen_line(cr, spot.x, spot.y + 0.025, spot.x + 0.04 * spot.turn - 0.02, spot.y - 0.025);
        StColor tone = i % 2 == 0 ? figure->accent : st_shade(figure->color, -0.14);
        st_pen_stroke(cr, st_fade(tone, 0.3 + 0.3 * spot.size), 0.026);
    }
    for (int i = 0; i < figure->variant % 3; i++) {
        StSpot spot = st_scatter(seed + 5, i, 0.15);
        for (int blade = -1; blade <= 1; blade++)
            st_pen_leaf(cr, spot.x + 0.03 * blade, spot.y + 0.07, 0.5 * blade - G_PI_2,
                        blade == 0 ? 0.17 : 0.13, 0.16);
        st_pen_fill(cr, i == 0 ? st_shade(figure->color, -0.17) : figure->accent);
    }
    if (figure->variant != 9)
        return;
    for (int i = 0; i < 2; i++) {
        StSpot spot = st_scatter(seed + 6, i, 0.22);
        st_pen_dot(cr, spot.x, spot.y + 0.02, 0.036, st_shade(figure->color, -0.2));
        st_pen_dot(cr, spot.x, spot.y, 0.032, st_shade(figure->accent, 0.55));
    }
}

void st_draw_soil(cairo_t *cr, const StFigure *figure)
{
    mottle(cr, figure, 0.3);
    speckle(cr, figure, 20, 0.55);
    for (int i = 0; i < figure->variant % 4 - 1; i++) {
        StSpot spot = st_scatter(st_figure_seed(figure), i, 0.12);
        pebble(cr, spot, 0.035 + 0.03 * spot.size, st_shade(figure->color, 0.12));
    }
}

void st_draw_sand(cairo_t *cr, const StFigure *figure)
{
    mottle(cr, figure, 0.22);
    speckle(cr, figure, 16, 0.45);
    for (int i = 0; i < figure->variant % 3; i++) {
        StSpot spot = st_scatter(st_figure_seed(figure), i, 0.22);
        for (int lit = 0; lit <= 1; lit++) {
            double y = spot.y - 0.03 * lit;
            st_pen_bow(cr, spot.x - 0.18, y + 0.02, spot.x + 0.18, y - 0.02, 0.12);
            st_pen_stroke(cr, st_fade(lit ? st_shade(figure->color, 0.4) : figure->accent, 0.55),
                          0.026);
        }
    }
}

void st_draw_stone(cairo_t *cr, const StFigure *figure)
{
    mottle(cr, figure, 0.3);
    speckle(cr, figure, 12, 0.4);
    if (figure->variant % 3 == 1)
        crack(cr, figure, 0, 0.45);
    if (figure->variant % 4 == 2)
        pebble(cr, st_scatter(st_figure_seed(figure), 0, 0.15), 0.06, figure->color);
}

void st_draw_water(cairo_t *cr, const StFigure *figure)
{
    flood(cr, figure->color);
    for (int i = 0; i < 3; i++) {
        StSpot spot = st_scatter(st_figure_seed(figure) + 10, i, 0.25);
        st_pen_haze(cr, spot.x, spot.y, 0.25, 0.08, st_fade(figure->accent, 0.16));
    }
    for (int i = 0; i < figure->variant % 4 - 1; i++) {
        StSpot spot = st_scatter(st_figure_seed(figure), i, 0.2);
        double half = 0.11 + 0.06 * spot.size;
        st_pen_bow(cr, spot.x - half, spot.y, spot.x, spot.y - 0.02, -0.25);
        st_pen_bow(cr, spot.x, spot.y - 0.02, spot.x + half, spot.y, -0.25);
        st_pen_stroke(cr, st_fade(figure->accent, 0.45 + 0.4 * spot.turn), 0.028);
    }
}

void st_draw_crag(cairo_t *cr, const StFigure *figure)
{
    mottle(cr, figure, 0.14);
    speckle(cr, figure, 10, 0.35);
    for (int i = 0; i < 1 + figure->variant % 3; i++) {
        StSpot spot = st_scatter(st_figure_seed(figure), i, i == 0 ? 0.26 : 0.12);
        pebble(cr, spot, i == 0 ? 0.1 + 0.12 * spot.size : 0.07,
               st_color_mix(figure->color, figure->accent, 0.2 + 0.3 * spot.turn));
    }
}

void st_draw_rock(cairo_t *cr, const StFigure *figure)
{
    mottle(cr, figure, 0.22);
    for (int i = 0; i < 2 + figure->variant % 3; i++) {
        double radius = i == 0 ? 0.27 : 0.19 - 0.03 * i;
        StSpot spot = st_scatter(st_figure_seed(figure), i, radius + 0.02);
        uint64_t seed = st_figure_seed(figure) + (uint64_t)i;
        st_pen_stone(cr, spot.x + 0.012, spot.y + 0.045, radius, seed);
        st_pen_fill(cr, st_fade(st_shade(figure->color, -0.4), 0.4));
        st_pen_stone(cr, spot.x, spot.y, radius, seed);
        st_pen_fill(cr, st_shade(figure->color, 0.01 + 0.07 * spot.turn));
    }
    if (figure->variant % 2 == 0)
        crack(cr, figure, 0, 0.4);
    speckle(cr, figure, 7, 0.25);
}

void st_draw_vein(cairo_t *cr, const StFigure *figure)
{
    st_draw_rock(cr, figure);
    for (int i = 0; i < 5; i++) {
        double radius = 0.14 - 0.022 * i;
        StSpot spot = st_scatter(st_figure_seed(figure) + 40, i, radius + 0.01);
        pebble(cr, spot, radius, st_color_mix(figure->accent, figure->color, 0.35 * spot.turn));
        st_pen_dot(cr, spot.x - 0.02, spot.y - 0.025, 0.016, st_shade(figure->accent, 0.65));
    }
}

/* A paving stone or brick, set in mortar. */
static void block(cairo_t *cr, double x, double y, double width, double height, StColor color)
{
    st_pen_box(cr, x + 0.016, y + 0.016, width - 0.032, height - 0.032, 0.04);
    st_pen_fill(cr, st_shade(color, 0.14));
    st_pen_box(cr, x + 0.03, y + 0.045, width - 0.046, height - 0.061, 0.04);
    st_pen_fill(cr, color);
}

void st_draw_planks(cairo_t *cr, const StFigure *figure)
{
    flood(cr, figure->color);
    for (int board = 0; board < 4; board++) {
        double top = board / 4.0;
        StSpot spot = st_scatter(st_figure_seed(figure), board, 0.14);
        /* A board's tone is its row's, since it runs on into the next tile. */
        cairo_rectangle(cr, 0, top, 1, 0.25);
        st_pen_fill(cr, st_fade(figure->accent, 0.3 * st_luck(3, board)));
        st_pen_bow(cr, spot.y - 0.12, top + 0.11, spot.y + 0.12, top + 0.13, 0.04);
        st_pen_stroke(cr, st_fade(figure->accent, 0.45), 0.016);
        cairo_rectangle(cr, 0, top, 1, 1 / 32.0);
        st_pen_fill(cr, st_fade(st_shade(figure->color, 0.3), 0.3));
        cairo_rectangle(cr, 0, top + 7 / 32.0, 1, 1 / 32.0);
        if ((board + figure->variant) % 2 == 0)
            cairo_rectangle(cr, floor(spot.x * 32) / 32, top, 1 / 32.0, 0.25);
        st_pen_fill(cr, st_fade(st_shade(figure->accent, -0.15), 0.75));
    }
}

void st_draw_flags(cairo_t *cr, const StFigure *figure)
{
    flood(cr, figure->accent);
    for (int course = 0; course < 2; course++) {
        double split = 0.36 + 0.28 * st_luck(st_figure_seed(figure), course);
        for (int side = 0; side < 2; side++) {
            double tone = 0.14 * st_luck(st_figure_seed(figure) + 1, 2 * course + side) - 0.09;
            block(cr, side * split, course / 2.0, side ? 1 - split : split, 0.5,
                  st_shade(figure->color, tone));
        }
    }
    speckle(cr, figure, 8, 0.3);
}

void st_draw_bricks(cairo_t *cr, const StFigure *figure)
{
    flood(cr, st_color_mix(figure->accent, figure->color, 0.35));
    for (int course = 0; course < 4; course++) {
        for (int brick = 0; brick < 3; brick++) {
            /* The halves of a brick at either edge are one, so they have one tone. */
            double tone = 0.16 * st_luck(5, 2 * course + brick % 2) - 0.08;
            block(cr, brick / 2.0 - course % 2 / 4.0, course / 4.0, 0.5, 0.25,
                  st_shade(figure->color, tone));
        }
    }
}

void st_draw_weave(cairo_t *cr, const StFigure *figure)
{
    flood(cr, figure->color);
    for (int thread = 0; thread < 8; thread++) {
        cairo_rectangle(cr, 0, thread / 8.0, 1, 1 / 16.0);
        st_pen_fill(cr, st_fade(ST_INK, 0.05));
        cairo_rectangle(cr, thread / 8.0, 0, 1 / 16.0, 1);
        st_pen_fill(cr, st_fade(ST_PAPER, 0.035));
    }
    ST_PEN_POLYGON(cr, 0.5, 0, 1, 0.5, 0.5, 1, 0, 0.5);
    st_pen_stroke(cr, st_fade(figure->accent, 0.3), 0.03);
    ST_PEN_POLYGON(cr, 0.5, 0.38, 0.62, 0.5, 0.5, 0.62, 0.38, 0.5);
    st_pen_fill(cr, st_fade(figure->accent, 0.6));
}
