/* People and animals. Look 0 has the cue's colours, and the others vary from them. */
#include "art/shapes.h"

typedef enum {
    HAIR_SHORT,
    HAIR_LONG,
    HAIR_BUN,
    HAIR_BEARD,
    HAIR_CURLS,
    HAIR_HAT,
    HAIR_STYLE_COUNT,
    HAIR_HOOD, /* A raider's, and nobody's by chance. */
} HairStyle;

typedef struct {
    StColor shirt, skin, hair;
    HairStyle style;
    StPose pose;
} Person;

static Person choose_person(const StFigure *figure)
{
    /* The lengths share no factor, so the combinations don't repeat. */
    static const uint32_t dyes[] = {0xc8503c, 0xe6b33c, 0x8a58b0, 0x2aa39a, 0xe07c30, 0xd9668f,
                                    0xeee4cf, 0x3550a8, 0x7a2f42, 0x58b0e0, 0x44485a};
    static const uint32_t hairs[] = {0x5a3822, 0xe0b455, 0x2a2226, 0xb4502a,
                                     0x3c2a20, 0xc9c5c0, 0x8a5a30};
    static const double tans[] = {0, 0.12, 0.62, 0.3, 0.85};
    size_t look = (size_t)figure->variant;
    StColor dye = st_color(dyes[look % G_N_ELEMENTS(dyes)]);
    bool raids = figure->shape == ST_SHAPE_RAIDER;
    return (Person){
        .shirt = st_color_mix(figure->color, dye, look == 0 || raids ? 0 : 0.85),
        .skin = st_color_mix(figure->accent, st_color(0x6e4228), tans[look % G_N_ELEMENTS(tans)]),
        .hair = raids ? st_color(0x35303a) : st_color(hairs[look % G_N_ELEMENTS(hairs)]),
        .style = raids ? HAIR_HOOD : (HairStyle)(look % HAIR_STYLE_COUNT),
        .pose = figure->pose,
    };
}

static bool lying(StPose pose)
{
    return pose == ST_POSE_LYING || pose == ST_POSE_IN_BED;
}

static bool in_profile(StPose pose)
{
    return pose == ST_POSE_WEST || pose == ST_POSE_EAST || pose >= ST_POSE_LEAPING;
}

/* Profiles are drawn facing east, about x = 0. */
static void face_the_way(cairo_t *cr, StPose pose)
{
    st_pen_enter(cr, 0.5, 0, 0, 1);
    if (pose == ST_POSE_WEST)
        cairo_scale(cr, -1, 1);
}

static void draw_arm(cairo_t *cr, const Person *person, double shoulder_x, double hand_x)
{
    st_pen_line(cr, shoulder_x, 0.63, hand_x, 0.76);
    st_pen_rod(cr, st_shade(person->shirt, -0.1), 0.1);
    st_pen_oval(cr, hand_x, 0.81, 0.045, 0.045);
    st_pen_solid(cr, person->skin);
}

static void draw_trunk(cairo_t *cr, const Person *person)
{
    double half = in_profile(person->pose) ? 0.16 : 0.2;
    for (int side = -1; !in_profile(person->pose) && side <= 1; side += 2)
        draw_arm(cr, person, 0.19 * side, 0.255 * side);
    cairo_move_to(cr, -half, 0.91);
    cairo_curve_to(cr, -half, 0.62, -half - 0.02, 0.5, 0, 0.5);
    cairo_curve_to(cr, half + 0.02, 0.5, half, 0.62, half, 0.91);
    cairo_curve_to(cr, 0.1, 0.96, -0.1, 0.96, -half, 0.91);
    st_pen_solid(cr, person->shirt);
    st_pen_bow(cr, 0.02 - half, 0.8, half - 0.02, 0.8, -0.07);
    st_pen_stroke(cr, st_color(0x4a3020), 0.045);
    if (in_profile(person->pose))
        draw_arm(cr, person, -0.02, 0.01);
    else if (person->pose != ST_POSE_NORTH)
        st_pen_dot(cr, 0, 0.82, 0.028, st_color(0xe8c468));
}

