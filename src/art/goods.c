/* Single pieces of what items are piles of, about half a cell across, around the origin. */
#include "art/shapes.h"

static void glint(cairo_t *cr, double x, double y, StColor color)
{
    st_pen_oval(cr, x, y, 0.045, 0.028);
    st_pen_fill(cr, st_shade(color, 0.5));
}

void st_draw_logs(cairo_t *cr, const StFigure *figure)
{
    st_pen_line(cr, -0.13, 0.07, 0.17, -0.1);
    st_pen_rod(cr, figure->color, 0.21);
    st_pen_line(cr, -0.06, -0.03, 0.15, -0.15);
    st_pen_stroke(cr, st_shade(figure->color, 0.22), 0.035);
    st_pen_line(cr, 0.02, 0.05, 0.2, -0.05);
    st_pen_stroke(cr, st_shade(figure->color, -0.28), 0.028);
    st_pen_oval(cr, -0.14, 0.075, 0.09, 0.1);
    st_pen_solid(cr, figure->accent);
    st_pen_oval(cr, -0.14, 0.075, 0.038, 0.044);
    st_pen_stroke(cr, st_shade(figure->accent, -0.25), 0.02);
}

void st_draw_bolt(cairo_t *cr, const StFigure *figure)
{
    st_pen_box(cr, -0.23, -0.13, 0.46, 0.28, 0.06);
    st_pen_solid(cr, figure->color);
    st_pen_line(cr, -0.2, 0.07, 0.22, 0.07);
    st_pen_stroke(cr, st_shade(figure->color, -0.3), 0.022);
    cairo_rectangle(cr, -0.15, -0.13, 0.05, 0.28);
    cairo_rectangle(cr, 0.1, -0.13, 0.05, 0.28);
    st_pen_fill(cr, figure->accent);
}

void st_draw_chunks(cairo_t *cr, const StFigure *figure)
{
    uint64_t seed = st_figure_seed(figure);
    st_pen_stone(cr, 0, 0, 0.24, seed);
    st_pen_solid(cr, st_shade(figure->color, -0.1));
    st_pen_stone(cr, -0.03, -0.05, 0.16, seed);
    st_pen_fill(cr, st_shade(figure->color, 0.2));
    for (int i = 0; i < 3; i++) {
        StSpot spot = st_scatter(seed, i, 0.39);
        st_pen_stone(cr, spot.x - 0.5, spot.y - 0.49, 0.035 + 0.025 * spot.size, seed + 1);
        st_pen_fill(cr, figure->accent);
    }
}

void st_draw_produce(cairo_t *cr, const StFigure *figure)
{
    st_pen_enter(cr, 0, 0, st_luck(st_figure_seed(figure), 0) - 0.6, 1);
    st_pen_oval(cr, 0, 0, 0.2, 0.145);
    st_pen_solid(cr, figure->color);
    glint(cr, -0.06, -0.06, figure->color);
    st_pen_dot(cr, 0.08, -0.02, 0.018, figure->accent);
    st_pen_dot(cr, -0.08, 0.05, 0.016, figure->accent);
    st_pen_dot(cr, 0.03, 0.07, 0.014, figure->accent);
    cairo_restore(cr);
}

void st_draw_cob(cairo_t *cr, const StFigure *figure)
{
    st_pen_enter(cr, 0, 0, -0.7, 1);
    st_pen_oval(cr, 0.03, 0, 0.24, 0.09);
    st_pen_solid(cr, figure->color);
    for (int ring = 0; ring < 4; ring++)
        st_pen_line(cr, 0.07 * ring - 0.03, -0.055, 0.07 * ring - 0.03, 0.055);
    st_pen_line(cr, -0.1, 0, 0.24, 0);
    st_pen_stroke(cr, st_shade(figure->color, -0.22), 0.014);
    st_pen_leaf(cr, -0.25, 0, -0.45, 0.26, 0.2);
    st_pen_leaf(cr, -0.25, 0, 0.42, 0.3, 0.2);
    st_pen_solid(cr, figure->accent);
    cairo_restore(cr);
}

void st_draw_berry(cairo_t *cr, const StFigure *figure)
{
    st_pen_enter(cr, 0, 0, st_luck(st_figure_seed(figure), 0) - 0.5, 1);
    cairo_move_to(cr, 0, 0.19);
    cairo_curve_to(cr, -0.16, 0.12, -0.26, -0.16, 0, -0.13);
    cairo_curve_to(cr, 0.26, -0.16, 0.16, 0.12, 0, 0.19);
    st_pen_solid(cr, figure->color);
    for (int i = 0; i < 5; i++)
        st_pen_dot(cr, 0.04 * i - 0.08, i % 2 == 0 ? 0 : 0.075, 0.013,
                   st_shade(figure->color, 0.7));
    for (int i = -1; i <= 1; i++)
        st_pen_leaf(cr, 0, -0.13, 1.75 * i - G_PI_2, i == 0 ? 0.08 : 0.13, 0.3);
    st_pen_solid(cr, figure->accent);
    cairo_restore(cr);
}

