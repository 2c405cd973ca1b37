/* Weapons and armour, as pieces like those of goods.c. A weapon points up and to the right; its
 * colour is the head or blade, and its accent the grip. */
#include "art/shapes.h"

/* Enters a space in which the weapon points along x. */
static void aim(cairo_t *cr)
{
    st_pen_enter(cr, 0, 0, -G_PI_4, 1);
}

static void haft(cairo_t *cr, const StFigure *figure, double from, double to)
{
    st_pen_line(cr, from, 0, to, 0);
    st_pen_rod(cr, figure->accent, 0.042);
}

void st_draw_sword(cairo_t *cr, const StFigure *figure)
{
    aim(cr);
    haft(cr, figure, -0.29, -0.15);
    ST_PEN_POLYGON(cr, -0.15, -0.04, 0.25, -0.04, 0.34, 0, 0.25, 0.04, -0.15, 0.04);
    st_pen_solid(cr, figure->color);
    st_pen_line(cr, -0.12, -0.012, 0.25, -0.012);
    st_pen_stroke(cr, st_shade(figure->color, 0.55), 0.018);
    st_pen_line(cr, -0.16, -0.09, -0.16, 0.09);
    st_pen_rod(cr, st_color(0xd2a648), 0.036);
    cairo_restore(cr);
}

void st_draw_axe(cairo_t *cr, const StFigure *figure)
{
    aim(cr);
    haft(cr, figure, -0.28, 0.26);
    cairo_move_to(cr, 0.12, -0.05);
    cairo_curve_to(cr, 0.13, 0.04, 0.1, 0.1, 0.04, 0.15);
    cairo_curve_to(cr, 0.12, 0.2, 0.22, 0.2, 0.29, 0.15);
    cairo_curve_to(cr, 0.23, 0.1, 0.21, 0.04, 0.22, -0.05);
    cairo_close_path(cr);
    st_pen_solid(cr, figure->color);
    st_pen_bow(cr, 0.08, 0.15, 0.25, 0.15, -0.15);
    st_pen_stroke(cr, st_shade(figure->color, 0.55), 0.022);
    cairo_restore(cr);
}

void st_draw_spear(cairo_t *cr, const StFigure *figure)
{
    aim(cr);
    haft(cr, figure, -0.36, 0.2);
    st_pen_leaf(cr, 0.17, 0, 0, 0.22, 0.24);
    st_pen_solid(cr, figure->color);
    cairo_restore(cr);
}

void st_draw_hammer(cairo_t *cr, const StFigure *figure)
{
    aim(cr);
    haft(cr, figure, -0.26, 0.24);
    st_pen_box(cr, 0.09, -0.13, 0.14, 0.26, 0.025);
    st_pen_solid(cr, figure->color);
    cairo_restore(cr);
}

/* It shoots along x, so its limbs lie across. */
void st_draw_bow(cairo_t *cr, const StFigure *figure)
{
    aim(cr);
    st_pen_line(cr, -0.08, -0.29, -0.08, 0.29);
    st_pen_stroke(cr, ST_LINEN, 0.018);
    st_pen_bow(cr, -0.08, -0.29, -0.08, 0.29, 0.36);
    st_pen_rod(cr, figure->color, 0.042);
    st_pen_line(cr, 0.075, -0.05, 0.075, 0.05);
    st_pen_stroke(cr, figure->accent, 0.06);
    cairo_restore(cr);
}

void st_draw_helmet(cairo_t *cr, const StFigure *figure)
{
    cairo_move_to(cr, -0.19, 0.07);
    cairo_curve_to(cr, -0.21, -0.26, 0.21, -0.26, 0.19, 0.07);
    cairo_close_path(cr);
    st_pen_solid(cr, figure->color);
    st_pen_bow(cr, -0.12, -0.04, -0.04, -0.13, 0.2);
    st_pen_stroke(cr, st_shade(figure->color, 0.5), 0.03);
    st_pen_box(cr, -0.2, 0.03, 0.4, 0.06, 0.02);
    st_pen_solid(cr, figure->accent);
}

void st_draw_cuirass(cairo_t *cr, const StFigure *figure)
{
    ST_PEN_POLYGON(cr, -0.07, -0.19, 0, -0.13, 0.07, -0.19, 0.21, -0.15, 0.22, -0.04, 0.15, -0.02,
                   0.14, 0.1, 0.17, 0.19, -0.17, 0.19, -0.14, 0.1, -0.15, -0.02, -0.22, -0.04,
                   -0.21, -0.15);
    st_pen_solid(cr, figure->color);
    st_pen_line(cr, 0, -0.1, 0, 0.08);
    st_pen_stroke(cr, st_shade(figure->color, 0.4), 0.022);
    cairo_rectangle(cr, -0.145, 0.08, 0.29, 0.05);
    st_pen_fill(cr, figure->accent);
}

