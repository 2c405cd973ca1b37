#include "art/shapes.h"

#include <math.h>

#define IRON (st_color(0x4a4c55))
#define FIELDSTONE (st_color(0x8b8780))
#define FIREWOOD (st_color(0x7a5230))
#define LINEN (st_color(0xf1e9d8))

static bool sideways(const StFigure *figure)
{
    return figure->pose == ST_POSE_WEST || figure->pose == ST_POSE_EAST;
}

static void cast_shadow(cairo_t *cr, double x, double y, double width, double height)
{
    for (int spread = 0; spread < 2; spread++) {
        st_pen_box(cr, x + 0.02, y + 0.05, width + 0.02 + 0.03 * spread, height + 0.03 * spread,
                   0.08);
        st_pen_fill(cr, st_fade(ST_INK, 0.15));
    }
}

static void flame(cairo_t *cr, double x, double y, double size, StColor color)
{
    const StColor tones[] = {st_color_mix(color, st_color(0xd8401c), 0.55), color,
                             st_shade(color, 0.8)};
    for (int i = 0; i < 3; i++) {
        st_pen_enter(cr, x, y, 0, size * (1 - 0.27 * i));
        cairo_move_to(cr, 0, 0);
        cairo_curve_to(cr, -0.5, 0, -0.45, -0.4, -0.24, -0.64);
        cairo_line_to(cr, -0.14, -0.5);
        cairo_curve_to(cr, -0.14, -0.7, -0.05, -0.86, 0.06, -1);
        cairo_curve_to(cr, 0.14, -0.66, 0.7, -0.08, 0, 0);
        cairo_restore(cr);
        st_pen_fill(cr, tones[i]);
    }
}

void st_draw_door(cairo_t *cr, const StFigure *figure)
{
    cairo_save(cr);
    cairo_scale(cr, figure->width, figure->height);
    if (sideways(figure)) {
        cast_shadow(cr, 0.36, 0, 0.32, 0.95);
        cairo_rectangle(cr, 0.34, -0.1, 0.32, 1.2);
        st_pen_solid(cr, figure->color);
        st_pen_line(cr, 0.5, 0, 0.5, 1);
        st_pen_stroke(cr, st_fade(figure->accent, 0.5), 0.02);
        cairo_rectangle(cr, 0.34, 0.16, 0.32, 0.07);
        cairo_rectangle(cr, 0.34, 0.77, 0.32, 0.07);
        st_pen_fill(cr, figure->accent);
        st_pen_oval(cr, 0.29, 0.55, 0.03, 0.04);
        st_pen_oval(cr, 0.71, 0.55, 0.03, 0.04);
    } else {
        cairo_translate(cr, 0, 0.09);
        cairo_rectangle(cr, 0.01, 0.2, 0.98, 0.68);
        st_pen_solid(cr, figure->color);
        for (int board = 1; board < 5; board++)
            st_pen_line(cr, board / 5.0, 0.32, board / 5.0, 0.87);
        st_pen_stroke(cr, st_fade(figure->accent, 0.55), 0.022);
        cairo_rectangle(cr, 0.01, 0.2, 0.98, 0.11);
        st_pen_fill(cr, st_shade(figure->color, 0.3));
        cairo_rectangle(cr, 0.01, 0.4, 0.98, 0.06);
        cairo_rectangle(cr, 0.01, 0.73, 0.98, 0.06);
        st_pen_fill(cr, figure->accent);
        st_pen_oval(cr, 0.8, 0.6, 0.04, 0.04);
    }
    st_pen_solid(cr, st_color(0xe0b85a));
    cairo_restore(cr);
}

