/* More pieces like those of goods.c: what is picked up in the wild, and what holds it. */
#include "art/shapes.h"

void st_draw_stick(cairo_t *cr, const StFigure *figure)
{
    st_pen_enter(cr, 0, 0, 0.5 * st_luck(st_figure_seed(figure), 0) - 0.7, 1);
    st_pen_bow(cr, -0.28, 0.01, 0.28, 0, 0.06);
    st_pen_line(cr, 0.03, -0.025, 0.17, -0.14);
    st_pen_line(cr, -0.12, -0.01, -0.04, 0.07);
    st_pen_rod(cr, figure->color, 0.052);
    st_pen_dot(cr, -0.27, 0.01, 0.03, figure->accent);
    cairo_restore(cr);
}

void st_draw_shard(cairo_t *cr, const StFigure *figure)
{
    st_pen_enter(cr, 0, 0, st_luck(st_figure_seed(figure), 0), 1);
    ST_PEN_POLYGON(cr, 0, -0.23, 0.13, -0.02, 0.11, 0.14, -0.02, 0.19, -0.14, 0.1, -0.1, -0.07);
    st_pen_solid(cr, figure->color);
    ST_PEN_POLYGON(cr, 0, -0.23, 0.01, 0.04, -0.14, 0.1, -0.1, -0.07);
    st_pen_fill(cr, st_color_mix(figure->color, figure->accent, 0.6));
    cairo_restore(cr);
}

void st_draw_hank(cairo_t *cr, const StFigure *figure)
{
    st_pen_enter(cr, 0, 0, -0.5, 1);
    for (int strand = -2; strand <= 2; strand++)
        st_pen_bow(cr, -0.23, 0.05 * strand, 0.23, 0.05 * strand, 0.085 * strand);
    st_pen_rod(cr, figure->color, 0.034);
    st_pen_line(cr, 0, -0.04, 0, 0.04);
    st_pen_rod(cr, figure->accent, 0.06);
    cairo_restore(cr);
}

void st_draw_feather(cairo_t *cr, const StFigure *figure)
{
    st_pen_enter(cr, 0, 0, 0.5 * st_luck(st_figure_seed(figure), 0) - 1, 1);
    st_pen_leaf(cr, -0.16, 0, 0, 0.44, 0.24);
    st_pen_solid(cr, figure->color);
    st_pen_line(cr, -0.27, 0.01, 0.2, 0);
    for (int barb = 0; barb < 3; barb++)
        st_pen_line(cr, 0.09 * barb - 0.06, 0, 0.09 * barb, barb == 1 ? -0.07 : 0.07);
    st_pen_stroke(cr, figure->accent, 0.02);
    cairo_restore(cr);
}

void st_draw_mushroom(cairo_t *cr, const StFigure *figure)
{
    st_pen_box(cr, -0.055, -0.02, 0.11, 0.21, 0.04);
    st_pen_solid(cr, figure->accent);
    cairo_move_to(cr, -0.2, 0.02);
    cairo_curve_to(cr, -0.2, -0.25, 0.2, -0.25, 0.2, 0.02);
    cairo_curve_to(cr, 0.1, 0.06, -0.1, 0.06, -0.2, 0.02);
    st_pen_solid(cr, figure->color);
    st_pen_dot(cr, -0.08, -0.06, 0.03, figure->accent);
    st_pen_dot(cr, 0.06, -0.1, 0.024, figure->accent);
}

void st_draw_fruit(cairo_t *cr, const StFigure *figure)
{
    st_pen_oval(cr, -0.04, 0.02, 0.12, 0.145);
    st_pen_oval(cr, 0.04, 0.02, 0.12, 0.145);
    st_pen_solid(cr, figure->color);
    st_pen_dot(cr, -0.07, -0.03, 0.035, st_shade(figure->color, 0.55));
    st_pen_leaf(cr, 0, -0.11, -0.6, 0.15, 0.32);
    st_pen_solid(cr, figure->accent);
}

void st_draw_cluster(cairo_t *cr, const StFigure *figure)
{
    static const double berries[][2] = {{-0.08, -0.03}, {0.08, -0.02}, {0, 0.1}};
    st_pen_leaf(cr, 0, -0.06, -1, 0.19, 0.32);
    st_pen_solid(cr, figure->accent);
    for (size_t i = 0; i < G_N_ELEMENTS(berries); i++) {
        st_pen_oval(cr, berries[i][0], berries[i][1], 0.08, 0.08);
        st_pen_solid(cr, figure->color);
        st_pen_dot(cr, berries[i][0] - 0.025, berries[i][1] - 0.03, 0.02,
                   st_shade(figure->color, 0.6));
    }
}

void st_draw_jar(cairo_t *cr, const StFigure *figure)
{
    st_pen_box(cr, -0.15, -0.11, 0.3, 0.3, 0.1);
    st_pen_solid(cr, figure->color);
    st_pen_line(cr, -0.08, -0.02, -0.08, 0.08);
    st_pen_stroke(cr, st_shade(figure->color, 0.6), 0.035);
    st_pen_box(cr, -0.13, -0.18, 0.26, 0.085, 0.03);
    st_pen_solid(cr, figure->accent);
}

void st_draw_bucket(cairo_t *cr, const StFigure *figure)
{
    st_pen_bow(cr, -0.16, -0.07, 0.16, -0.07, 0.7);
    st_pen_stroke(cr, ST_IRON, 0.028);
    ST_PEN_POLYGON(cr, -0.17, -0.06, 0.17, -0.06, 0.13, 0.18, 0, 0.2, -0.13, 0.18);
    st_pen_solid(cr, figure->color);
    st_pen_bow(cr, -0.14, 0.1, 0.14, 0.1, -0.12);
    st_pen_stroke(cr, ST_IRON, 0.03);
    st_pen_oval(cr, 0, -0.06, 0.16, 0.075);
    st_pen_solid(cr, figure->accent);
}

void st_draw_frame(cairo_t *cr, const StFigure *figure)
{
    st_pen_line(cr, -0.15, -0.14, 0.15, 0.14);
    st_pen_line(cr, 0.15, -0.14, -0.15, 0.14);
    st_pen_rod(cr, figure->accent, 0.045);
    cairo_rectangle(cr, -0.18, -0.17, 0.36, 0.34);
    st_pen_rod(cr, figure->color, 0.06);
}