void st_draw_boots(cairo_t *cr, const StFigure *figure)
{
    for (int foot = 0; foot < 2; foot++) {
        st_pen_enter(cr, 0.04 - 0.16 * foot, 0.05 * foot - 0.02, 0, 1);
        cairo_move_to(cr, -0.06, -0.15);
        cairo_line_to(cr, 0.06, -0.15);
        cairo_line_to(cr, 0.06, 0.03);
        cairo_curve_to(cr, 0.16, 0.04, 0.19, 0.08, 0.18, 0.14);
        cairo_line_to(cr, -0.06, 0.14);
        cairo_close_path(cr);
        st_pen_solid(cr, st_shade(figure->color, 0.14 * foot - 0.1));
        st_pen_box(cr, -0.075, -0.16, 0.15, 0.06, 0.02);
        st_pen_solid(cr, figure->accent);
        cairo_restore(cr);
    }
}

void st_draw_pickaxe(cairo_t *cr, const StFigure *figure)
{
    aim(cr);
    haft(cr, figure, -0.28, 0.24);
    cairo_move_to(cr, 0.09, -0.24);
    cairo_curve_to(cr, 0.29, -0.12, 0.29, 0.12, 0.09, 0.24);
    cairo_curve_to(cr, 0.17, 0.1, 0.17, -0.1, 0.09, -0.24);
    st_pen_solid(cr, figure->color);
    cairo_restore(cr);
}

void st_draw_club(cairo_t *cr, const StFigure *figure)
{
    aim(cr);
    cairo_move_to(cr, -0.27, -0.025);
    cairo_curve_to(cr, 0, -0.03, 0.3, -0.2, 0.3, 0);
    cairo_curve_to(cr, 0.3, 0.2, 0, 0.03, -0.27, 0.025);
    st_pen_solid(cr, figure->color);
    haft(cr, figure, -0.27, -0.15);
    st_pen_dot(cr, 0.2, -0.03, 0.022, figure->accent);
    st_pen_dot(cr, 0.11, 0.025, 0.018, figure->accent);
    cairo_restore(cr);
}

void st_draw_firebrand(cairo_t *cr, const StFigure *figure)
{
    aim(cr);
    haft(cr, figure, -0.28, 0.08);
    st_pen_box(cr, 0, -0.05, 0.11, 0.1, 0.025);
    st_pen_solid(cr, ST_IRON);
    cairo_rotate(cr, G_PI_2);
    st_pen_flame(cr, 0, -0.07, 0.32, figure->color);
    cairo_restore(cr);
}

/* Its accent is the fletching. */
void st_draw_arrow(cairo_t *cr, const StFigure *figure)
{
    aim(cr);
    st_pen_line(cr, -0.24, 0, 0.2, 0);
    st_pen_rod(cr, st_color(0xd8b47c), 0.026);
    ST_PEN_POLYGON(cr, 0.17, -0.05, 0.29, 0, 0.17, 0.05);
    st_pen_solid(cr, figure->color);
    ST_PEN_POLYGON(cr, -0.11, 0, -0.18, -0.055, -0.28, -0.055, -0.23, 0, -0.28, 0.055, -0.18,
                   0.055);
    st_pen_solid(cr, figure->accent);
    cairo_restore(cr);
}

void st_draw_cloak(cairo_t *cr, const StFigure *figure)
{
    cairo_move_to(cr, 0, -0.17);
    cairo_curve_to(cr, -0.25, -0.17, -0.17, 0, -0.25, 0.2);
    cairo_curve_to(cr, -0.1, 0.25, 0.1, 0.25, 0.25, 0.2);
    cairo_curve_to(cr, 0.17, 0, 0.25, -0.17, 0, -0.17);
    st_pen_solid(cr, figure->color);
    st_pen_oval(cr, 0, -0.15, 0.11, 0.095);
    st_pen_solid(cr, figure->accent);
    /* When it is worn, only its back shows. */
    if (figure->stage == ST_STACK_BARE)
        return;
    ST_PEN_POLYGON(cr, 0, -0.04, 0.06, 0.23, -0.06, 0.23);
    st_pen_oval(cr, 0, -0.14, 0.06, 0.055);
    st_pen_fill(cr, st_shade(figure->color, -0.45));
}