void st_draw_sheaf(cairo_t *cr, const StFigure *figure)
{
    st_pen_enter(cr, 0, 0.05, 0.3, 1);
    ST_PEN_POLYGON(cr, -0.1, -0.13, 0.1, -0.13, 0.05, 0.04, 0.11, 0.18, -0.11, 0.18, -0.05, 0.04);
    st_pen_solid(cr, st_shade(figure->color, -0.08));
    for (int i = -1; i <= 1; i++) {
        st_pen_leaf(cr, 0.06 * i, -0.07, 0.4 * i - G_PI_2, 0.24, 0.24);
        st_pen_solid(cr, st_shade(figure->color, 0.12));
    }
    st_pen_line(cr, -0.05, 0.04, 0.05, 0.04);
    st_pen_stroke(cr, st_shade(figure->accent, -0.25), 0.05);
    cairo_restore(cr);
}

void st_draw_meat(cairo_t *cr, const StFigure *figure)
{
    st_pen_enter(cr, 0, 0, -0.5, 1);
    st_pen_line(cr, 0, 0, 0.2, 0);
    st_pen_oval(cr, 0.23, -0.03, 0.012, 0.012);
    st_pen_oval(cr, 0.23, 0.03, 0.012, 0.012);
    st_pen_rod(cr, figure->accent, 0.06);
    st_pen_oval(cr, -0.06, 0, 0.19, 0.14);
    st_pen_solid(cr, figure->color);
    st_pen_bow(cr, -0.17, -0.02, 0.02, -0.06, 0.2);
    st_pen_stroke(cr, st_fade(figure->accent, 0.7), 0.03);
    cairo_restore(cr);
}

void st_draw_bowl(cairo_t *cr, const StFigure *figure)
{
    cairo_move_to(cr, -0.22, -0.04);
    cairo_curve_to(cr, -0.2, 0.24, 0.2, 0.24, 0.22, -0.04);
    st_pen_solid(cr, st_shade(figure->color, -0.1));
    st_pen_oval(cr, 0, -0.04, 0.22, 0.11);
    st_pen_solid(cr, figure->color);
    st_pen_oval(cr, 0, -0.045, 0.17, 0.078);
    st_pen_fill(cr, figure->accent);
    glint(cr, -0.06, -0.06, figure->accent);
    st_pen_dot(cr, 0.06, -0.03, 0.028, st_color(0x5d9443));
}

void st_draw_vial(cairo_t *cr, const StFigure *figure)
{
    st_pen_box(cr, -0.04, -0.25, 0.08, 0.1, 0.02);
    st_pen_solid(cr, st_color(0xb98a56));
    cairo_arc(cr, 0, 0.05, 0.15, -1.2, G_PI + 1.2);
    cairo_line_to(cr, -0.055, -0.17);
    cairo_line_to(cr, 0.055, -0.17);
    cairo_close_path(cr);
    st_pen_solid(cr, figure->color);
    cairo_arc(cr, 0, 0.05, 0.125, -0.3, G_PI + 0.3);
    st_pen_fill(cr, figure->accent);
    glint(cr, -0.04, 0.06, figure->accent);
}

void st_draw_ingots(cairo_t *cr, const StFigure *figure)
{
    ST_PEN_POLYGON(cr, -0.17, -0.11, 0.17, -0.11, 0.23, 0.12, -0.23, 0.12);
    st_pen_solid(cr, st_shade(figure->color, -0.18));
    ST_PEN_POLYGON(cr, -0.17, -0.11, 0.17, -0.11, 0.18, 0.02, -0.18, 0.02);
    st_pen_fill(cr, st_shade(figure->color, 0.25));
    st_pen_line(cr, -0.11, -0.05, 0.02, -0.05);
    st_pen_stroke(cr, figure->accent, 0.03);
}

void st_draw_boards(cairo_t *cr, const StFigure *figure)
{
    st_pen_enter(cr, 0, 0, -0.3, 1);
    st_pen_box(cr, -0.27, -0.08, 0.54, 0.17, 0.015);
    st_pen_solid(cr, st_shade(figure->color, -0.22));
    cairo_rectangle(cr, -0.27, -0.08, 0.54, 0.12);
    st_pen_fill(cr, st_shade(figure->color, 0.12));
    st_pen_line(cr, -0.21, -0.04, 0.04, -0.04);
    st_pen_line(cr, -0.06, 0.005, 0.21, 0.005);
    st_pen_stroke(cr, figure->accent, 0.016);
    cairo_restore(cr);
}

