/* Where goods and animals are kept. The open stores leave their upper part to their contents. */
#include "art/shapes.h"

/* An upright case, open at the top. */
static void cabinet(cairo_t *cr, const StFigure *figure, double open_to)
{
    st_pen_box_shadow(cr, 0.1, 0.4, 0.8, 0.5);
    st_pen_box(cr, 0.1, 0.08, 0.8, 0.84, 0.04);
    st_pen_solid(cr, figure->color);
    st_pen_box(cr, 0.16, 0.18, 0.68, open_to - 0.18, 0.02);
    st_pen_fill(cr, st_shade(figure->color, -0.55));
    st_pen_line(cr, 0.16, 0.38, 0.84, 0.38);
    st_pen_stroke(cr, figure->color, 0.04);
    st_pen_box(cr, 0.06, 0.05, 0.88, 0.09, 0.03);
    st_pen_solid(cr, st_shade(figure->color, 0.15));
}

void st_draw_cupboard(cairo_t *cr, const StFigure *figure)
{
    cabinet(cr, figure, 0.57);
    for (int door = 0; door < 2; door++) {
        st_pen_box(cr, 0.17 + 0.35 * door, 0.64, 0.31, 0.23, 0.02);
        st_pen_solid(cr, figure->accent);
        st_pen_dot(cr, 0.43 + 0.14 * door, 0.75, 0.025, ST_INK);
    }
}

void st_draw_shelves(cairo_t *cr, const StFigure *figure)
{
    cabinet(cr, figure, 0.57);
    st_pen_box(cr, 0.17, 0.62, 0.66, 0.27, 0.03);
    st_pen_fill(cr, ST_LINEN);
    cairo_rectangle(cr, 0.38, 0.715, 0.24, 0.08);
    cairo_rectangle(cr, 0.46, 0.635, 0.08, 0.24);
    st_pen_fill(cr, st_shade(figure->accent, -0.3));
}

void st_draw_rack(cairo_t *cr, const StFigure *figure)
{
    st_pen_box_shadow(cr, 0.08, 0.5, 0.84, 0.4);
    st_pen_line(cr, 0.11, 0.16, 0.11, 0.88);
    st_pen_line(cr, 0.89, 0.16, 0.89, 0.88);
    st_pen_line(cr, 0.11, 0.88, 0.89, 0.88);
    st_pen_rod(cr, figure->color, 0.065);
    for (int i = 0; i < 7; i++) {
        double x = i < 3 ? 0.33 + 0.17 * i : 0.245 + 0.17 * (i - 3);
        double y = i < 3 ? 0.62 : 0.76;
        st_pen_oval(cr, x, y, 0.075, 0.075);
        st_pen_solid(cr, st_shade(figure->accent, 0.2 * st_luck(5, i) - 0.1));
        st_pen_dot(cr, x, y, 0.025, st_shade(figure->accent, -0.3));
    }
    ST_PEN_POLYGON(cr, 0.1, 0.05, 0.9, 0.05, 0.96, 0.19, 0.04, 0.19);
    st_pen_solid(cr, st_shade(figure->color, 0.1));
}

void st_draw_chest(cairo_t *cr, const StFigure *figure)
{
    st_pen_box_shadow(cr, 0.1, 0.4, 0.8, 0.46);
    st_pen_box(cr, 0.1, 0.44, 0.8, 0.42, 0.04);
    st_pen_solid(cr, st_shade(figure->color, -0.18));
    st_pen_box(cr, 0.09, 0.2, 0.82, 0.33, 0.11);
    st_pen_solid(cr, st_shade(figure->color, 0.1));
    cairo_rectangle(cr, 0.21, 0.2, 0.08, 0.66);
    cairo_rectangle(cr, 0.71, 0.2, 0.08, 0.66);
    st_pen_fill(cr, figure->accent);
    st_pen_box(cr, 0.43, 0.46, 0.14, 0.17, 0.03);
    st_pen_solid(cr, figure->accent);
    st_pen_dot(cr, 0.5, 0.55, 0.025, ST_INK);
}

/* A pack left under a marker. */
void st_draw_bag(cairo_t *cr, const StFigure *figure)
{
    st_pen_shadow(cr, 0.5, 0.82, 0.44, 0.16);
    st_pen_line(cr, 0.68, 0.1, 0.68, 0.7);
    st_pen_line(cr, 0.53, 0.25, 0.83, 0.25);
    st_pen_rod(cr, figure->accent, 0.07);
    st_pen_box(cr, 0.16, 0.46, 0.54, 0.42, 0.15);
    st_pen_solid(cr, figure->color);
    st_pen_box(cr, 0.18, 0.42, 0.5, 0.22, 0.09);
    st_pen_solid(cr, st_shade(figure->color, 0.18));
    st_pen_line(cr, 0.43, 0.56, 0.43, 0.71);
    st_pen_rod(cr, figure->accent, 0.05);
}

