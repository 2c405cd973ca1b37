#include "art/badges.h"

#include "art/pen.h"

#include <math.h>
#include <stdbool.h>

#define ALARM (st_color(0xd42a34))
#define WATER (st_color(0x3890e0))
#define GOLD (st_color(0xffd166))

static void drop(cairo_t *cr, StColor color)
{
    cairo_arc(cr, 0, 0.1, 0.21, -0.5, G_PI + 0.5);
    cairo_line_to(cr, 0, -0.34);
    st_pen_fill(cr, color);
}

/* Lines about the middle, from one distance to the other. */
static void spokes(cairo_t *cr, int count, double from, double to)
{
    for (int i = 0; i < count; i++) {
        double angle = 2 * G_PI * i / count;
        st_pen_line(cr, from * sin(angle), from * cos(angle), to * sin(angle), to * cos(angle));
    }
}

static void draw_trouble(cairo_t *cr, StProp badge)
{
    if (badge == ST_PROP_DOWNED) {
        cairo_rectangle(cr, -0.28, -0.09, 0.56, 0.18);
        cairo_rectangle(cr, -0.09, -0.28, 0.18, 0.56);
        st_pen_fill(cr, ST_PAPER);
    } else if (badge == ST_PROP_BLEEDING) {
        drop(cr, ALARM);
    } else if (badge == ST_PROP_SICK) {
        st_pen_dot(cr, 0, 0, 0.36, st_color(0x9cc848));
        st_pen_dot(cr, -0.14, -0.11, 0.06, ST_INK);
        st_pen_dot(cr, 0.14, -0.11, 0.06, ST_INK);
        for (int i = 0; i < 5; i++)
            cairo_line_to(cr, 0.1 * i - 0.2, i % 2 == 0 ? 0.17 : 0.09);
        st_pen_stroke(cr, ST_INK, 0.065);
    } else if (badge == ST_PROP_SULKING) {
        for (int i = -1; i <= 1; i++)
            st_pen_line(cr, 0.16 * i, 0.1, 0.16 * i - 0.04, 0.28);
        st_pen_stroke(cr, st_color(0x3878d0), 0.07);
        st_pen_oval(cr, 0, -0.04, 0.32, 0.13);
        st_pen_oval(cr, 0.02, -0.15, 0.18, 0.16);
        st_pen_fill(cr, st_color(0x4a5068));
    } else {
        for (int i = 0; i <= 40; i++)
            cairo_line_to(cr, 0.0078 * i * cos(0.3 * i), 0.0078 * i * sin(0.3 * i));
        st_pen_stroke(cr, st_color(0x7a44b0), 0.08);
    }
}

static void draw_emblem(cairo_t *cr, StProp badge)
{
    switch (badge) {
    case ST_PROP_COG:
        spokes(cr, 8, 0.2, 0.29);
        st_pen_oval(cr, 0, 0, 0.17, 0.17);
        st_pen_stroke(cr, GOLD, 0.13);
        break;
    case ST_PROP_UPGRADED:
        for (int i = 0; i < 2; i++) {
            st_pen_line(cr, -0.18, 0.22 * i - 0.04, 0, 0.22 * i - 0.22);
            cairo_line_to(cr, 0.18, 0.22 * i - 0.04);
        }
        st_pen_stroke(cr, st_color(0x8fdcff), 0.11);
        break;
    case ST_PROP_WAITING:
        st_pen_oval(cr, 0, 0, 0.4, 0.4);
        st_pen_stroke(cr, GOLD, 0.07);
        break;
    case ST_PROP_BROKEN:
        st_pen_line(cr, -0.19, 0.19, 0.08, -0.08);
        st_pen_oval(cr, 0.1, -0.1, 0.1, 0.1);
        st_pen_stroke(cr, ST_PAPER, 0.15);
        st_pen_line(cr, 0.1, -0.1, 0.24, -0.24);
        st_pen_stroke(cr, ALARM, 0.13);
        break;
    case ST_PROP_SWITCHED_OFF:
        cairo_rectangle(cr, -0.19, -0.2, 0.13, 0.4);
        cairo_rectangle(cr, 0.06, -0.2, 0.13, 0.4);
        st_pen_fill(cr, ST_INK);
        break;
    case ST_PROP_NO_FUEL:
    case ST_PROP_WARMING:
        st_pen_flame(cr, 0, 0.31, 0.68, st_color(0xff9020));
        break;
    case ST_PROP_NO_WATER:
    case ST_PROP_DRINKING:
        drop(cr, WATER);
        break;
    case ST_PROP_COLD:
        spokes(cr, 6, 0, 0.3);
        st_pen_stroke(cr, WATER, 0.09);
        break;
    case ST_PROP_HUNTED:
        spokes(cr, 4, 0.11, 0.34);
        st_pen_oval(cr, 0, 0, 0.23, 0.23);
        st_pen_stroke(cr, st_color(0xff8a76), 0.08);
        break;
    default:
        draw_trouble(cr, badge);
    }
}

void st_draw_badge(cairo_t *cr, StProp badge)
{
    bool alarming = badge == ST_PROP_DOWNED || badge == ST_PROP_BROKEN;
    bool dark = badge == ST_PROP_COG || badge == ST_PROP_UPGRADED || badge == ST_PROP_HUNTED;
    st_pen_oval(cr, 0, 0, 0.43, 0.43);
    st_pen_solid(cr, alarming ? ALARM : dark ? st_color(0x383440) : ST_PAPER);
    draw_emblem(cr, badge);
    if (badge == ST_PROP_NO_FUEL || badge == ST_PROP_NO_WATER) {
        st_pen_line(cr, -0.27, -0.27, 0.27, 0.27);
        st_pen_stroke(cr, ST_INK, 0.09);
    }
}