static void draw_hair_behind(cairo_t *cr, const Person *person)
{
    double back = in_profile(person->pose) ? -0.07 : 0;
    for (int side = -1; person->style == HAIR_HOOD && side <= 1; side += 2) {
        st_pen_leaf(cr, 0.15 * side, 0.25, 0.6 * side - G_PI_2, 0.24, 0.22);
        st_pen_solid(cr, ST_LINEN);
    }
    if (person->style == HAIR_LONG || person->style == HAIR_HOOD)
        st_pen_box(cr, -0.235, 0.18, 0.47 + 3 * back, 0.46, 0.11);
    else if (person->style == HAIR_BUN)
        st_pen_oval(cr, 2 * back, 0.12, 0.09, 0.08);
    else if (person->style == HAIR_CURLS)
        st_pen_cloud(cr, back / 2, 0.3, 0.28, 9, 1);
    else
        return;
    st_pen_solid(cr, person->hair);
}

static void draw_face(cairo_t *cr, const Person *person)
{
    double middle = in_profile(person->pose) ? 0.05 : 0;
    if (person->style == HAIR_BEARD) {
        st_pen_oval(cr, 1.6 * middle, 0.53, 0.16 - middle, 0.075);
        st_pen_fill(cr, person->hair);
    }
    for (int side = in_profile(person->pose) ? 1 : -1; side <= 1; side += 2) {
        double x = middle / 2 + 0.085 * side;
        st_pen_oval(cr, x + 0.04 * side - middle, 0.455, 0.036, 0.022);
        st_pen_fill(cr, st_fade(st_color(0xe0604c), 0.3));
        if (lying(person->pose)) {
            st_pen_bow(cr, x - 0.035, 0.39, x + 0.035, 0.39, -0.3);
            st_pen_stroke(cr, ST_INK, 0.022);
        } else {
            st_pen_oval(cr, x, 0.39, 0.025, 0.036);
            st_pen_fill(cr, ST_INK);
        }
    }
    if (person->style == HAIR_HOOD) {
        ST_PEN_POLYGON(cr, 2 * middle - 0.19, 0.46, 0.19, 0.46, 0.15, 0.54, middle, 0.64,
                       2 * middle - 0.15, 0.54);
        st_pen_solid(cr, st_shade(person->shirt, 0.1));
    }
}

static void draw_hair(cairo_t *cr, const Person *person)
{
    if (person->pose == ST_POSE_NORTH) {
        st_pen_oval(cr, 0, 0.335, 0.21, 0.195);
    } else if (in_profile(person->pose)) {
        cairo_arc(cr, 0, 0.34, 0.212, 2.1, 2 * G_PI - 0.3);
        cairo_curve_to(cr, 0.1, 0.31, 0.02, 0.27, -0.02, 0.32);
        cairo_curve_to(cr, -0.05, 0.38, -0.04, 0.46, -0.1, 0.52);
    } else {
        cairo_arc(cr, 0, 0.34, 0.212, G_PI - 0.2, 2 * G_PI + 0.2);
        cairo_curve_to(cr, 0.15, 0.32, 0.12, 0.29, 0.08, 0.25);
        cairo_curve_to(cr, 0, 0.32, -0.14, 0.28, -0.207, 0.38);
    }
    st_pen_fill(cr, person->hair);
    st_pen_bow(cr, -0.13, 0.22, 0, 0.17, 0.15);
    st_pen_stroke(cr, st_shade(person->hair, 0.25), 0.03);
    if (person->style == HAIR_HAT && person->pose < ST_POSE_LYING) {
        StColor straw = st_color(0xdcbb6c);
        st_pen_oval(cr, 0, 0.23, 0.3, 0.08);
        st_pen_solid(cr, straw);
        st_pen_box(cr, -0.15, 0.06, 0.3, 0.17, 0.07);
        st_pen_solid(cr, straw);
        st_pen_bow(cr, -0.135, 0.195, 0.135, 0.195, -0.08);
        st_pen_stroke(cr, person->shirt, 0.04);
    }
}

void st_draw_person(cairo_t *cr, const StFigure *figure)
{
    Person person = choose_person(figure);
    face_the_way(cr, figure->pose);
    if (figure->pose != ST_POSE_NORTH)
        draw_hair_behind(cr, &person);
    if (figure->pose != ST_POSE_IN_BED)
        draw_trunk(cr, &person);
    st_pen_oval(cr, 0, 0.35, 0.208, 0.205);
    st_pen_solid(cr, person.skin);
    if (figure->pose == ST_POSE_NORTH)
        draw_hair_behind(cr, &person);
    else
        draw_face(cr, &person);
    draw_hair(cr, &person);
    cairo_restore(cr);
}

