/* Machines. Those that are built like houses stay upright, with a pointer on the side that they
 * face; the miners and the sawmill turn as a whole. */
#include "art/shapes.h"

#include <math.h>

#define STEEL (st_color(0xc3c9d0))
#define EARTH (st_color(0x8a7658))

static void plinth(cairo_t *cr, const StFigure *figure, StColor color)
{
    st_pen_box(cr, 0.06, 0.06, figure->width - 0.12, figure->height - 0.12, 0.1);
    st_pen_solid(cr, color);
}

static void pointer(cairo_t *cr, const StFigure *figure)
{
    double front = st_enter_facing(cr, figure).along;
    ST_PEN_POLYGON(cr, -0.12, front - 0.16, 0.12, front - 0.16, 0, front - 0.035);
    cairo_restore(cr);
    st_pen_solid(cr, st_color(0xffd166));
}

/* Enters the largest square at the top left, as the unit square. */
static void enter_main(cairo_t *cr, const StFigure *figure)
{
    st_pen_enter(cr, 0, 0, 0, MIN(figure->width, figure->height));
}

/* Draws in the last cell, if the main square leaves that free. */
static void annex(cairo_t *cr, const StFigure *figure, StDrawShape *draw)
{
    if (fabs(figure->width - figure->height) < 1)
        return;
    st_pen_enter(cr, figure->width - 1, figure->height - 1, 0, 1);
    draw(cr, figure);
    cairo_restore(cr);
}

static void firebox(cairo_t *cr, const StFigure *figure, double floor, double radius)
{
    cairo_arc(cr, 0.5, floor - 0.8 * radius, radius, G_PI, 0);
    cairo_line_to(cr, 0.5 + radius, floor);
    cairo_line_to(cr, 0.5 - radius, floor);
    cairo_close_path(cr);
    st_pen_solid(cr, ST_INK);
    st_pen_haze(cr, 0.5, floor - 0.5 * radius, 1.2 * radius, radius, st_figure_embers(figure));
    if (!figure->unlit)
        st_pen_flame(cr, 0.5, floor, 1.6 * radius, figure->accent);
}

static void flue(cairo_t *cr, double x, double y, double radius, StColor color)
{
    st_pen_oval(cr, x, y, radius, 0.42 * radius);
    st_pen_solid(cr, st_shade(color, 0.25));
    st_pen_oval(cr, x, y, 0.66 * radius, 0.24 * radius);
    st_pen_fill(cr, ST_INK);
}

static void masonry(cairo_t *cr, double left, double top, int across, int down, StColor color)
{
    st_pen_box(cr, left, top, 0.12 * across, 0.08 * down, 0.015);
    st_pen_solid(cr, color);
    for (int course = 0; course < down; course++) {
        double y = top + 0.08 * course;
        st_pen_line(cr, left, y, left + 0.12 * across, y);
        for (int joint = 1 + course % 2; joint < 2 * across; joint += 2)
            st_pen_line(cr, left + 0.06 * joint, y, left + 0.06 * joint, y + 0.08);
    }
    st_pen_stroke(cr, st_shade(color, -0.3), 0.01);
}

void st_draw_furnace(cairo_t *cr, const StFigure *figure)
{
    plinth(cr, figure, ST_FIELDSTONE);
    enter_main(cr, figure);
    st_pen_shadow(cr, 0.53, 0.8, 0.46, 0.14);
    masonry(cr, 0.14, 0.42, 6, 5, figure->color);
    ST_PEN_POLYGON(cr, 0.22, 0.25, 0.78, 0.25, 0.88, 0.42, 0.12, 0.42);
    st_pen_solid(cr, st_shade(figure->color, 0.22));
    masonry(cr, 0.38, 0.09, 2, 3, figure->color);
    flue(cr, 0.5, 0.085, 0.13, figure->color);
    firebox(cr, figure, 0.82, 0.15);
    cairo_restore(cr);
    pointer(cr, figure);
}

