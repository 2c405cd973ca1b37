#include "art/shapes.h"

#include <math.h>

static bool ripe(const StFigure *figure)
{
    return figure->stage == ST_GROWTH_STAGES - 1;
}

/* Enters a space with the root at the origin, shrunk for a young plant. */
static void grow_from(cairo_t *cr, const StFigure *figure, double root_y, double youngest)
{
    st_pen_enter(cr, 0.5, root_y, 0,
                 youngest + (1 - youngest) * figure->stage / (ST_GROWTH_STAGES - 1));
}

/* A round mass of leaves: dark beneath, with clumps that catch the light. */
static void foliage(cairo_t *cr, const StFigure *figure, double y, double radius)
{
    uint64_t seed = st_figure_seed(figure);
    st_pen_cloud(cr, 0, y, radius, 11, seed);
    st_pen_solid(cr, st_shade(figure->color, -0.2));
    static const double clumps[][4] = {
        {0.36, 0.2, 0.4, -0.08},    {-0.34, 0.2, 0.44, -0.02}, {0.02, 0.3, 0.36, -0.04},
        {0.3, -0.26, 0.42, 0.05},   {-0.3, -0.22, 0.46, 0.1},  {-0.04, -0.38, 0.4, 0.15},
        {-0.06, -0.04, 0.36, 0.09},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(clumps); i++) {
        StSpot nudge = st_scatter(seed, (int)i, 0);
        double x = radius * (clumps[i][0] + 0.12 * nudge.size - 0.06);
        double middle = y + radius * (clumps[i][1] + 0.12 * nudge.turn - 0.06);
        StColor tone = st_color_mix(figure->color, st_color(0xd8ec70), MAX(0, 1.5 * clumps[i][3]));
        st_pen_cloud(cr, x + 0.02 * radius, middle + 0.07 * radius, radius * clumps[i][2], 7,
                     seed + i);
        st_pen_fill(cr, st_fade(st_shade(figure->color, -0.35), 0.45));
        st_pen_cloud(cr, x, middle, radius * clumps[i][2], 7, seed + i);
        st_pen_fill(cr, st_shade(tone, MIN(0, clumps[i][3])));
    }
    for (int i = 0; i < 7; i++) {
        StSpot spot = st_scatter(seed + 9, i, 0);
        st_pen_leaf(cr, radius * (spot.x - 0.65), y + radius * (0.8 * spot.y - 0.62),
                    -1.2 * spot.turn, 0.13 * radius, 0.35);
    }
    st_pen_fill(cr, st_color_mix(figure->color, st_color(0xe8f490), 0.45));
}

static void trunk(cairo_t *cr, const StFigure *figure, double half_width)
{
    st_pen_shadow(cr, 0.14, -0.06, 0.78, 0.3);
    cairo_move_to(cr, -half_width, -0.7);
    cairo_curve_to(cr, -half_width, -0.2, -half_width, -0.08, -1.9 * half_width, 0.02);
    cairo_curve_to(cr, -0.05, 0.07, 0.05, 0.07, 1.9 * half_width, 0.02);
    cairo_curve_to(cr, half_width, -0.08, half_width, -0.2, half_width, -0.7);
    st_pen_solid(cr, figure->accent);
    st_pen_line(cr, -0.035, -0.3, -0.045, -0.04);
    st_pen_stroke(cr, st_shade(figure->accent, 0.18), 0.035);
}

void st_draw_tree(cairo_t *cr, const StFigure *figure)
{
    grow_from(cr, figure, 0.75, 0.35);
    trunk(cr, figure, 0.1);
    foliage(cr, figure, -0.93, 0.76);
    cairo_restore(cr);
}

void st_draw_pine(cairo_t *cr, const StFigure *figure)
{
    grow_from(cr, figure, 0.75, 0.35);
    trunk(cr, figure, 0.075);
    for (int tier = 0; tier < 4; tier++) {
        double hem = -0.32 - 0.31 * tier;
        double half = 0.6 - 0.125 * tier + 0.05 * st_luck(st_figure_seed(figure), tier);
        double tip = hem - 0.72 + 0.1 * tier;
        StColor tone = st_color_mix(figure->color, st_color(0xb8dc88), 0.05 * tier);
        for (int lit = 0; lit <= 1; lit++) {
            st_pen_bow(cr, 0, tip, -half, hem, 0.07);
            for (int tooth = 1; tooth <= (lit ? 3 : 8); tooth++) {
                double along = tooth / 4.0 - 1;
                double sag = 0.12 * (1 - along * along) - 0.075 * (tooth % 2);
                cairo_line_to(cr, half * along, hem + sag);
            }
            cairo_close_path(cr);
            if (lit)
                st_pen_fill(cr, st_color_mix(tone, st_color(0xc8e890), 0.17));
            else
                st_pen_solid(cr, tone);
        }
    }
    cairo_restore(cr);
}

static void fruit(cairo_t *cr, double x, double y, StColor color)
{
    st_pen_dot(cr, x + 0.005, y + 0.012, 0.064, st_shade(color, -0.55));
    st_pen_dot(cr, x, y, 0.052, color);
    st_pen_dot(cr, x - 0.016, y - 0.018, 0.017, st_shade(color, 0.65));
}

