/* A wall is seen from above and a little from the south: a top, and a face where nothing joins it
 * to the south. */
#include "art/shapes.h"

static const double face_height = 0.4375;

/* The wall's plan down to `bottom`. Joined sides run on past the tile, so that they get no edge.
 * Rock's open sides wander, but meet the tile's edges where a neighbour's do. */
static void trace(cairo_t *cr, const StFigure *figure, unsigned joins, double bottom)
{
    bool rugged = st_shapes[figure->shape].rugged;
    double inset = rugged ? 0.035 : 0;
    double left = joins & ST_JOIN_WEST ? -0.25 : inset;
    double right = joins & ST_JOIN_EAST ? 1.25 : 1 - inset;
    double top = joins & ST_JOIN_NORTH ? -0.25 : inset;
    bottom = joins & ST_JOIN_SOUTH ? 1.25 : bottom - inset;
    const double corners[4][2] = {{left, top}, {right, top}, {right, bottom}, {left, bottom}};

    for (int side = 0; side < 4; side++) {
        const double *from = corners[side];
        const double *to = corners[(side + 1) % 4];
        double dx = to[0] - from[0];
        double dy = to[1] - from[1];
        double length = ABS(dx) + ABS(dy);
        bool open = !(joins & 1U << side);
        double cut = (rugged ? 0.25 : 0.04) / length;
        double first = open && !(joins & 1U << (side + 3) % 4) ? cut : 0.25 / length * open;
        double last = open && !(joins & 1U << (side + 1) % 4) ? cut : 0.25 / length * open;
        int steps = open && rugged ? 4 : 1;
        if (joins & 1U << (side + 3) % 4)
            cairo_line_to(cr, from[0], from[1]);
        for (int step = 0; step <= steps; step++) {
            double along = first + (1 - first - last) * step / steps;
            double dent = step % steps == 0
                              ? 0
                              : 0.1 * st_luck(st_figure_seed(figure), 8 * side + step) - 0.025;
            cairo_line_to(cr, from[0] + dx * along - dy / length * dent,
                          from[1] + dy * along + dx / length * dent);
        }
        if (joins & 1U << (side + 1) % 4)
            cairo_line_to(cr, to[0], to[1]);
    }
    cairo_close_path(cr);
}

static void draw_cliff(cairo_t *cr, const StFigure *figure)
{
    st_pen_set(cr, st_shade(figure->color, -0.3));
    cairo_paint(cr);
    for (int i = 0; i < 4; i++) {
        StSpot spot = st_scatter(st_figure_seed(figure) + 50, i, 0);
        double x = (i + 0.1 + 0.2 * spot.x) / 4;
        ST_PEN_POLYGON(cr, x, 0.4, x + 0.17, 0.4, x + 0.1 + 0.06 * spot.y, 0.8 + 0.15 * spot.size,
                       x + 0.02, 0.9);
        st_pen_fill(cr, st_shade(figure->color, -0.08 - 0.16 * spot.turn));
        if (figure->shape == ST_SHAPE_VEIN && i % 2 == 1) {
            st_pen_stone(cr, x, 0.72 + 0.1 * spot.y, 0.06, (uint64_t)i);
            st_pen_fill(cr, st_shade(figure->accent, -0.2));
        }
    }
}

static void draw_face(cairo_t *cr, const StFigure *figure)
{
    if (st_shapes[figure->shape].rugged) {
        draw_cliff(cr, figure);
    } else {
        cairo_save(cr);
        cairo_translate(cr, 0, 0.25);
        cairo_scale(cr, 1, 0.75);
        st_draw_ground(cr, figure);
        cairo_restore(cr);
        st_pen_set(cr, st_fade(st_shade(figure->color, 0.5), 0.22));
        cairo_paint(cr);
    }
    cairo_rectangle(cr, 0, 0.875, 1, 0.125);
    st_pen_fill(cr, st_fade(ST_INK, 0.16));
}

static void draw_top(cairo_t *cr, const StFigure *figure, unsigned joins)
{
    if (st_shapes[figure->shape].rugged) {
        st_draw_ground(cr, figure);
        return;
    }
    /* The grain runs along the wall, and is dark and faint, so that walls stand apart from floors.
     */
    bool upright = !(joins & (ST_JOIN_EAST | ST_JOIN_WEST)) && joins != 0;
    st_pen_enter(cr, upright, 0, upright * G_PI_2, 1);
    st_draw_ground(cr, figure);
    cairo_restore(cr);
    st_pen_set(cr, st_fade(st_shade(figure->color, -0.36), 0.66));
    cairo_paint(cr);
}

void st_draw_wall(cairo_t *cr, const StFigure *figure, unsigned joins)
{
    StColor edge = st_shade(figure->color, -0.7);
    cairo_save(cr);
    trace(cr, figure, joins, 1);
    cairo_clip(cr);
    if (!(joins & ST_JOIN_SOUTH)) {
        draw_face(cr, figure);
        trace(cr, figure, joins, 1 - face_height);
        st_pen_stroke(cr, st_fade(edge, 0.7), 0.1);
    }

    cairo_save(cr);
    trace(cr, figure, joins, 1 - face_height);
    cairo_clip(cr);
    draw_top(cr, figure, joins);
    trace(cr, figure, joins, 1 - face_height);
    st_pen_stroke(cr, st_fade(st_shade(figure->color, 0.3), 0.6), 0.17);
    cairo_restore(cr);

    trace(cr, figure, joins, 1);
    st_pen_stroke(cr, edge, 0.07);
    cairo_restore(cr);
}