static void cordwood(cairo_t *cr, const StFigure *figure G_GNUC_UNUSED)
{
    for (int i = 0; i < 5; i++) {
        st_pen_oval(cr, i < 2 ? 0.39 + 0.22 * i : 0.28 + 0.22 * (i - 2), i < 2 ? 0.42 : 0.6, 0.1,
                    0.1);
        st_pen_solid(cr, st_shade(st_color(0xd9b47c), 0.2 * st_luck(5, i) - 0.15));
    }
}

void st_draw_kiln(cairo_t *cr, const StFigure *figure)
{
    plinth(cr, figure, EARTH);
    annex(cr, figure, cordwood);
    enter_main(cr, figure);
    cairo_move_to(cr, 0.08, 0.76);
    cairo_curve_to(cr, 0.04, -0.1, 0.96, -0.1, 0.92, 0.76);
    cairo_curve_to(cr, 0.7, 0.86, 0.3, 0.86, 0.08, 0.76);
    st_pen_solid(cr, figure->color);
    st_pen_bow(cr, 0.2, 0.3, 0.8, 0.3, -0.12);
    st_pen_bow(cr, 0.11, 0.52, 0.89, 0.52, -0.1);
    st_pen_stroke(cr, st_shade(figure->color, -0.3), 0.022);
    flue(cr, 0.5, 0.15, 0.13, figure->color);
    firebox(cr, figure, 0.81, 0.15);
    cairo_restore(cr);
    pointer(cr, figure);
}

static void crucible(cairo_t *cr, const StFigure *figure)
{
    st_pen_box(cr, 0.14, 0.26, 0.6, 0.5, 0.18);
    st_pen_solid(cr, st_shade(figure->color, -0.15));
    st_pen_oval(cr, 0.44, 0.3, 0.3, 0.17);
    st_pen_solid(cr, st_shade(figure->color, 0.25));
    st_pen_oval(cr, 0.44, 0.3, 0.22, 0.11);
    st_pen_fill(cr, st_figure_embers(figure));
}

void st_draw_blast_furnace(cairo_t *cr, const StFigure *figure)
{
    double side = MIN(figure->width, figure->height);
    plinth(cr, figure, ST_FIELDSTONE);
    st_pen_line(cr, side / 2, 0.35 * side, figure->width - 0.56, 0.35 * side);
    cairo_line_to(cr, figure->width - 0.56, figure->height - 0.75);
    st_pen_rod(cr, st_color(0xb8693c), 0.16);
    annex(cr, figure, crucible);
    enter_main(cr, figure);
    masonry(cr, 0.2, 0.62, 5, 3, st_color(0x8a5a48));
    ST_PEN_POLYGON(cr, 0.37, 0.08, 0.63, 0.08, 0.76, 0.48, 0.72, 0.64, 0.28, 0.64, 0.24, 0.48);
    st_pen_solid(cr, figure->color);
    for (int hoop = 0; hoop < 3; hoop++)
        st_pen_bow(cr, 0.335 - 0.045 * hoop, 0.2 + 0.14 * hoop, 0.665 + 0.045 * hoop,
                   0.2 + 0.14 * hoop, -0.1);
    st_pen_stroke(cr, st_shade(figure->color, 0.35), 0.025);
    flue(cr, 0.5, 0.085, 0.14, figure->color);
    firebox(cr, figure, 0.86, 0.11);
    cairo_restore(cr);
    pointer(cr, figure);
}

static void flask(cairo_t *cr, const StFigure *figure)
{
    st_pen_enter(cr, 0.5, 0.55, 0, 1.4);
    st_draw_vial(cr, &(StFigure){.color = st_color(0xdcecec), .accent = figure->accent});
    cairo_restore(cr);
}