static void draw_tail(cairo_t *cr, double x, double y, double angle, StColor fur)
{
    st_pen_leaf(cr, x, y, angle, 0.27, 0.27);
    st_pen_solid(cr, st_shade(fur, -0.12));
}

static void draw_beast_head(cairo_t *cr, const StFigure *figure, StColor fur)
{
    for (int side = -1; side <= 1; side += 2)
        ST_PEN_POLYGON(cr, 0.02 * side, -0.08, 0.13 * side, -0.23, 0.15 * side, -0.03);
    st_pen_solid(cr, st_shade(fur, -0.15));
    st_pen_oval(cr, 0, 0, 0.16, 0.135);
    st_pen_solid(cr, fur);
    if (figure->pose == ST_POSE_NORTH)
        return;
    bool profile = in_profile(figure->pose);
    if (figure->pose == ST_POSE_BITING) {
        st_pen_line(cr, 0.05, 0.09, 0.18, 0.19);
        st_pen_rod(cr, figure->accent, 0.055);
        ST_PEN_POLYGON(cr, 0.04, 0.06, 0.21, 0.07, 0.18, 0.165);
        st_pen_fill(cr, st_color(0x9c2430));
        ST_PEN_POLYGON(cr, 0.16, 0.08, 0.22, 0.07, 0.2, 0.15);
        st_pen_fill(cr, ST_PAPER);
    }
    st_pen_oval(cr, profile ? 0.13 : 0, profile ? 0.04 : 0.08, profile ? 0.1 : 0.07, 0.058);
    st_pen_solid(cr, figure->accent);
    st_pen_dot(cr, profile ? 0.215 : 0, profile ? 0.015 : 0.065, 0.03, ST_INK);
    for (int side = profile ? 1 : -1; side <= 1; side += 2) {
        st_pen_oval(cr, 0.07 * side, -0.035, 0.026, lying(figure->pose) ? 0.008 : 0.024);
        st_pen_fill(cr, ST_INK);
    }
}

/* `stretch` swings the front leg forward and the hind one back. */
static void draw_beast_legs(cairo_t *cr, double half_span, double stretch, StColor fur)
{
    for (int end = -1; end <= 1; end += 2)
        st_pen_line(cr, end * half_span, 0.68, end * (half_span + stretch), 0.91 - stretch / 2);
    st_pen_rod(cr, fur, 0.075);
}

void st_draw_beast(cairo_t *cr, const StFigure *figure)
{
    static const double coats[ST_BEAST_LOOKS] = {0, -0.25, 0.2};
    StColor fur = st_shade(figure->color, coats[figure->variant % ST_BEAST_LOOKS]);
    double head_x = 0;
    double head_y = 0.52;
    face_the_way(cr, figure->pose);
    if (lying(figure->pose)) {
        st_pen_oval(cr, -0.04, 0.7, 0.32, 0.21);
        st_pen_solid(cr, fur);
        draw_tail(cr, -0.28, 0.83, 0.15, fur);
        head_x = 0.19;
        head_y = 0.77;
    } else if (in_profile(figure->pose)) {
        double stretch = figure->pose >= ST_POSE_LEAPING ? 0.18 : 0;
        draw_tail(cr, -0.21, 0.57, 2.5 + 5 * stretch, fur);
        draw_beast_legs(cr, 0.1, stretch, st_shade(fur, -0.25));
        draw_beast_legs(cr, 0.19, stretch, fur);
        st_pen_oval(cr, -0.01, 0.62, 0.28, 0.15);
        st_pen_solid(cr, fur);
        st_pen_oval(cr, 0.1, 0.69, 0.13, 0.06);
        st_pen_fill(cr, st_fade(figure->accent, 0.7));
        head_x = 0.22;
        head_y = 0.47 + 0.3 * stretch;
    } else {
        if (figure->pose == ST_POSE_SOUTH)
            draw_tail(cr, 0, 0.42, -1.2, fur);
        draw_beast_legs(cr, 0.09, 0, fur);
        st_pen_oval(cr, 0, 0.58, 0.17, 0.23);
        st_pen_solid(cr, fur);
        if (figure->pose == ST_POSE_NORTH) {
            draw_tail(cr, 0, 0.66, 1.4, fur);
            head_y = 0.36;
        }
    }
    cairo_translate(cr, head_x, head_y);
    draw_beast_head(cr, figure, fur);
    cairo_restore(cr);
}