void st_draw_bed(cairo_t *cr, const StFigure *figure)
{
    double across = sideways(figure) ? figure->height : figure->width;
    double along = sideways(figure) ? figure->width : figure->height;
    cast_shadow(cr, 0.08, 0.06, figure->width - 0.16, figure->height - 0.14);
    st_pen_enter(cr, figure->width / 2, figure->height / 2, figure->pose % 4 * G_PI_2, 1);
    cairo_translate(cr, -across / 2, -along / 2);

    st_pen_box(cr, 0.09, 0.08, across - 0.18, along - 0.16, 0.05);
    st_pen_solid(cr, figure->color);
    st_pen_box(cr, 0.15, 0.16, across - 0.3, along - 0.32, 0.05);
    st_pen_fill(cr, st_shade(LINEN, -0.14));
    for (int pillow = 0; pillow < (int)across; pillow++) {
        st_pen_box(cr, pillow + 0.23, 0.25, 0.54, 0.15 * MIN(along, 2), 0.07);
        st_pen_solid(cr, LINEN);
    }
    double fold = 0.34 * MIN(along, 2);
    st_pen_box(cr, 0.12, fold, across - 0.24, along - fold - 0.18, 0.06);
    st_pen_solid(cr, figure->accent);
    st_pen_line(cr, 0.14, along - 0.42, across - 0.14, along - 0.42);
    st_pen_line(cr, 0.14, along - 0.51, across - 0.14, along - 0.51);
    st_pen_stroke(cr, st_fade(LINEN, 0.4), 0.035);
    st_pen_box(cr, 0.12, fold, across - 0.24, 0.15, 0.04);
    st_pen_fill(cr, st_color_mix(figure->accent, LINEN, 0.7));
    st_pen_box(cr, 0.06, 0.05, across - 0.12, 0.11, 0.04);
    st_pen_box(cr, 0.06, along - 0.16, across - 0.12, 0.1, 0.04);
    st_pen_solid(cr, figure->color);
    cairo_restore(cr);
}

void st_draw_table(cairo_t *cr, const StFigure *figure)
{
    double width = figure->width - 0.16;
    double depth = figure->height - 0.4;
    cast_shadow(cr, 0.1, 0.3, width - 0.04, depth + 0.02);
    st_pen_box(cr, 0.16, depth, 0.1, 0.31, 0.02);
    st_pen_box(cr, width - 0.1, depth, 0.1, 0.31, 0.02);
    st_pen_solid(cr, figure->accent);
    st_pen_box(cr, 0.08, 0.08, width, depth + 0.1, 0.07);
    st_pen_solid(cr, st_shade(figure->color, -0.25));
    st_pen_box(cr, 0.08, 0.08, width, depth, 0.07);
    st_pen_fill(cr, st_shade(figure->color, 0.2));
    for (int board = 1; board < 3; board++) {
        if (width >= depth)
            st_pen_line(cr, 0.1, 0.08 + depth * board / 3, width + 0.06, 0.08 + depth * board / 3);
        else
            st_pen_line(cr, 0.08 + width * board / 3, 0.1, 0.08 + width * board / 3, depth + 0.06);
    }
    st_pen_stroke(cr, st_fade(figure->accent, 0.45), 0.022);
    st_pen_oval(cr, 0.45, 0.36, 0.14, 0.11);
    st_pen_box(cr, width - 0.28, depth - 0.32, 0.11, 0.14, 0.03);
    st_pen_solid(cr, LINEN);
    st_pen_oval(cr, 0.45, 0.365, 0.08, 0.06);
    st_pen_fill(cr, st_shade(LINEN, -0.15));
}

void st_draw_crate(cairo_t *cr, const StFigure *figure)
{
    double width = figure->width - 0.2;
    double rim = figure->height - 0.42;
    cast_shadow(cr, 0.1, 0.14, width, figure->height - 0.24);
    st_pen_box(cr, 0.1, 0.1, width, figure->height - 0.2, 0.04);
    st_pen_solid(cr, st_shade(figure->color, -0.08));
    st_pen_box(cr, 0.1, 0.1, width, rim - 0.08, 0.04);
    st_pen_fill(cr, st_shade(figure->color, 0.25));
    st_pen_box(cr, 0.18, 0.17, width - 0.16, rim - 0.22, 0.02);
    st_pen_fill(cr, st_shade(figure->accent, -0.25));
    cairo_rectangle(cr, 0.18, 0.29, width - 0.16, rim - 0.34);
    st_pen_fill(cr, figure->accent);
    st_pen_line(cr, 0.12, rim + 0.03, width + 0.08, rim + 0.03);
    st_pen_line(cr, 0.22, rim + 0.17, width - 0.02, rim + 0.17);
    st_pen_line(cr, 0.21, rim + 0.03, 0.21, rim + 0.31);
    st_pen_line(cr, width - 0.01, rim + 0.03, width - 0.01, rim + 0.31);
    st_pen_stroke(cr, figure->accent, 0.026);
}