void st_draw_still(cairo_t *cr, const StFigure *figure)
{
    double side = MIN(figure->width, figure->height);
    plinth(cr, figure, st_color(0xa8845a));
    st_pen_bow(cr, side / 2, 0.15 * side, figure->width - 0.5, figure->height - 0.74,
               figure->width > figure->height ? 0.1 : 0.45);
    st_pen_rod(cr, st_shade(figure->color, 0.15), 0.05);
    annex(cr, figure, flask);
    enter_main(cr, figure);
    st_pen_box(cr, 0.24, 0.56, 0.52, 0.26, 0.04);
    st_pen_solid(cr, ST_FIELDSTONE);
    st_pen_oval(cr, 0.5, 0.43, 0.27, 0.19);
    st_pen_solid(cr, figure->color);
    st_pen_leaf(cr, 0.5, 0.32, -G_PI_2, 0.24, 0.5);
    st_pen_solid(cr, st_shade(figure->color, 0.15));
    st_pen_dot(cr, 0.4, 0.38, 0.04, st_shade(figure->color, 0.6));
    st_pen_bow(cr, 0.27, 0.48, 0.73, 0.48, -0.12);
    st_pen_stroke(cr, figure->accent, 0.04);
    firebox(cr, &(StFigure){.accent = st_color(0xffa030), .unlit = figure->unlit}, 0.82, 0.1);
    cairo_restore(cr);
    pointer(cr, figure);
}

void st_draw_pump(cairo_t *cr, const StFigure *figure)
{
    plinth(cr, figure, st_color(0xa8845a));
    enter_main(cr, figure);
    st_pen_line(cr, 0.5, 0.2, 0.84, figure->unlit ? 0.5 : 0.14);
    st_pen_rod(cr, figure->accent, 0.06);
    st_pen_line(cr, 0.5, 0.4, 0.25, 0.4);
    cairo_line_to(cr, 0.22, 0.5);
    st_pen_rod(cr, figure->color, 0.09);
    st_pen_box(cr, 0.4, 0.2, 0.2, 0.52, 0.04);
    st_pen_box(cr, 0.33, 0.68, 0.34, 0.1, 0.03);
    st_pen_oval(cr, 0.5, 0.2, 0.13, 0.07);
    st_pen_solid(cr, figure->color);
    if (!figure->unlit) {
        st_pen_leaf(cr, 0.22, 0.55, G_PI_2, 0.26, 0.24);
        st_pen_solid(cr, st_color(0x7cc8f4));
    }
    cairo_restore(cr);
    pointer(cr, figure);
}

/* A boiler's stack, upright at the middle of the footprint. */
static void stack(cairo_t *cr, const StFigure *figure, double radius)
{
    st_pen_enter(cr, figure->width / 2, figure->height / 2, 0, radius);
    st_pen_box(cr, -0.8, -1.6, 1.6, 2.2, 0.5);
    cairo_restore(cr);
    st_pen_solid(cr, ST_IRON);
    st_pen_dot(cr, figure->width / 2, figure->height / 2, 0.42 * radius,
               figure->unlit ? ST_INK : st_color(0xffa030));
    flue(cr, figure->width / 2, figure->height / 2 - 1.5 * radius, radius, ST_IRON);
}

/* From the back of the footprint to `front`, either side. */
static void tracks(cairo_t *cr, StHalves half, double front, double width)
{
    for (int side = -1; side <= 1; side += 2) {
        double left = side * (half.across - 0.07 - width / 2) - width / 2;
        st_pen_box(cr, left, 0.07 - half.along, width, front + half.along - 0.07, width / 3);
        st_pen_solid(cr, st_shade(ST_IRON, -0.2));
        for (int link = 1; 0.07 + 0.14 * link < front + half.along - 0.05; link++)
            st_pen_line(cr, left + 0.02, 0.07 + 0.14 * link - half.along, left + width - 0.02,
                        0.07 + 0.14 * link - half.along);
        st_pen_stroke(cr, st_shade(ST_IRON, 0.25), 0.03);
    }
}

