#include "art/icon.h"

#include "art/look.h"
#include "art/shapes.h"

static void round_off(cairo_t *cr)
{
    st_pen_box(cr, 0, 0, 1, 1, 0.12);
    cairo_clip(cr);
}

/* Fits the footprint, and whatever overhangs it, into the unit square. */
static void draw_fitted(cairo_t *cr, StRegistry registry, const StFigure *figure)
{
    double overhang = st_shapes[figure->shape].family == ST_FAMILY_TREE ? 0.8 : 0;
    double side = MAX(figure->width, figure->height) + overhang;
    cairo_scale(cr, 1 / side, 1 / side);
    cairo_translate(cr, (side - figure->width) / 2, (side - figure->height + overhang) / 2);
    st_draw_row(cr, registry, figure, 0);
}

static cairo_surface_t *figure_icon(StFigure figure, StRegistry registry, int32_t pixels)
{
    cairo_t *cr = st_pen_begin(1, 1, pixels);
    switch (registry) {
    case ST_REGISTRY_THINGS:
        draw_fitted(cr, registry, &figure);
        break;
    case ST_REGISTRY_CREATURES:
        figure.pose = st_shapes[figure.shape].beast ? ST_POSE_EAST : ST_POSE_SOUTH;
        draw_fitted(cr, registry, &figure);
        break;
    case ST_REGISTRY_ITEMS:
        figure.stage = 1;
        st_draw_row(cr, registry, &figure, 0);
        break;
    default:
        figure.variant = 11; /* The one with the most on it. */
        round_off(cr);
        st_draw_row(cr, registry, &figure, 0);
    }
    return st_pen_finish(cr);
}

cairo_surface_t *st_icon_row(const StDefs *defs, StRowRef what, int32_t pixels)
{
    if (what.row == 0 || (int)what.registry >= ST_REGISTRY_DRAWN_COUNT)
        return st_pen_finish(st_pen_begin(1, 1, pixels));

    StFigure figure = st_row_figure(defs, what);
    if (what.registry == ST_REGISTRY_THINGS) {
        figure.width = st_defs_thing(defs, what.row)->width;
        figure.height = st_defs_thing(defs, what.row)->height;
        figure.gathered = st_defs_thing(defs, what.row)->gather != ST_GATHER_NONE;
    }
    return figure_icon(figure, what.registry, pixels);
}

cairo_surface_t *st_icon_cue(const StCue *cue, StRegistry registry, int32_t pixels)
{
    return figure_icon(st_figure(cue), registry, pixels);
}

cairo_surface_t *st_icon_pawn(const StDefs *defs, StRow creature, StKey key, int32_t pixels)
{
    cairo_t *cr = st_pen_begin(1, 1, pixels);
    StFigure figure = st_row_figure(defs, (StRowRef){ST_REGISTRY_CREATURES, creature});
    figure.variant = st_look_of_key(key);
    draw_fitted(cr, ST_REGISTRY_CREATURES, &figure);
    return st_pen_finish(cr);
}

cairo_surface_t *st_icon_mark(StMarkKind kind, int32_t pixels)
{
    cairo_t *cr = st_pen_begin(1, 1, pixels);
    cairo_translate(cr, -0.25, -0.25);
    cairo_scale(cr, 1.5, 1.5);
    st_draw_sign(cr, ST_SIGN_MARK, (int32_t)kind);
    return st_pen_finish(cr);
}

/* Overlays are translucent, so they are shown over a neutral ground. */
static cairo_surface_t *overlay_icon(StSign sign, int32_t index, int32_t pixels)
{
    cairo_t *cr = st_pen_begin(1, 1, pixels);
    round_off(cr);
    st_draw_sign(cr, sign, index);
    st_draw_sign(cr, sign, index);
    cairo_set_operator(cr, CAIRO_OPERATOR_DEST_OVER);
    st_pen_set(cr, st_color(0x8c8878));
    cairo_paint(cr);
    return st_pen_finish(cr);
}

cairo_surface_t *st_icon_hunt(int32_t pixels)
{
    cairo_t *cr = st_pen_begin(1, 1, pixels);
    st_draw_sign(cr, ST_SIGN_PROP, ST_PROP_HUNTED);
    return st_pen_finish(cr);
}

cairo_surface_t *st_icon_zone(StZoneKind kind, int32_t pixels)
{
    return overlay_icon(ST_SIGN_ZONE, (int32_t)kind * ST_JOIN_MASKS, pixels);
}

cairo_surface_t *st_icon_roof(int32_t pixels)
{
    return overlay_icon(ST_SIGN_ROOF, 0, pixels);
}

cairo_surface_t *st_icon_no_roof(int32_t pixels)
{
    return overlay_icon(ST_SIGN_NO_ROOF, 0, pixels);
}

cairo_surface_t *st_icon_fog(int32_t pixels)
{
    return overlay_icon(ST_SIGN_FOG, 0, pixels);
}
