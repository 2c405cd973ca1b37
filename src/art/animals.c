/* Livestock and game: one body in several builds, each with a head of its own. */
#include "art/shapes.h"

/* A head, about the origin. In profile it faces east. */
typedef struct {
    StColor coat, accent;
    bool profile, from_behind;
    bool asleep;
} Head;

typedef struct {
    double length, girth; /* Half of each. */
    double legs, neck;
    double tail; /* The radius of a pale scut, or 0 for a thin tail. */
    bool woolly, bristly;
    void (*draw_head)(cairo_t *cr, const Head *head);
} Build;

/* Ears and horns stand either side of the head, or in profile one behind the other. */
static void enter_side(cairo_t *cr, const Head *head, int side)
{
    st_pen_enter(cr, head->profile ? 0.01 - 0.035 * side : 0, 0, 0, 1);
    cairo_scale(cr, head->profile ? -1 : side, 1);
}

static void ears(cairo_t *cr, const Head *head, double angle, double length, StColor color)
{
    for (int side = -1; side <= 1; side += 2) {
        enter_side(cr, head, side);
        st_pen_leaf(cr, 0.045, -0.05, angle, length, 0.24);
        cairo_restore(cr);
        st_pen_solid(cr, st_shade(color, -0.08));
    }
}

static void face(cairo_t *cr, const Head *head, double radius, double snout, StColor color)
{
    if (head->profile) {
        st_pen_enter(cr, snout / 2, snout / 4, 0.4, 1);
        st_pen_oval(cr, 0, 0, radius + snout / 2, 0.85 * radius);
        cairo_restore(cr);
    } else {
        st_pen_oval(cr, 0, snout / 3, radius, radius + snout / 3);
    }
    st_pen_solid(cr, color);
    if (head->from_behind)
        return;
    st_pen_dot(cr, head->profile ? 0.75 * radius + snout : 0,
               head->profile ? 0.2 * radius + snout / 2 : 0.55 * radius + snout / 2, 0.024, ST_INK);
    for (int side = head->profile ? 1 : -1; side <= 1; side += 2)
        st_pen_oval(cr, 0.48 * radius * side, -0.01, 0.021, head->asleep ? 0.008 : 0.023);
    st_pen_fill(cr, color.green < 0.3 ? ST_PAPER : ST_INK);
}

static void goat_head(cairo_t *cr, const Head *head)
{
    for (int side = -1; side <= 1; side += 2) {
        enter_side(cr, head, side);
        st_pen_bow(cr, 0.03, -0.07, 0.15, -0.22, 0.3);
        cairo_restore(cr);
        st_pen_rod(cr, head->accent, 0.042);
    }
    ears(cr, head, 0.3, 0.15, head->coat);
    st_pen_leaf(cr, head->profile ? 0.09 : 0, 0.09, G_PI_2, 0.14, 0.25);
    st_pen_solid(cr, head->accent);
    face(cr, head, 0.1, 0.07, st_shade(head->coat, 0.12));
}

static void sheep_head(cairo_t *cr, const Head *head)
{
    ears(cr, head, 0.35, 0.15, head->accent);
    face(cr, head, 0.1, 0.05, head->accent);
    st_pen_cloud(cr, head->profile ? -0.02 : 0, -0.1, 0.085, 5, 3);
    st_pen_solid(cr, head->coat);
}

static void rabbit_head(cairo_t *cr, const Head *head)
{
    ears(cr, head, head->asleep ? -0.3 : -1.3, 0.27, head->coat);
    face(cr, head, 0.105, 0.01, head->coat);
    if (!head->from_behind)
        st_pen_dot(cr, head->profile ? 0.05 : 0, 0.085, 0.03, head->accent);
}

static void deer_head(cairo_t *cr, const Head *head)
{
    for (int side = -1; side <= 1; side += 2) {
        enter_side(cr, head, side);
        st_pen_bow(cr, 0.03, -0.06, 0.15, -0.23, -0.2);
        st_pen_line(cr, 0.08, -0.11, 0.04, -0.21);
        st_pen_line(cr, 0.12, -0.15, 0.21, -0.17);
        cairo_restore(cr);
    }
    st_pen_rod(cr, head->accent, 0.026);
    ears(cr, head, -0.15, 0.14, head->coat);
    face(cr, head, 0.085, 0.08, head->coat);
}

static void boar_head(cairo_t *cr, const Head *head)
{
    ears(cr, head, -0.95, 0.18, head->coat);
    face(cr, head, 0.145, 0.05, st_shade(head->coat, 0.06));
    if (head->from_behind)
        return;
    double x = head->profile ? 0.17 : 0;
    st_pen_oval(cr, x, 0.085, head->profile ? 0.035 : 0.065, 0.048);
    st_pen_solid(cr, st_color(0xc08878));
    for (int side = -1; side <= (head->profile ? -1 : 1); side += 2)
        st_pen_leaf(cr, x + 0.085 * side, 0.14, (head->profile ? 0.3 : 0.45 * side) - G_PI_2, 0.14,
                    0.18);
    st_pen_solid(cr, head->accent);
}

static const Build *build_of(StShape shape)
{
    static const Build builds[] = {
        {0.24, 0.135, 0.2, 0.17, .draw_head = goat_head},
        {0.3, 0.21, 0.1, 0.08, .woolly = true, .draw_head = sheep_head},
        {0.18, 0.135, 0.02, 0.1, 0.06, .draw_head = rabbit_head},
        {0.25, 0.125, 0.27, 0.23, 0.04, .draw_head = deer_head},
        {0.3, 0.19, 0.09, 0, .bristly = true, .draw_head = boar_head},
    };
    return &builds[shape - ST_SHAPE_GOAT];
}