void st_draw_blocks(cairo_t *cr, const StFigure *figure)
{
    st_pen_box(cr, -0.18, -0.16, 0.36, 0.31, 0.025);
    st_pen_solid(cr, st_shade(figure->color, -0.16));
    st_pen_box(cr, -0.18, -0.16, 0.36, 0.16, 0.025);
    st_pen_fill(cr, st_shade(figure->color, 0.22));
    st_pen_line(cr, -0.1, 0.05, -0.06, 0.09);
    st_pen_line(cr, 0.06, 0.05, 0.1, 0.09);
    st_pen_stroke(cr, figure->accent, 0.02);
}

void st_draw_sack(cairo_t *cr, const StFigure *figure)
{
    ST_PEN_POLYGON(cr, -0.1, -0.23, 0, -0.2, 0.1, -0.23, 0.04, -0.1, -0.04, -0.1);
    st_pen_solid(cr, figure->color);
    cairo_move_to(cr, -0.05, -0.13);
    cairo_curve_to(cr, -0.22, -0.03, -0.28, 0.2, 0, 0.19);
    cairo_curve_to(cr, 0.28, 0.2, 0.22, -0.03, 0.05, -0.13);
    st_pen_solid(cr, figure->color);
    st_pen_line(cr, -0.06, -0.125, 0.06, -0.125);
    st_pen_stroke(cr, st_shade(figure->accent, -0.3), 0.04);
    st_pen_leaf(cr, -0.04, 0.12, -1.1, 0.16, 0.3);
    st_pen_fill(cr, figure->accent);
}

void st_draw_loaf(cairo_t *cr, const StFigure *figure)
{
    st_pen_enter(cr, 0, 0, -0.25, 1);
    st_pen_box(cr, -0.23, -0.12, 0.46, 0.25, 0.12);
    st_pen_solid(cr, figure->color);
    for (int cut = -1; cut <= 1; cut++)
        st_pen_bow(cr, 0.11 * cut + 0.02, -0.08, 0.11 * cut - 0.02, 0.03, -0.15);
    st_pen_stroke(cr, figure->accent, 0.035);
    cairo_restore(cr);
}

void st_draw_hide(cairo_t *cr, const StFigure *figure)
{
    ST_PEN_POLYGON(cr, -0.25, 0, -0.16, -0.07, -0.19, -0.18, -0.07, -0.12, 0.07, -0.12, 0.2, -0.18,
                   0.17, -0.05, 0.26, 0, 0.17, 0.05, 0.2, 0.18, 0.07, 0.12, -0.07, 0.12, -0.19,
                   0.18, -0.16, 0.07);
    st_pen_solid(cr, figure->color);
    st_pen_haze(cr, 0, 0, 0.19, 0.1, figure->accent);
}

void st_draw_herb(cairo_t *cr, const StFigure *figure)
{
    st_pen_enter(cr, -0.04, 0.08, 0.5, 1.25);
    st_pen_line(cr, 0, 0, 0, 0.13);
    st_pen_rod(cr, st_shade(figure->color, -0.1), 0.05);
    for (int i = 0; i < 5; i++) {
        double lean = (i % 2 == 0 ? 0.24 : -0.24) * (4 - i);
        st_pen_leaf(cr, 0, 0.02, lean - G_PI_2, 0.2 + 0.025 * i, 0.22);
        st_pen_solid(cr, st_shade(figure->color, 0.05 * i - 0.08));
    }
    st_pen_dot(cr, -0.07, -0.19, 0.035, figure->accent);
    st_pen_dot(cr, 0.06, -0.22, 0.035, figure->accent);
    cairo_restore(cr);
}

void st_draw_body(cairo_t *cr, const StFigure *figure)
{
    st_pen_shadow(cr, 0.5, 0.64, 0.5, 0.24);
    st_pen_enter(cr, 0.5, 0.54, -0.2, 1);
    cairo_arc(cr, -0.29, 0, 0.13, 0.9, -0.9 + 2 * G_PI);
    cairo_curve_to(cr, -0.1, -0.25, 0.2, -0.13, 0.38, -0.08);
    cairo_curve_to(cr, 0.44, -0.05, 0.44, 0.05, 0.38, 0.08);
    cairo_curve_to(cr, 0.2, 0.13, -0.1, 0.25, -0.21, 0.1);
    st_pen_solid(cr, figure->color);
    st_pen_bow(cr, -0.19, -0.11, -0.19, 0.11, 0.1);
    st_pen_bow(cr, 0.05, -0.15, 0.05, 0.15, 0.1);
    st_pen_bow(cr, 0.27, -0.1, 0.27, 0.1, 0.1);
    st_pen_stroke(cr, figure->accent, 0.035);
    cairo_restore(cr);
}
