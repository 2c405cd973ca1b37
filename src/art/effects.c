#include "art/effects.h"

#include "art/badges.h"
#include "art/pen.h"

#include <math.h>

#define BONE (st_color(0xe9e2cf))

static void star(cairo_t *cr, int points, double outer, double inner)
{
    for (int i = 0; i < 2 * points; i++) {
        double reach = i % 2 == 0 ? outer : inner;
        cairo_line_to(cr, reach * sin(i * G_PI / points), -reach * cos(i * G_PI / points));
    }
    cairo_close_path(cr);
}

static void draw_arrow(cairo_t *cr)
{
    st_pen_line(cr, -0.34, 0, 0.28, 0);
    st_pen_rod(cr, st_color(0xd8b47c), 0.035);
    ST_PEN_POLYGON(cr, 0.25, -0.055, 0.4, 0, 0.25, 0.055);
    ST_PEN_POLYGON(cr, -0.2, 0, -0.29, -0.06, -0.39, -0.06, -0.33, 0, -0.39, 0.06, -0.29, 0.06);
    st_pen_solid(cr, ST_LINEN);
}

static void draw_slash(cairo_t *cr)
{
    cairo_move_to(cr, -0.14, -0.42);
    cairo_curve_to(cr, 0.36, -0.26, 0.36, 0.26, -0.14, 0.42);
    cairo_curve_to(cr, 0.16, 0.2, 0.16, -0.2, -0.14, -0.42);
    st_pen_fill(cr, ST_PAPER);
}

static void draw_bones(cairo_t *cr)
{
    st_pen_line(cr, -0.16, 0.04, 0.18, 0.04);
    for (int rib = 0; rib < 3; rib++)
        st_pen_bow(cr, 0.1 * rib - 0.08, -0.08 + 0.015 * rib, 0.1 * rib - 0.08, 0.16 - 0.015 * rib,
                   -0.2);
    st_pen_line(cr, 0.24, -0.02, 0.4, -0.1);
    st_pen_line(cr, 0.24, 0.1, 0.41, 0.15);
    st_pen_rod(cr, BONE, 0.045);
    st_pen_oval(cr, -0.3, 0.03, 0.13, 0.115);
    st_pen_solid(cr, BONE);
    st_pen_dot(cr, -0.28, -0.02, 0.032, ST_INK);
    st_pen_dot(cr, -0.28, 0.08, 0.032, ST_INK);
}

/* A dashed square, with an arrow down into a tray. */
static void draw_output(cairo_t *cr)
{
    StColor gold = st_color(0xffd166);
    st_pen_line(cr, 0, -0.22, 0, 0.06);
    st_pen_line(cr, -0.11, -0.04, 0, 0.08);
    cairo_line_to(cr, 0.11, -0.04);
    st_pen_line(cr, -0.2, 0.12, -0.2, 0.22);
    cairo_line_to(cr, 0.2, 0.22);
    cairo_line_to(cr, 0.2, 0.12);
    st_pen_rod(cr, gold, 0.06);
    cairo_set_dash(cr, (const double[]){0.12, 0.14}, 2, 0);
    st_pen_box(cr, -0.42, -0.42, 0.84, 0.84, 0.1);
    st_pen_rod(cr, gold, 0.045);
}

/* Held at the origin, with its point up. */
static void draw_knife(cairo_t *cr)
{
    st_pen_line(cr, 0, 0.06, 0, -0.06);
    st_pen_rod(cr, ST_FIREWOOD, 0.055);
    ST_PEN_POLYGON(cr, -0.03, -0.07, -0.03, -0.34, 0.05, -0.22, 0.05, -0.07);
    st_pen_solid(cr, st_color(0xd4dae0));
}

void st_draw_effect(cairo_t *cr, StProp prop)
{
    switch (prop) {
    case ST_PROP_ARROW:
        draw_arrow(cr);
        break;
    case ST_PROP_SLASH:
        draw_slash(cr);
        break;
    case ST_PROP_SPARK:
        star(cr, 7, 0.42, 0.18);
        st_pen_fill(cr, st_color(0xff5a3c));
        star(cr, 7, 0.26, 0.11);
        st_pen_fill(cr, st_color(0xfff0b0));
        break;
    case ST_PROP_FLAME:
        st_pen_flame(cr, 0, 0.46, 0.92, st_color(0xffa030));
        break;
    case ST_PROP_BONES:
        draw_bones(cr);
        break;
    case ST_PROP_STAR:
        star(cr, 5, 0.4, 0.19);
        st_pen_set(cr, ST_INK);
        cairo_set_line_width(cr, 0.18);
        cairo_stroke_preserve(cr);
        st_pen_fill(cr, st_color(0xffffff));
        break;
    case ST_PROP_SHODDY:
        ST_PEN_POLYGON(cr, -0.34, -0.22, 0.34, -0.22, 0, 0.3);
        st_pen_set(cr, ST_INK);
        cairo_set_line_width(cr, 0.18);
        cairo_stroke_preserve(cr);
        st_pen_fill(cr, st_color(0xb0a090));
        break;
    case ST_PROP_OUTPUT:
        draw_output(cr);
        break;
    case ST_PROP_KNIFE:
        draw_knife(cr);
        break;
    default:
        st_draw_badge(cr, prop);
    }
}