void st_draw_torch(cairo_t *cr, const StFigure *figure)
{
    st_pen_shadow(cr, 0.53, 0.86, 0.24, 0.11);
    st_pen_oval(cr, 0.5, 0.84, 0.12, 0.06);
    st_pen_solid(cr, FIELDSTONE);
    st_pen_line(cr, 0.5, 0.81, 0.5, 0.48);
    st_pen_rod(cr, figure->color, 0.08);
    st_pen_haze(cr, 0.5, 0.3, 0.3, 0.3, st_fade(figure->accent, 0.4));
    flame(cr, 0.5, 0.44, 0.4, figure->accent);
    ST_PEN_POLYGON(cr, 0.38, 0.42, 0.62, 0.42, 0.56, 0.52, 0.44, 0.52);
    st_pen_solid(cr, IRON);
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
    st_pen_haze(cr, 0.5, 0.56, 0.36, 0.3, st_fade(figure->accent, 0.75));
    st_pen_line(cr, 0.33, 0.68, 0.66, 0.56);
    st_pen_line(cr, 0.35, 0.56, 0.67, 0.69);
    st_pen_rod(cr, FIREWOOD, 0.075);
    flame(cr, 0.5, 0.65, 0.56, figure->accent);
    ring_of_stones(cr, figure->color, 0, 5);
}

static void forge(cairo_t *cr, const StFigure *figure)
{
    cast_shadow(cr, 0.08, 0.12, 0.84, 0.78);
    st_pen_box(cr, 0.08, 0.1, 0.84, 0.8, 0.07);
    st_pen_solid(cr, st_shade(FIELDSTONE, -0.15));
    st_pen_box(cr, 0.08, 0.1, 0.84, 0.56, 0.07);
    st_pen_fill(cr, st_shade(FIELDSTONE, 0.15));
    for (int joint = 1; joint < 4; joint++)
        st_pen_line(cr, 0.08 + 0.21 * joint, 0.68, 0.08 + 0.21 * joint, 0.89);
    st_pen_stroke(cr, st_shade(FIELDSTONE, -0.5), 0.022);
    st_pen_box(cr, 0.19, 0.19, 0.62, 0.38, 0.06);
    st_pen_fill(cr, ST_INK);
    st_pen_haze(cr, 0.5, 0.39, 0.36, 0.24, figure->accent);
    for (int i = 0; i < 9; i++) {
        StSpot spot = st_scatter(4, i, 0.27);
        st_pen_stone(cr, spot.x, 0.12 + 0.54 * spot.y, 0.055, (uint64_t)i);
        st_pen_fill(cr, st_shade(figure->accent, i % 2 == 0 ? 0.55 : -0.6));
    }
}

void st_draw_anvil(cairo_t *cr, const StFigure *figure)
{
    if (figure->width + figure->height > 2)
        forge(cr, figure);
    st_pen_enter(cr, figure->width - 1, figure->height - 1, 0, 1);
    st_pen_shadow(cr, 0.52, 0.8, 0.42, 0.18);
    st_pen_box(cr, 0.26, 0.56, 0.48, 0.32, 0.12);
    st_pen_solid(cr, FIREWOOD);
    ST_PEN_POLYGON(cr, 0.08, 0.27, 0.3, 0.2, 0.86, 0.2, 0.86, 0.4, 0.64, 0.46, 0.62, 0.55, 0.71,
                   0.67, 0.31, 0.67, 0.41, 0.55, 0.38, 0.45);
    st_pen_solid(cr, figure->color);
    ST_PEN_POLYGON(cr, 0.1, 0.27, 0.3, 0.2, 0.86, 0.2, 0.86, 0.33, 0.3, 0.33);
    st_pen_fill(cr, st_shade(figure->color, 0.42));
    st_pen_line(cr, 0.48, 0.28, 0.7, 0.25);
    st_pen_stroke(cr, figure->accent, 0.05);
    cairo_restore(cr);
}

void st_draw_pyre(cairo_t *cr, const StFigure *figure)
{
    cast_shadow(cr, 0.07, 0.3, 0.86, 0.6);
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

void st_draw_grave(cairo_t *cr, const StFigure *figure)
{
    st_pen_shadow(cr, 0.52, 0.68, 0.44, 0.32);
    st_pen_box(cr, 0.25, 0.4, 0.5, 0.52, 0.18);
    st_pen_solid(cr, figure->color);
    st_pen_oval(cr, 0.47, 0.66, 0.13, 0.14);
    st_pen_fill(cr, st_shade(figure->color, 0.12));
    cairo_arc(cr, 0.5, 0.27, 0.19, G_PI, 0);
    cairo_line_to(cr, 0.69, 0.52);
    cairo_line_to(cr, 0.31, 0.52);
    cairo_close_path(cr);
    st_pen_solid(cr, figure->accent);
    st_pen_line(cr, 0.41, 0.26, 0.59, 0.26);
    st_pen_line(cr, 0.43, 0.36, 0.57, 0.36);
    st_pen_stroke(cr, st_shade(figure->accent, -0.45), 0.03);
}
