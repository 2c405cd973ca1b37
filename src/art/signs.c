#include "art/signs.h"

#include "art/atlas.h"
#include "art/edges.h"
#include "art/effects.h"
#include "art/pen.h"
#include "art/stains.h"

enum {
    ZONE_KINDS = ST_ZONE_SLEEPING + 1,
};

int32_t st_sign_tile_count(StSign sign)
{
    static const int32_t counts[ST_SIGN_COUNT] = {
        [ST_SIGN_EMPTY] = 1,
        [ST_SIGN_BARE] = 1,
        [ST_SIGN_VEIL] = 1,
        [ST_SIGN_ZONE] = ZONE_KINDS * ST_JOIN_MASKS,
        [ST_SIGN_ROOF] = ST_JOIN_MASKS,
        [ST_SIGN_NO_ROOF] = ST_JOIN_MASKS,
        [ST_SIGN_FOG] = ST_JOIN_MASKS,
        [ST_SIGN_HIGHLIGHT] = ST_HIGHLIGHT_COUNT * ST_JOIN_MASKS,
        [ST_SIGN_SHADE] = ST_SHADE_MASKS,
        [ST_SIGN_EDGE] = ST_EDGE_TILES,
        [ST_SIGN_SNOW] = ST_SNOW_TILES,
        [ST_SIGN_DIRT] = ST_STAIN_TILES,
        [ST_SIGN_BLOOD] = ST_STAIN_TILES,
        [ST_SIGN_MARK] = ST_MARK_KIND_COUNT,
        [ST_SIGN_PROP] = ST_PROP_COUNT,
        [ST_SIGN_DIGIT] = 10,
    };
    return counts[sign];
}

StWash st_sign_wash(StSign sign, int32_t kind)
{
    static const StWash zones[ZONE_KINDS] = {
        [ST_ZONE_STOCKPILE] = {0xffd98a, 0.17},
        [ST_ZONE_GROWING] = {0xc4f088, 0.1},
        [ST_ZONE_SLEEPING] = {0xb49cf5, 0.26},
    };
    static const StWash highlights[ST_HIGHLIGHT_COUNT] = {
        [ST_HIGHLIGHT_SELECTED] = {0x78b8ff, 0.28},
        [ST_HIGHLIGHT_OUTLINED] = {0xffffff, 0.06},
        [ST_HIGHLIGHT_ALLOWED] = {0xe2ffd8, 0.24},
        [ST_HIGHLIGHT_REFUSED] = {0xff4a3c, 0.36},
    };
    switch (sign) {
    case ST_SIGN_ZONE:
        return zones[kind];
    case ST_SIGN_HIGHLIGHT:
        return highlights[kind];
    case ST_SIGN_ROOF:
        return (StWash){0x2c1c3c, 0.11};
    case ST_SIGN_NO_ROOF:
        return (StWash){0x9fe4ff, 0.18};
    default:
        return (StWash){0x161a26, 0.78};
    }
}

/* Along the sides that join nothing. */
static void border(cairo_t *cr, unsigned joins, StColor color, double width)
{
    const double sides[4][4] = {
        {0, 0, 1, width}, {1 - width, 0, width, 1}, {0, 1 - width, 1, width}, {0, 0, width, 1}};
    for (int side = 0; side < 4; side++) {
        if (!(joins & 1U << side))
            cairo_rectangle(cr, sides[side][0], sides[side][1], sides[side][2], sides[side][3]);
    }
    st_pen_fill(cr, color);
}

static void hatch(cairo_t *cr, double slant, StColor color, double width)
{
    for (int stripe = -2; stripe <= 4; stripe++)
        st_pen_line(cr, stripe / 2.0 - slant, -0.5, stripe / 2.0 + slant, 1.5);
    st_pen_stroke(cr, color, width);
}

