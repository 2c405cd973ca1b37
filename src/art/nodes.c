/* What is gathered in the wild. The stage tells how much is left of it, and 0 that nothing is. */
#include "art/shapes.h"

#define GRASS (st_color(0x5d8a3c))

static void tuft(cairo_t *cr, double x, double y)
{
    for (int blade = -1; blade <= 1; blade++)
        st_pen_leaf(cr, x, y, 0.55 * blade - G_PI_2, 0.17, 0.16);
    st_pen_fill(cr, st_shade(GRASS, -0.22));
}

void st_draw_pickup(cairo_t *cr, const StFigure *figure)
{
    StSpot spot = st_scatter(3, figure->variant, 0.42);
    cairo_push_group(cr);
    st_pen_shadow(cr, spot.x, spot.y + 0.13, 0.28, 0.13);
    st_pen_enter(cr, spot.x, spot.y, 0, 1.15);
    cairo_scale(cr, figure->variant % 2 == 0 ? 1 : -1, 1);
    st_shapes[figure->shape].draw(cr, figure);
    cairo_restore(cr);
    tuft(cr, spot.x - 0.18, spot.y + 0.24);
    tuft(cr, spot.x + 0.21, spot.y + 0.2);
    cairo_pop_group_to_source(cr);
    cairo_paint_with_alpha(cr, figure->stage == 0 ? 0.2 : 1);
}

void st_draw_stump(cairo_t *cr, const StFigure *figure)
{
    st_pen_shadow(cr, 0.53, 0.74, 0.42, 0.18);
    ST_PEN_POLYGON(cr, 0.32, 0.48, 0.68, 0.48, 0.7, 0.66, 0.8, 0.78, 0.62, 0.76, 0.52, 0.83, 0.4,
                   0.76, 0.2, 0.78, 0.3, 0.66);
    st_pen_solid(cr, figure->color);
    st_pen_oval(cr, 0.5, 0.48, 0.18, 0.11);
    st_pen_solid(cr, figure->accent);
    st_pen_oval(cr, 0.5, 0.48, 0.09, 0.05);
    st_pen_stroke(cr, st_shade(figure->accent, -0.3), 0.022);
}

static void rock(cairo_t *cr, const StFigure *figure, double x, double y, double radius, int number)
{
    uint64_t seed = st_figure_seed(figure) + (uint64_t)number;
    st_pen_stone(cr, x, y, radius, seed);
    st_pen_solid(cr, st_shade(figure->color, -0.1));
    st_pen_stone(cr, x - 0.12 * radius, y - 0.22 * radius, 0.66 * radius, seed);
    st_pen_fill(cr, figure->accent);
}

void st_draw_rubble(cairo_t *cr, const StFigure *figure)
{
    st_pen_haze(cr, 0.5, 0.6, 0.48, 0.32, st_fade(st_shade(figure->color, -0.3), 0.55));
    for (int i = 0; i < 7; i++) {
        StSpot spot = st_scatter(st_figure_seed(figure), i, 0.2);
        rock(cr, figure, spot.x, 0.22 + 0.7 * spot.y, 0.05 + 0.045 * spot.size, i);
    }
}

void st_draw_boulder(cairo_t *cr, const StFigure *figure)
{
    double radius = 0.2 + 0.095 * figure->stage;
    double y = 0.86 - 0.75 * radius;
    st_pen_shadow(cr, 0.52, 0.8, MIN(radius + 0.12, 0.48), 0.18);
    rock(cr, figure, 0.5, y, radius, 0);
    st_pen_line(cr, 0.5 + 0.1 * radius, y - 0.3 * radius, 0.5 + 0.3 * radius, y + 0.1 * radius);
    cairo_rel_line_to(cr, -0.15 * radius, 0.4 * radius);
    st_pen_stroke(cr, st_shade(figure->color, -0.45), 0.024);
    for (int chip = figure->stage; chip < ST_GROWTH_STAGES - 1; chip++)
        rock(cr, figure, 1.46 - 0.64 * (chip == 0 ? 1.5 : chip), 0.84, 0.075, chip + 1);
}