void st_draw_bush(cairo_t *cr, const StFigure *figure)
{
    grow_from(cr, figure, 0.82, 0.7);
    st_pen_shadow(cr, 0.02, -0.03, 0.48, 0.2);
    foliage(cr, figure, -0.32, 0.42);
    for (int i = 0; ripe(figure) && i < 6; i++) {
        StSpot spot = st_scatter(st_figure_seed(figure) + 3, i, 0.23);
        fruit(cr, spot.x - 0.5, 0.8 * spot.y - 0.72, figure->accent);
    }
    cairo_restore(cr);
}

/* The hoed earth that a crop stands in. */
static void mound(cairo_t *cr)
{
    st_pen_haze(cr, 0.5, 0.74, 0.5, 0.26, st_fade(st_color(0x4a3420), 0.6));
}

void st_draw_stalks(cairo_t *cr, const StFigure *figure)
{
    StColor stem =
        st_color_mix(figure->color, figure->accent, ripe(figure) ? 0.85 : 0.12 * figure->stage);
    double height = 0.17 + 0.11 * figure->stage;
    mound(cr);
    for (int i = 0; i < 9; i++) {
        StSpot spot = st_scatter(st_figure_seed(figure), i, 0);
        bool behind = i < 4;
        double x = behind ? 0.24 + 0.17 * i : 0.17 + 0.165 * (i - 4);
        double root = behind ? 0.72 : 0.88;
        double lean = 0.1 * spot.x - 0.04;
        double top = root - height * (0.8 + 0.2 * spot.size);
        StColor tone = st_shade(stem, behind ? -0.14 : 0.06);
        st_pen_bow(cr, x, root, x + lean, top, 0.05);
        st_pen_stroke(cr, st_shade(tone, -0.2), 0.035);
        st_pen_leaf(cr, x, root, 1.2 * spot.turn - 0.6 - G_PI_2, 0.2, 0.14);
        st_pen_fill(cr, tone);
        if (figure->stage >= ST_GROWTH_STAGES - 2) {
            st_pen_leaf(cr, x + lean, top + 0.05, 2 * lean - G_PI_2, 0.22, 0.2);
            st_pen_solid(cr, ripe(figure) ? st_shade(figure->accent, 0.1) : tone);
        }
    }
}

void st_draw_maize(cairo_t *cr, const StFigure *figure)
{
    mound(cr);
    grow_from(cr, figure, 0.85, 0.38);
    for (int i = 0; i < 5; i++) {
        double side = (i + figure->variant) % 2 == 0 ? 1 : -1;
        double droop = 1.15 - 0.13 * i + 0.2 * st_luck(st_figure_seed(figure), i);
        st_pen_leaf(cr, 0, -0.1 - 0.1 * i, side * droop - G_PI_2, 0.45 - 0.035 * i, 0.13);
        st_pen_solid(cr, st_shade(figure->color, 0.04 * i));
    }
    st_pen_line(cr, 0, 0, 0, -0.68);
    st_pen_rod(cr, st_shade(figure->color, 0.15), 0.05);
    for (int side = -1; ripe(figure) && side <= 1; side += 2) {
        st_pen_leaf(cr, 0.03 * side, -0.26 + 0.06 * side, 0.5 * side - G_PI_2, 0.28, 0.27);
        st_pen_solid(cr, figure->accent);
        st_pen_line(cr, 0, -0.68, 0.06 * side, -0.79);
        st_pen_stroke(cr, figure->accent, 0.03);
    }
    cairo_restore(cr);
}

void st_draw_leaves(cairo_t *cr, const StFigure *figure)
{
    static const double angles[] = {-0.9, 0.9, 0, -1.7, 1.7, -0.45, 0.5, -2.5, 2.5};
    mound(cr);
    grow_from(cr, figure, 0.62, 0.55);
    for (int i = 0; i < 3 + 2 * figure->stage; i++) {
        double angle = angles[i] + 0.3 * st_luck(st_figure_seed(figure), i) - 0.15 - G_PI_2;
        double length = i < 5 ? 0.41 : 0.28;
        st_pen_leaf(cr, 0, 0, angle, length, 0.33);
        st_pen_solid(cr, st_shade(figure->color, i < 5 ? 0 : 0.14));
        st_pen_line(cr, 0, 0, 0.7 * length * cos(angle), 0.7 * length * sin(angle));
        st_pen_stroke(cr, st_shade(figure->color, 0.3), 0.018);
    }
    for (int i = -1; ripe(figure) && i <= 1; i++) {
        st_pen_enter(cr, 0.21 * i, 0.18 - 0.07 * i * i, 0, 1.45);
        fruit(cr, 0, 0, figure->accent);
        cairo_restore(cr);
    }
    cairo_restore(cr);
}

/* Its accent is the fruit, of which the stage tells how much hangs. */
void st_draw_fruit_tree(cairo_t *cr, const StFigure *figure)
{
    StFigure wood = *figure;
    wood.accent = ST_FIREWOOD;
    st_pen_enter(cr, 0.5, 0.75, 0, 0.88);
    trunk(cr, &wood, 0.085);
    foliage(cr, figure, -0.93, 0.76);
    for (int i = 0; i < 3 * figure->stage; i++) {
        StSpot spot = st_scatter(st_figure_seed(figure) + 3, i, 0);
        st_pen_enter(cr, spot.x - 0.5, 0.85 * spot.y - 1.33, 0, 1.7);
        fruit(cr, 0, 0, figure->accent);
        cairo_restore(cr);
    }
    cairo_restore(cr);
}