static void draw_overlay(cairo_t *cr, StSign sign, int32_t kind, unsigned joins)
{
    StWash wash = st_sign_wash(sign, kind);
    StColor color = st_color(wash.color);
    st_pen_set(cr, st_fade(color, wash.alpha));
    cairo_paint(cr);

    if (sign == ST_SIGN_FOG) {
        cairo_set_operator(cr, CAIRO_OPERATOR_DEST_OUT);
        for (int band = 1; band <= 8; band++)
            border(cr, joins, st_fade(color, 0.14), band / 32.0);
        return;
    }
    if (sign == ST_SIGN_ROOF) {
        hatch(cr, -1, st_fade(color, 0.05), 0.06);
        border(cr, joins, st_fade(color, 0.25), 1 / 32.0);
        return;
    }
    if (sign == ST_SIGN_NO_ROOF || (sign == ST_SIGN_HIGHLIGHT && kind == ST_HIGHLIGHT_REFUSED))
        hatch(cr, 1, st_fade(color, 0.5), 0.06);
    if (sign == ST_SIGN_ZONE && kind == ST_ZONE_GROWING) {
        cairo_rectangle(cr, 0, 0.25, 1, 1 / 16.0);
        cairo_rectangle(cr, 0, 0.75, 1, 1 / 16.0);
        st_pen_fill(cr, st_fade(st_color(0x4a3420), 0.2));
    } else if (sign == ST_SIGN_ZONE) {
        border(cr, ST_JOIN_EAST | ST_JOIN_SOUTH, st_fade(color, 0.16), 1 / 32.0);
    }
    border(cr, joins, st_fade(ST_INK, 0.14), 3 / 32.0);
    border(cr, joins, st_fade(color, 0.85), 2 / 32.0);
}

/* Held at the origin, with its head up. */
static void draw_tool(cairo_t *cr, StProp tool)
{
    st_pen_line(cr, 0, 0.08, 0, tool == ST_PROP_SICKLE ? -0.1 : -0.38);
    st_pen_rod(cr, st_color(0xb9854c), 0.055);
    if (tool == ST_PROP_BROOM) {
        ST_PEN_POLYGON(cr, -0.04, -0.24, 0.04, -0.24, 0.13, -0.46, -0.13, -0.46);
    } else if (tool == ST_PROP_LADLE) {
        st_pen_oval(cr, 0, -0.36, 0.07, 0.085);
    } else if (tool == ST_PROP_HAMMER) {
        st_pen_box(cr, -0.13, -0.42, 0.27, 0.14, 0.025);
    } else if (tool == ST_PROP_AXE) {
        ST_PEN_POLYGON(cr, -0.05, -0.38, 0.05, -0.38, 0.17, -0.44, 0.2, -0.32, 0.17, -0.2, 0.05,
                       -0.27, -0.05, -0.27);
    } else if (tool == ST_PROP_PICK) {
        cairo_move_to(cr, -0.24, -0.27);
        cairo_curve_to(cr, -0.12, -0.47, 0.12, -0.47, 0.24, -0.27);
        cairo_curve_to(cr, 0.1, -0.35, -0.1, -0.35, -0.24, -0.27);
    } else {
        cairo_move_to(cr, 0, -0.1);
        cairo_curve_to(cr, -0.28, -0.22, -0.08, -0.58, 0.2, -0.36);
        cairo_curve_to(cr, -0.02, -0.43, -0.14, -0.24, 0.03, -0.12);
    }
    st_pen_solid(cr, st_color(tool >= ST_PROP_BROOM ? 0xdcbb6c : 0xd4dae0));
}

static void draw_cross(cairo_t *cr, double reach, double width)
{
    st_pen_line(cr, -reach, -reach, reach, reach);
    st_pen_line(cr, reach, -reach, -reach, reach);
    st_pen_rod(cr, st_color(0xff6a55), width);
}

static void draw_mark(cairo_t *cr, StMarkKind kind)
{
    static const struct {
        uint32_t color;
        StProp tool;
    } marks[ST_MARK_KIND_COUNT] = {
        [ST_MARK_BUILD] = {0x7cc4ff, ST_PROP_HAMMER},   [ST_MARK_DECONSTRUCT] = {0xff8a76},
        [ST_MARK_MINE] = {0xffd166, ST_PROP_PICK},      [ST_MARK_CHOP] = {0xffa85c, ST_PROP_AXE},
        [ST_MARK_HARVEST] = {0xc8f08a, ST_PROP_SICKLE},
    };
    st_pen_dot(cr, 0, 0, 0.32, st_fade(ST_INK, 0.62));
    st_pen_oval(cr, 0, 0, 0.3, 0.3);
    st_pen_stroke(cr, st_color(marks[kind].color), 0.045);
    if (kind == ST_MARK_DECONSTRUCT) {
        draw_cross(cr, 0.11, 0.075);
        return;
    }
    st_pen_enter(cr, -0.08, 0.11, 0.55, 0.8);
    draw_tool(cr, marks[kind].tool);
    cairo_restore(cr);
}