void st_draw_deadfall(cairo_t *cr, const StFigure *figure)
{
    double end = 0.35 + 0.15 * figure->stage;
    double top = 0.7 - 0.06 * figure->stage;
    st_pen_enter(cr, figure->variant % 2, 0, 0, 1);
    cairo_scale(cr, figure->variant % 2 == 0 ? 1 : -1, 1);
    st_pen_shadow(cr, 0.5, 0.74, 0.48, 0.2);
    for (int limb = 0; limb < figure->stage; limb++) {
        st_pen_line(cr, 0.36 + 0.19 * limb, 0.64 - 0.06 * limb, 0.3 + 0.26 * limb,
                    0.34 - 0.07 * limb);
        cairo_rel_line_to(cr, 0.08, -0.08);
    }
    st_pen_rod(cr, figure->color, 0.05);
    st_pen_line(cr, 0.22, 0.72, end, top);
    st_pen_rod(cr, figure->color, figure->stage == 0 ? 0.1 : 0.24);
    st_pen_line(cr, 0.32, 0.63, end - 0.02, top - 0.06);
    st_pen_stroke(cr, GRASS, 0.02 * figure->stage);
    double radius = figure->stage == 0 ? 0.045 : 0.105;
    st_pen_oval(cr, 0.2, 0.725, radius, 1.1 * radius);
    st_pen_solid(cr, figure->accent);
    st_pen_dot(cr, 0.2, 0.725, radius / 2, st_shade(figure->color, -0.5));
    cairo_restore(cr);
}

/* A nest that hangs from a dead tree, and goes grey when it is empty. */
void st_draw_hive(cairo_t *cr, const StFigure *figure)
{
    StColor comb = st_color_mix(figure->accent, ST_FIELDSTONE, figure->stage == 0 ? 0.8 : 0);
    st_pen_shadow(cr, 0.48, 0.86, 0.42, 0.13);
    st_pen_bow(cr, 0.26, 0.3, 0.76, 0.13, 0.12);
    st_pen_rod(cr, figure->color, 0.07);
    ST_PEN_POLYGON(cr, 0.17, 0.1, 0.25, 0.17, 0.32, 0.08, 0.35, 0.76, 0.44, 0.9, 0.08, 0.9, 0.17,
                   0.76);
    st_pen_solid(cr, figure->color);
    static const double rings[] = {0.09, 0.15, 0.175, 0.14};
    for (int ring = 3; ring >= 0; ring--) {
        st_pen_oval(cr, 0.64, 0.26 + 0.105 * ring, rings[ring], 0.08);
        st_pen_solid(cr, comb);
    }
    st_pen_dot(cr, 0.64, 0.51, 0.045, ST_INK);
    for (int bee = 0; bee < figure->stage; bee++) {
        st_pen_oval(cr, 0.88 - 0.15 * bee, bee == 1 ? 0.8 : 0.7, 0.028, 0.018);
        st_pen_solid(cr, figure->accent);
    }
}

void st_draw_flowers(cairo_t *cr, const StFigure *figure)
{
    static const double roots[][2] = {{0.5, 0.6}, {0.28, 0.8}, {0.7, 0.83}};
    for (int i = 0; i < 3; i++) {
        bool picked = i >= figure->stage;
        st_pen_enter(cr, roots[i][0], roots[i][1], 0.3 * st_luck(st_figure_seed(figure), i) - 0.15,
                     picked ? 0.5 : 1);
        st_pen_line(cr, 0, 0, 0, -0.3);
        st_pen_rod(cr, figure->color, 0.03);
        for (int side = -1; side <= 1; side += 2)
            st_pen_leaf(cr, 0, 0, 0.9 * side - G_PI_2, 0.22, 0.26);
        st_pen_solid(cr, figure->color);
        if (!picked) {
            st_pen_cloud(cr, 0, -0.33, 0.09, 5, 1);
            st_pen_solid(cr, figure->accent);
            st_pen_dot(cr, 0, -0.33, 0.028, st_shade(figure->accent, -0.4));
        }
        cairo_restore(cr);
    }
}
