/* Benches where things are made. Those of several cells have a part at each end. */
#include "art/shapes.h"

#include <math.h>

static void forge(cairo_t *cr, const StFigure *figure)
{
    st_pen_box_shadow(cr, 0.08, 0.12, 0.84, 0.78);
    st_pen_box(cr, 0.08, 0.1, 0.84, 0.8, 0.07);
    st_pen_solid(cr, st_shade(ST_FIELDSTONE, -0.15));
    st_pen_box(cr, 0.08, 0.1, 0.84, 0.56, 0.07);
    st_pen_fill(cr, st_shade(ST_FIELDSTONE, 0.15));
    for (int joint = 1; joint < 4; joint++)
        st_pen_line(cr, 0.08 + 0.21 * joint, 0.68, 0.08 + 0.21 * joint, 0.89);
    st_pen_stroke(cr, st_shade(ST_FIELDSTONE, -0.5), 0.022);
    st_pen_box(cr, 0.19, 0.19, 0.62, 0.38, 0.06);
    st_pen_fill(cr, ST_INK);
    st_pen_haze(cr, 0.5, 0.39, 0.36, 0.24, st_figure_embers(figure));
    for (int i = 0; i < 9; i++) {
        StSpot spot = st_scatter(4, i, 0.27);
        st_pen_stone(cr, spot.x, 0.12 + 0.54 * spot.y, 0.055, (uint64_t)i);
        st_pen_fill(cr, st_shade(st_figure_embers(figure), i % 2 == 0 ? 0.55 : -0.6));
    }
}

void st_draw_anvil(cairo_t *cr, const StFigure *figure)
{
    if (figure->width + figure->height > 2)
        forge(cr, figure);
    st_pen_enter(cr, figure->width - 1, figure->height - 1, 0, 1);
    st_pen_shadow(cr, 0.52, 0.8, 0.42, 0.18);
    st_pen_box(cr, 0.26, 0.56, 0.48, 0.32, 0.12);
    st_pen_solid(cr, ST_FIREWOOD);
    ST_PEN_POLYGON(cr, 0.08, 0.27, 0.3, 0.2, 0.86, 0.2, 0.86, 0.4, 0.64, 0.46, 0.62, 0.55, 0.71,
                   0.67, 0.31, 0.67, 0.41, 0.55, 0.38, 0.45);
    st_pen_solid(cr, figure->color);
    ST_PEN_POLYGON(cr, 0.1, 0.27, 0.3, 0.2, 0.86, 0.2, 0.86, 0.33, 0.3, 0.33);
    st_pen_fill(cr, st_shade(figure->color, 0.42));
    st_pen_line(cr, 0.48, 0.28, 0.7, 0.25);
    st_pen_stroke(cr, figure->accent, 0.05);
    cairo_restore(cr);
}

static void saw(cairo_t *cr, StColor grip)
{
    ST_PEN_POLYGON(cr, -0.24, -0.02, 0.1, -0.07, 0.1, 0.06, 0.05, 0.08, 0, 0.05, -0.05, 0.07, -0.1,
                   0.04, -0.15, 0.06, -0.24, 0.03);
    st_pen_solid(cr, st_color(0xc3c9d0));
    st_pen_box(cr, 0.1, -0.06, 0.11, 0.11, 0.04);
    st_pen_rod(cr, grip, 0.035);
}

void st_draw_workbench(cairo_t *cr, const StFigure *figure)
{
    double width = figure->width - 0.12;
    double depth = figure->height - 0.42;
    st_pen_box_shadow(cr, 0.08, 0.3, width - 0.04, depth + 0.04);
    st_pen_box(cr, 0.16, depth + 0.22, width - 0.2, 0.06, 0.02);
    st_pen_box(cr, 0.12, depth, 0.13, 0.34, 0.02);
    st_pen_box(cr, width - 0.13, depth, 0.13, 0.34, 0.02);
    st_pen_solid(cr, st_shade(figure->color, -0.35));
    st_pen_box(cr, 0.06, 0.06, width, depth + 0.13, 0.04);
    st_pen_solid(cr, st_shade(figure->color, -0.22));
    st_pen_box(cr, 0.06, 0.06, width, depth, 0.04);
    st_pen_fill(cr, st_shade(figure->color, 0.18));
    for (int board = 1; board < 4; board++)
        st_pen_line(cr, 0.08, 0.06 + depth * board / 4, width + 0.04, 0.06 + depth * board / 4);
    st_pen_stroke(cr, st_shade(figure->color, -0.08), 0.018);
    st_pen_box(cr, 0.28, depth + 0.03, 0.2, 0.15, 0.03);
    st_pen_solid(cr, ST_IRON);
    st_pen_enter(cr, 0.45, 0.3, -0.35, 1.1);
    saw(cr, figure->accent);
    cairo_restore(cr);
    if (figure->width + figure->height <= 2)
        return;
    st_pen_enter(cr, figure->width - 0.5, figure->height - 0.62, 0.5, 1);
    st_pen_line(cr, -0.2, 0, 0.1, 0);
    st_pen_rod(cr, figure->accent, 0.045);
    st_pen_box(cr, 0.06, -0.1, 0.13, 0.2, 0.03);
    st_pen_solid(cr, st_shade(figure->color, -0.2));
    cairo_restore(cr);
}