static void draw_prop(cairo_t *cr, StProp prop)
{
    StColor white = st_color(0xffffff);
    switch (prop) {
    case ST_PROP_SOLID:
        st_pen_set(cr, white);
        cairo_paint(cr);
        break;
    case ST_PROP_DOT:
        st_pen_dot(cr, 0, 0, 0.42, ST_INK);
        st_pen_dot(cr, 0, 0, 0.32, white);
        break;
    case ST_PROP_CORNER:
        st_pen_line(cr, 0.24, 0, 0, 0);
        cairo_line_to(cr, 0, 0.24);
        st_pen_rod(cr, white, 0.075);
        break;
    case ST_PROP_GLOW:
        for (int ring = 1; ring <= 4; ring++)
            st_pen_haze(cr, 0, 0, ring / 8.0, ring / 8.0, st_fade(white, 0.4));
        break;
    case ST_PROP_SHADOW:
        st_pen_shadow(cr, 0, 0, 0.4, 0.19);
        break;
    case ST_PROP_FOOT:
        st_pen_box(cr, -0.055, -0.1, 0.11, 0.17, 0.045);
        st_pen_solid(cr, white);
        break;
    case ST_PROP_SLEEP:
        st_pen_line(cr, -0.08, -0.09, 0.08, -0.09);
        cairo_line_to(cr, -0.08, 0.09);
        cairo_line_to(cr, 0.08, 0.09);
        st_pen_rod(cr, st_color(0xe4ecff), 0.055);
        break;
    case ST_PROP_FORBIDDEN:
        draw_cross(cr, 0.09, 0.07);
        break;
    case ST_PROP_HAMMER:
    case ST_PROP_PICK:
    case ST_PROP_AXE:
    case ST_PROP_SICKLE:
    case ST_PROP_BROOM:
    case ST_PROP_LADLE:
        draw_tool(cr, prop);
        break;
    default:
        st_draw_effect(cr, prop);
    }
}

/* Strokes rather than a font, so that pictures are the same on every machine. Each digit is a line
 * through points of a grid 5 wide and 9 high, written as column and row. */
static void draw_digit(cairo_t *cr, int32_t digit)
{
    static const char *const strokes[] = {
        "10 30 42 46 38 18 06 02 10",
        "12 30 38",
        "01 10 30 41 43 08 48",
        "01 10 30 41 43 24 45 47 38 18 07",
        "38 30 06 46",
        "40 10 04 33 45 47 38 18 07",
        "30 11 04 07 18 38 47 45 34 14 05",
        "00 40 18",
        "14 03 01 10 30 41 43 34 14 05 07 18 38 47 45 34",
        "18 37 44 41 30 10 01 03 14 34 43",
    };
    size_t length = strlen(strokes[digit]);
    for (size_t i = 0; i < length; i += 3)
        cairo_line_to(cr, (strokes[digit][i] - '2') * 0.029, (strokes[digit][i + 1] - '4') * 0.027);
    st_pen_set(cr, st_fade(ST_INK, 0.9));
    cairo_set_line_width(cr, 0.125);
    cairo_stroke_preserve(cr);
    st_pen_stroke(cr, st_color(0xffffff), 0.048);
}

void st_draw_sign(cairo_t *cr, StSign sign, int32_t index)
{
    cairo_save(cr);
    if (sign >= ST_SIGN_MARK)
        cairo_translate(cr, 0.5, 0.5);
    switch (sign) {
    case ST_SIGN_EMPTY:
        break;
    case ST_SIGN_BARE:
        st_pen_set(cr, st_color(ST_BARE_COLOR));
        cairo_paint(cr);
        cairo_rectangle(cr, 0, 0, 0.5, 0.5);
        cairo_rectangle(cr, 0.5, 0.5, 0.5, 0.5);
        st_pen_fill(cr, st_fade(ST_PAPER, 0.04));
        break;
    case ST_SIGN_VEIL:
        st_pen_set(cr, st_fade(st_color(ST_BARE_COLOR), ST_VEIL_ALPHA));
        cairo_paint(cr);
        break;
    case ST_SIGN_SHADE:
        st_draw_shade(cairo_get_target(cr), (unsigned)index);
        break;
    case ST_SIGN_EDGE:
        st_draw_edge(cairo_get_target(cr), index);
        break;
    case ST_SIGN_SNOW:
        st_draw_snow(cr, index);
        break;
    case ST_SIGN_DIRT:
        st_draw_dirt(cr, index);
        break;
    case ST_SIGN_BLOOD:
        st_draw_blood(cr, index);
        break;
    case ST_SIGN_MARK:
        draw_mark(cr, (StMarkKind)index);
        break;
    case ST_SIGN_PROP:
        draw_prop(cr, (StProp)index);
        break;
    case ST_SIGN_DIGIT:
        draw_digit(cr, index);
        break;
    default:
        draw_overlay(cr, sign, index / ST_JOIN_MASKS, (unsigned)index % ST_JOIN_MASKS);
    }
    cairo_restore(cr);
}