void st_draw_drill(cairo_t *cr, const StFigure *figure)
{
    StHalves half = st_enter_facing(cr, figure);
    double neck = half.along - 0.42;
    tracks(cr, half, neck + 0.06, 0.14);
    ST_PEN_POLYGON(cr, -0.21, neck, 0.21, neck, 0, half.along - 0.03);
    st_pen_solid(cr, STEEL);
    for (int turn = 1; turn <= 3; turn++)
        st_pen_line(cr, 0.045 * turn - 0.2, neck + 0.09 * turn - 0.02, 0.17 - 0.045 * turn,
                    neck + 0.09 * turn + 0.03);
    st_pen_stroke(cr, ST_IRON, 0.025);
    st_pen_box(cr, 0.22 - half.across, 0.1 - half.along, 2 * half.across - 0.44,
               neck + half.along - 0.08, 0.07);
    st_pen_solid(cr, figure->accent);
    st_pen_line(cr, 0.26 - half.across, neck, half.across - 0.26, neck);
    st_pen_rod(cr, figure->color, 0.07);
    cairo_restore(cr);
    cairo_save(cr);
    cairo_translate(cr, 0.17 * sin(figure->pose * G_PI_2), -0.14 * cos(figure->pose * G_PI_2));
    stack(cr, figure, 0.1);
    cairo_restore(cr);
}

void st_draw_excavator(cairo_t *cr, const StFigure *figure)
{
    StHalves half = st_enter_facing(cr, figure);
    double lip = half.along - 0.2;
    double hull = 0.66 * half.across;
    tracks(cr, half, lip - 0.42, 0.26 * half.across);
    for (int side = -1; side <= 1; side += 2)
        st_pen_line(cr, 0.7 * side * hull, 0, 0.7 * side * hull, lip - 0.2);
    st_pen_rod(cr, figure->accent, 0.14);
    st_pen_box(cr, -hull, 0.12 - half.along, 2 * hull, 1.2 * half.along, 0.14);
    st_pen_solid(cr, figure->color);
    st_pen_box(cr, -0.8 * hull, 0.24 - half.along, 1.6 * hull, 0.5 * half.along, 0.2 * half.along);
    st_pen_solid(cr, st_shade(figure->color, -0.25));
    for (int band = -1; band <= 1; band++)
        st_pen_line(cr, 0.45 * hull * band, 0.26 - half.along, 0.45 * hull * band,
                    0.22 - 0.5 * half.along);
    st_pen_stroke(cr, st_shade(figure->color, 0.4), 0.05);
    for (int tooth = 0; tooth < 6 * half.across; tooth++) {
        double x = (tooth + 0.5) / (3 * half.across) * (half.across - 0.08) - half.across + 0.08;
        ST_PEN_POLYGON(cr, x - 0.11, lip - 0.02, x + 0.11, lip - 0.02, x, lip + 0.16);
    }
    st_pen_solid(cr, STEEL);
    st_pen_box(cr, 0.08 - half.across, lip - 0.28, 2 * half.across - 0.16, 0.28, 0.06);
    st_pen_solid(cr, st_shade(figure->accent, 0.25));
    cairo_restore(cr);
    stack(cr, figure, 0.11 * MIN(figure->width, figure->height));
}

