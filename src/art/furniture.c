#include "art/shapes.h"

static bool sideways(const StFigure *figure)
{
    return figure->pose == ST_POSE_WEST || figure->pose == ST_POSE_EAST;
}

void st_draw_door(cairo_t *cr, const StFigure *figure)
{
    cairo_save(cr);
    cairo_scale(cr, figure->width, figure->height);
    if (sideways(figure)) {
        st_pen_box_shadow(cr, 0.36, 0, 0.32, 0.95);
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
    st_pen_box_shadow(cr, 0.08, 0.06, figure->width - 0.16, figure->height - 0.14);
    st_pen_enter(cr, figure->width / 2, figure->height / 2, figure->pose % 4 * G_PI_2, 1);
    cairo_translate(cr, -across / 2, -along / 2);

    st_pen_box(cr, 0.09, 0.08, across - 0.18, along - 0.16, 0.05);
    st_pen_solid(cr, figure->color);
    st_pen_box(cr, 0.15, 0.16, across - 0.3, along - 0.32, 0.05);
    st_pen_fill(cr, st_shade(ST_LINEN, -0.14));
    for (int pillow = 0; pillow < (int)across; pillow++) {
        st_pen_box(cr, pillow + 0.23, 0.25, 0.54, 0.15 * MIN(along, 2), 0.07);
        st_pen_solid(cr, ST_LINEN);
    }
    double fold = 0.34 * MIN(along, 2);
    st_pen_box(cr, 0.12, fold, across - 0.24, along - fold - 0.18, 0.06);
    st_pen_solid(cr, figure->accent);
    st_pen_line(cr, 0.14, along - 0.42, across - 0.14, along - 0.42);
    st_pen_line(cr, 0.14, along - 0.51, across - 0.14, along - 0.51);
    st_pen_stroke(cr, st_fade(ST_LINEN, 0.4), 0.035);
    st_pen_box(cr, 0.12, fold, across - 0.24, 0.15, 0.04);
    st_pen_fill(cr, st_color_mix(figure->accent, ST_LINEN, 0.7));
    st_pen_box(cr, 0.06, 0.05, across - 0.12, 0.11, 0.04);
    st_pen_box(cr, 0.06, along - 0.16, across - 0.12, 0.1, 0.04);
    st_pen_solid(cr, figure->color);
    cairo_restore(cr);
}

/* A bare table. */
static void trestle(cairo_t *cr, const StFigure *figure)
{
    double width = figure->width - 0.16;
    double depth = figure->height - 0.4;
    st_pen_box_shadow(cr, 0.1, 0.3, width - 0.04, depth + 0.02);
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
}

void st_draw_table(cairo_t *cr, const StFigure *figure)
{
    trestle(cr, figure);
    st_pen_oval(cr, 0.45, 0.36, 0.14, 0.11);
    st_pen_box(cr, figure->width - 0.44, figure->height - 0.72, 0.11, 0.14, 0.03);
    st_pen_solid(cr, ST_LINEN);
    st_pen_oval(cr, 0.45, 0.365, 0.08, 0.06);
    st_pen_fill(cr, st_shade(ST_LINEN, -0.15));
}

void st_draw_crate(cairo_t *cr, const StFigure *figure)
{
    double width = figure->width - 0.2;
    double rim = figure->height - 0.42;
    st_pen_box_shadow(cr, 0.1, 0.14, width, figure->height - 0.24);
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

void st_draw_statue(cairo_t *cr, const StFigure *figure)
{
    st_pen_shadow(cr, 0.55, 0.86, 0.44, 0.15);
    st_pen_box(cr, 0.22, 0.68, 0.56, 0.25, 0.03);
    st_pen_solid(cr, st_shade(figure->accent, -0.1));
    st_pen_box(cr, 0.22, 0.68, 0.56, 0.11, 0.03);
    st_pen_fill(cr, st_shade(figure->accent, 0.25));
    st_pen_bow(cr, 0.58, 0.34, 0.73, 0.16, -0.25);
    st_pen_rod(cr, figure->color, 0.06);
    st_pen_oval(cr, 0.74, 0.11, 0.05, 0.05);
    st_pen_solid(cr, figure->color);
    cairo_move_to(cr, 0.34, 0.74);
    cairo_curve_to(cr, 0.42, 0.5, 0.3, 0.28, 0.5, 0.27);
    cairo_curve_to(cr, 0.68, 0.28, 0.57, 0.5, 0.66, 0.74);
    cairo_close_path(cr);
    st_pen_solid(cr, figure->color);
    st_pen_bow(cr, 0.57, 0.34, 0.42, 0.7, -0.08);
    st_pen_bow(cr, 0.57, 0.46, 0.54, 0.71, -0.08);
    st_pen_stroke(cr, st_shade(figure->color, -0.28), 0.02);
    st_pen_oval(cr, 0.49, 0.18, 0.095, 0.105);
    st_pen_solid(cr, st_shade(figure->color, 0.12));
}

static void chair_back(cairo_t *cr, const StFigure *figure)
{
    if (sideways(figure))
        st_pen_box(cr, figure->pose == ST_POSE_EAST ? 0.24 : 0.66, 0.14, 0.1, 0.56, 0.04);
    else
        st_pen_box(cr, 0.26, figure->pose == ST_POSE_NORTH ? 0.48 : 0.12, 0.48, 0.27, 0.06);
    st_pen_solid(cr, st_shade(figure->color, 0.1));
}

void st_draw_chair(cairo_t *cr, const StFigure *figure)
{
    st_pen_shadow(cr, 0.53, 0.8, 0.38, 0.17);
    st_pen_box(cr, 0.28, 0.62, 0.07, 0.24, 0.02);
    st_pen_box(cr, 0.65, 0.62, 0.07, 0.24, 0.02);
    st_pen_solid(cr, st_shade(figure->color, -0.25));
    st_pen_box(cr, 0.26, 0.36, 0.48, 0.36, 0.05);
    st_pen_solid(cr, figure->color);
    st_pen_box(cr, 0.31, 0.41, 0.38, 0.24, 0.08);
    st_pen_fill(cr, figure->accent);
    chair_back(cr, figure);
}

void st_draw_pot(cairo_t *cr, const StFigure *figure)
{
    st_pen_shadow(cr, 0.53, 0.85, 0.3, 0.12);
    ST_PEN_POLYGON(cr, 0.32, 0.6, 0.68, 0.6, 0.62, 0.88, 0.38, 0.88);
    st_pen_solid(cr, figure->color);
    for (int i = 0; i < 7; i++) {
        double lean = (i % 2 == 0 ? 0.2 : -0.2) * (6 - i);
        st_pen_leaf(cr, 0.5, 0.6, lean - G_PI_2, 0.36 + 0.015 * i, 0.2);
        st_pen_solid(cr, st_shade(st_color(0x4f9440), 0.05 * i - 0.12));
    }
    for (int i = -1; i <= 1; i++) {
        st_pen_cloud(cr, 0.5 + 0.18 * i, 0.18 + 0.13 * i * i, 0.075, 5, 3);
        st_pen_solid(cr, figure->accent);
        st_pen_dot(cr, 0.5 + 0.18 * i, 0.18 + 0.13 * i * i, 0.025, st_color(0xffe27a));
    }
    st_pen_box(cr, 0.29, 0.56, 0.42, 0.1, 0.03);
    st_pen_solid(cr, st_shade(figure->color, 0.15));
}

void st_draw_board(cairo_t *cr, const StFigure *figure)
{
    trestle(cr, &(StFigure){.color = figure->color,
                            .accent = st_shade(figure->color, -0.3),
                            .width = 1,
                            .height = 1});
    cairo_rectangle(cr, 0.22, 0.15, 0.56, 0.46);
    st_pen_solid(cr, ST_LINEN);
    for (int row = 0; row < 4; row++)
        for (int column = row % 2; column < 4; column += 2)
            cairo_rectangle(cr, 0.22 + 0.14 * column, 0.15 + 0.115 * row, 0.14, 0.115);
    st_pen_fill(cr, figure->accent);
    st_pen_oval(cr, 0.43, 0.2, 0.035, 0.04);
    st_pen_oval(cr, 0.57, 0.31, 0.035, 0.04);
    st_pen_solid(cr, st_color(0xc2412f));
    st_pen_oval(cr, 0.43, 0.53, 0.035, 0.04);
    st_pen_oval(cr, 0.71, 0.53, 0.035, 0.04);
    st_pen_solid(cr, ST_PAPER);
}