static void draw_legs(cairo_t *cr, double half_span, double top, double stretch, StColor color)
{
    for (int end = -1; end <= 1; end += 2)
        st_pen_line(cr, end * half_span, top, end * (half_span + stretch), 0.91 - stretch / 2);
    st_pen_rod(cr, color, 0.055);
}

static void draw_barrel(cairo_t *cr, const Build *build, double y, double length, StColor coat)
{
    for (int i = -2; build->bristly && i <= 2; i++)
        st_pen_leaf(cr, 0.3 * length * i, y - 0.1, -1.9, build->girth - 0.012 * i * i, 0.3);
    if (build->bristly)
        st_pen_solid(cr, st_shade(coat, -0.3));
    cairo_save(cr);
    cairo_translate(cr, 0, y);
    cairo_scale(cr, length, build->girth);
    if (build->woolly)
        st_pen_cloud(cr, 0, 0, 1.1, 10, 2);
    else
        st_pen_oval(cr, 0, 0, 1, 1);
    cairo_restore(cr);
    st_pen_solid(cr, coat);
}

static void draw_tail(cairo_t *cr, const Build *build, double x, double y, const Head *head)
{
    if (build->tail > 0)
        st_pen_oval(cr, x, y, build->tail, build->tail);
    else
        st_pen_leaf(cr, x, y, head->profile ? -2.4 : G_PI_2, 0.11, 0.28);
    st_pen_solid(cr, build->tail > 0 ? head->accent : st_shade(head->coat, -0.12));
}

static void draw_head_at(cairo_t *cr, const Build *build, double x, double y, const Head *head)
{
    st_pen_enter(cr, x, y, 0, 1);
    build->draw_head(cr, head);
    cairo_restore(cr);
}

static void draw_side(cairo_t *cr, const Build *build, const Head *head, StPose pose, StColor legs)
{
    double y = 0.9 - 0.8 * build->girth - (head->asleep ? 0.02 : build->legs);
    double stretch = pose == ST_POSE_LEAPING ? 0.15 : 0;
    double x = 0.85 * build->length;
    double head_y = pose == ST_POSE_BITING ? 0.76 : y - (head->asleep ? 0.5 : 1) * build->neck;
    cairo_translate(cr, -0.05, 0);
    if (!head->asleep) {
        draw_legs(cr, 0.35 * build->length, y, stretch, st_shade(legs, -0.25));
        draw_legs(cr, 0.68 * build->length, y, stretch, legs);
    }
    draw_tail(cr, build, -0.95 * build->length, y - 0.03, head);
    st_pen_line(cr, x - 0.07, y, x, head_y);
    st_pen_rod(cr, head->coat, 0.11);
    draw_barrel(cr, build, y, build->length, head->coat);
    draw_head_at(cr, build, x, head_y, head);
}

void st_draw_animal(cairo_t *cr, const StFigure *figure)
{
    static const double coats[ST_BEAST_LOOKS] = {0, -0.14, 0.14};
    const Build *build = build_of(figure->shape);
    StPose pose = figure->pose;
    Head head = {st_shade(figure->color, coats[figure->variant % ST_BEAST_LOOKS]), figure->accent,
                 .profile = pose != ST_POSE_SOUTH && pose != ST_POSE_NORTH,
                 .from_behind = pose == ST_POSE_NORTH,
                 .asleep = pose == ST_POSE_LYING || pose == ST_POSE_IN_BED};
    StColor legs = build->woolly ? figure->accent : st_shade(head.coat, -0.1);
    st_pen_enter(cr, 0.5, 0, 0, 1);
    cairo_scale(cr, pose == ST_POSE_WEST ? -1 : 1, 1);
    if (head.profile) {
        draw_side(cr, build, &head, pose, legs);
    } else {
        double y = 0.9 - 0.8 * build->girth - build->legs;
        draw_legs(cr, 0.55 * build->girth, y, 0, legs);
        if (head.from_behind)
            draw_head_at(cr, build, 0, y - 0.1 - 0.5 * build->neck, &head);
        draw_barrel(cr, build, y, 1.1 * build->girth, head.coat);
        if (head.from_behind)
            draw_tail(cr, build, 0, y + 0.03, &head);
        else
            draw_head_at(cr, build, 0, y + 0.03 - 0.85 * build->neck, &head);
    }
    cairo_restore(cr);
}

/* Trussed to a pole by its feet. */
void st_draw_carcass(cairo_t *cr, const StFigure *figure)
{
    st_pen_shadow(cr, 0.5, 0.76, 0.48, 0.18);
    st_pen_line(cr, 0.08, 0.28, 0.92, 0.24);
    st_pen_rod(cr, ST_FIREWOOD, 0.05);
    for (int leg = 0; leg < 4; leg++)
        st_pen_line(cr, 0.24 + 0.12 * leg, 0.55, leg < 2 ? 0.3 : 0.56, 0.24);
    st_pen_rod(cr, st_shade(figure->color, -0.15), 0.055);
    st_pen_oval(cr, 0.43, 0.62, 0.28, 0.16);
    st_pen_solid(cr, figure->color);
    st_pen_oval(cr, 0.43, 0.54, 0.15, 0.05);
    st_pen_fill(cr, figure->accent);
    st_pen_leaf(cr, 0.66, 0.6, 0.7, 0.3, 0.36);
    st_pen_solid(cr, figure->color);
}