void st_draw_well(cairo_t *cr, const StFigure *figure)
{
    st_pen_shadow(cr, 0.52, 0.8, 0.48, 0.2);
    st_pen_box(cr, 0.15, 0.52, 0.7, 0.4, 0.17);
    st_pen_solid(cr, st_shade(figure->color, -0.2));
    for (int joint = 0; joint < 4; joint++)
        st_pen_line(cr, 0.275 + 0.15 * joint, 0.74, 0.275 + 0.15 * joint, 0.88);
    st_pen_stroke(cr, st_shade(figure->color, -0.5), 0.02);
    st_pen_oval(cr, 0.5, 0.6, 0.35, 0.17);
    st_pen_solid(cr, st_shade(figure->color, 0.15));
    st_pen_oval(cr, 0.5, 0.6, 0.24, 0.1);
    st_pen_solid(cr, figure->accent);
    st_pen_line(cr, 0.19, 0.58, 0.19, 0.25);
    st_pen_line(cr, 0.81, 0.58, 0.81, 0.25);
    st_pen_rod(cr, ST_FIREWOOD, 0.055);
    st_pen_line(cr, 0.5, 0.3, 0.5, 0.56);
    st_pen_stroke(cr, ST_LINEN, 0.025);
    ST_PEN_POLYGON(cr, 0.2, 0.06, 0.8, 0.06, 0.93, 0.3, 0.07, 0.3);
    st_pen_solid(cr, st_color(0xa8553c));
}

static void straw(cairo_t *cr, const StFigure *figure)
{
    st_pen_box(cr, 0.1, 0.2, figure->width - 0.2, figure->height - 0.3, 0.15);
    st_pen_fill(cr, st_fade(st_shade(figure->accent, -0.25), 0.75));
    for (int i = 0; i < 12 * figure->width * figure->height; i++) {
        StSpot spot = st_scatter(6, i, 0);
        st_pen_leaf(cr, 0.2 + spot.x * (figure->width - 0.5), 0.3 + spot.y * (figure->height - 0.5),
                    1.6 * spot.turn - 0.8, 0.16, 0.1);
    }
    st_pen_fill(cr, figure->accent);
}

/* Thatch along the top, on two posts. */
static void awning(cairo_t *cr, const StFigure *figure, double width, double depth)
{
    st_pen_box(cr, 0.1, depth - 0.05, width - 0.2, 0.22, 0.04);
    st_pen_fill(cr, st_fade(ST_INK, 0.35));
    st_pen_line(cr, 0.13, depth, 0.13, depth + 0.36);
    st_pen_line(cr, width - 0.13, depth, width - 0.13, depth + 0.36);
    st_pen_rod(cr, figure->color, 0.065);
    ST_PEN_POLYGON(cr, 0.13, 0.05, width - 0.13, 0.05, width - 0.04, depth, 0.04, depth);
    st_pen_solid(cr, figure->accent);
    for (int i = 1; i < 8 * width; i++)
        st_pen_line(cr, 0.1 + i * (width - 0.2) / (8 * width), 0.13 + 0.12 * st_luck(8, i), i / 8.0,
                    depth - 0.02);
    st_pen_stroke(cr, st_shade(figure->accent, -0.28), 0.02);
    st_pen_line(cr, 0.1, 0.08, width - 0.1, 0.08);
    st_pen_rod(cr, figure->color, 0.05);
}

void st_draw_lean_to(cairo_t *cr, const StFigure *figure)
{
    straw(cr, figure);
    awning(cr, figure, figure->width, 0.45 * figure->height);
}

/* A fence, with its gap on the side that it faces. */
void st_draw_fold(cairo_t *cr, const StFigure *figure)
{
    straw(cr, figure);
    StHalves half = st_enter_facing(cr, figure);
    double gap = MIN(0.45, half.across - 0.25);
    for (int side = -1; side <= 1; side += 2) {
        st_pen_line(cr, 0, 0.12 - half.along, side * (half.across - 0.12), 0.12 - half.along);
        cairo_line_to(cr, side * (half.across - 0.12), half.along - 0.12);
        cairo_line_to(cr, side * gap, half.along - 0.12);
    }
    st_pen_rod(cr, figure->color, 0.07);
    for (int side = -1; side <= 1; side += 2) {
        st_pen_oval(cr, side * gap, half.along - 0.12, 0.07, 0.07);
        for (int post = -1; post <= 1; post++)
            st_pen_oval(cr, side * (half.across - 0.12), post * (half.along - 0.12), 0.07, 0.07);
    }
    cairo_restore(cr);
    st_pen_solid(cr, st_shade(figure->color, 0.3));
    awning(cr, figure, MAX(1, figure->width / 2 - 0.4), 0.25 * figure->height + 0.1);
}