/* Molten metal running into its moulds. */
static void moulds(cairo_t *cr, const StFigure *figure)
{
    st_pen_box_shadow(cr, 0.1, 0.36, 0.78, 0.5);
    st_pen_box(cr, 0.1, 0.34, 0.78, 0.54, 0.05);
    st_pen_solid(cr, st_shade(ST_FIELDSTONE, -0.2));
    st_pen_box(cr, 0.1, 0.34, 0.78, 0.4, 0.05);
    st_pen_fill(cr, st_shade(ST_FIELDSTONE, 0.12));
    for (int i = 0; i < 3; i++) {
        st_pen_box(cr, 0.2 + 0.22 * i, 0.42, 0.14, 0.25, 0.03);
        st_pen_solid(cr, st_color_mix(st_figure_embers(figure), ST_IRON, 0.45 * i));
    }
}

void st_draw_smelter(cairo_t *cr, const StFigure *figure)
{
    double side = MIN(figure->width, figure->height);
    if (MAX(figure->width, figure->height) > side) {
        st_pen_enter(cr, figure->width - 1, figure->height - 1, 0, 1);
        moulds(cr, figure);
        cairo_restore(cr);
    }
    st_pen_enter(cr, 0, 0, 0, side);
    st_pen_shadow(cr, 0.53, 0.82, 0.48, 0.2);
    cairo_move_to(cr, 0.32, 0.12);
    cairo_curve_to(cr, 0.3, 0.36, 0.08, 0.44, 0.09, 0.82);
    cairo_curve_to(cr, 0.2, 0.96, 0.8, 0.96, 0.91, 0.82);
    cairo_curve_to(cr, 0.92, 0.44, 0.7, 0.36, 0.68, 0.12);
    st_pen_solid(cr, figure->color);
    st_pen_bow(cr, 0.28, 0.3, 0.72, 0.3, -0.12);
    st_pen_bow(cr, 0.17, 0.47, 0.83, 0.47, -0.1);
    st_pen_bow(cr, 0.11, 0.66, 0.89, 0.66, -0.1);
    st_pen_stroke(cr, st_shade(figure->color, -0.35), 0.02);
    st_pen_oval(cr, 0.5, 0.13, 0.19, 0.08);
    st_pen_solid(cr, st_shade(figure->color, 0.25));
    st_pen_oval(cr, 0.5, 0.13, 0.12, 0.042);
    st_pen_fill(cr, st_shade(st_figure_embers(figure), -0.45));
    cairo_arc(cr, 0.5, 0.73, 0.17, G_PI, 0);
    cairo_line_to(cr, 0.67, 0.89);
    cairo_line_to(cr, 0.33, 0.89);
    cairo_close_path(cr);
    st_pen_solid(cr, ST_INK);
    st_pen_haze(cr, 0.5, 0.8, 0.22, 0.18, st_figure_embers(figure));
    if (!figure->unlit)
        st_pen_flame(cr, 0.5, 0.89, 0.27, figure->accent);
    cairo_restore(cr);
}

static void drum(cairo_t *cr, double y, double radius, StColor color)
{
    st_pen_oval(cr, 0.5, y + 0.12, radius, 0.6 * radius);
    cairo_rectangle(cr, 0.5 - radius, y, 2 * radius, 0.12);
    st_pen_solid(cr, st_shade(color, -0.22));
    st_pen_oval(cr, 0.5, y, radius, 0.6 * radius);
    st_pen_fill(cr, st_shade(color, 0.14));
}

void st_draw_millstone(cairo_t *cr, const StFigure *figure)
{
    st_pen_shadow(cr, 0.52, 0.72, 0.5, 0.28);
    drum(cr, 0.55, 0.41, st_shade(figure->color, -0.1));
    st_pen_haze(cr, 0.42, 0.69, 0.26, 0.1, ST_LINEN);
    drum(cr, 0.38, 0.32, figure->color);
    for (int groove = 0; groove < 8; groove++) {
        double angle = groove * G_PI_4;
        st_pen_line(cr, 0.5 + 0.1 * cos(angle), 0.38 + 0.06 * sin(angle),
                    0.5 + 0.28 * cos(angle + 0.4), 0.38 + 0.165 * sin(angle + 0.4));
    }
    st_pen_stroke(cr, st_shade(figure->color, -0.18), 0.018);
    st_pen_oval(cr, 0.5, 0.38, 0.065, 0.04);
    st_pen_fill(cr, st_shade(figure->color, -0.6));
    st_pen_line(cr, 0.7, 0.36, 0.7, 0.12);
    st_pen_rod(cr, figure->accent, 0.06);
}