void st_draw_sawmill(cairo_t *cr, const StFigure *figure)
{
    plinth(cr, figure, st_color(0xc9ab78));
    StHalves half = st_enter_facing(cr, figure);
    double reach = half.across - 0.2;
    double girth = 0.3 * half.along;
    st_pen_box(cr, -reach, -0.1 * half.along, 2 * reach, 0.75 * half.along, 0.04);
    st_pen_solid(cr, st_shade(figure->color, -0.3));
    for (int i = 0; i < 2; i++) {
        st_pen_box(cr, 0.2 * reach, (0.02 + 0.29 * i) * half.along, 0.72 * reach, 0.22 * half.along,
                   0.02);
        st_pen_solid(cr, st_shade(figure->color, 0.45));
        st_pen_line(cr, -0.8 * reach, (0.28 - 0.85 * i) * half.along, (i * 1.1 - 0.3) * reach,
                    (0.28 - 0.85 * i) * half.along);
        st_pen_rod(cr, st_shade(figure->color, -0.15), girth);
        st_pen_oval(cr, -0.82 * reach, (0.28 - 0.85 * i) * half.along, 0.4 * girth, girth / 2);
        st_pen_solid(cr, st_shade(figure->color, 0.5));
    }
    double radius = 0.52 * MIN(half.across, half.along);
    cairo_translate(cr, 0, 0.2 * half.along);
    for (int i = 0; i < 28; i++) {
        double angle = (i + 0.8 * (i % 2)) * G_PI / 14;
        double out = i % 2 == 0 ? radius : 0.8 * radius;
        cairo_line_to(cr, out * cos(angle), out * sin(angle));
    }
    cairo_close_path(cr);
    st_pen_solid(cr, figure->accent);
    st_pen_dot(cr, 0, 0, 0.22 * radius, ST_IRON);
    for (int i = 0; !figure->unlit && i < 2; i++) {
        cairo_arc(cr, 0, 0, 0.55 * radius, G_PI * i, G_PI * i + 1.8);
        st_pen_stroke(cr, ST_PAPER, 0.1 * radius);
    }
    cairo_restore(cr);
    pointer(cr, figure);
}

void st_draw_lodge(cairo_t *cr, const StFigure *figure)
{
    plinth(cr, figure, EARTH);
    /* Drawn three cells a side, so that its outlines are as fine as others'. */
    st_pen_enter(cr, 0, 0, 0, MIN(figure->width, figure->height) / 3);
    st_pen_box_shadow(cr, 0.35, 1.5, 2.35, 1.15);
    for (int log = 0; log < 6; log++) {
        st_pen_line(cr, 0.4, 2.5 - 0.2 * log, 2.6, 2.5 - 0.2 * log);
        st_pen_rod(cr, st_shade(figure->color, 0.1 * (log % 2)), 0.19);
    }
    st_pen_box(cr, 1.25, 1.85, 0.5, 0.75, 0.05);
    st_pen_solid(cr, st_shade(figure->color, -0.5));
    for (int side = -1; side <= 1; side += 2)
        st_pen_box(cr, 1.32 + 0.72 * side, 1.85, 0.36, 0.34, 0.03);
    st_pen_solid(cr, st_color(figure->unlit ? 0x3c4658 : 0xffd070));
    ST_PEN_POLYGON(cr, 0.5, 0.45, 2.5, 0.45, 2.82, 1.55, 0.18, 1.55);
    st_pen_solid(cr, figure->accent);
    for (int course = 1; course < 4; course++)
        st_pen_line(cr, 0.52 - 0.08 * course, 0.45 + 0.275 * course, 2.48 + 0.08 * course,
                    0.45 + 0.275 * course);
    st_pen_stroke(cr, st_shade(figure->accent, -0.3), 0.035);
    ST_PEN_POLYGON(cr, 1.5, 0.95, 2.1, 1.75, 0.9, 1.75);
    st_pen_solid(cr, figure->color);
    for (int side = -1; side <= 1; side += 2) {
        st_pen_bow(cr, 1.5, 1.64, 1.5 + 0.27 * side, 1.27, -0.25 * side);
        st_pen_line(cr, 1.5 + 0.16 * side, 1.53, 1.5 + 0.08 * side, 1.33);
    }
    st_pen_rod(cr, ST_LINEN, 0.06);
    st_pen_box(cr, 1.32, 0.25, 0.36, 0.42, 0.03);
    st_pen_solid(cr, ST_FIELDSTONE);
    flue(cr, 1.5, 0.25, 0.2, ST_FIELDSTONE);
    cairo_restore(cr);
    pointer(cr, figure);
}
