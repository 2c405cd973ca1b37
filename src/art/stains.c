#include "art/stains.h"

#include "art/atlas.h"
#include "art/pen.h"

#include <math.h>

/* How far in from a side that joins nothing the snow begins. It is the same at both ends, so that
 * neighbours meet. */
static double snow_line(double along, int side)
{
    return 0.07 + 0.035 * sin(2 * G_PI * along) * (side % 2 == 0 ? 1 : -1) +
           0.018 * sin(6 * G_PI * along);
}

/* How far a point is inside the snow, with its outer corners rounded. */
static double snow_inset(double x, double y, unsigned joins)
{
    static const double rounding = 0.3;
    const double from_side[4] = {y, 1 - x, 1 - y, x};
    double outside[2] = {0, 0};
    for (int side = 0; side < 4; side++) {
        if (joins & 1U << side)
            continue;
        double inset = from_side[side] - snow_line(side % 2 == 0 ? x : y, side);
        outside[side % 2] = MAX(outside[side % 2], rounding - inset);
    }
    return rounding - sqrt(outside[0] * outside[0] + outside[1] * outside[1]);
}

static void trim_snow(cairo_surface_t *tile, unsigned joins)
{
    int32_t side = cairo_image_surface_get_width(tile);
    cairo_surface_flush(tile);
    for (int32_t y = 0; y < side; y++) {
        uint8_t *bytes = (uint8_t *)st_image_line(tile, y);
        for (int32_t x = 0; x < side; x++) {
            double kept = snow_inset((x + 0.5) / side, (y + 0.5) / side, joins) * 14 + 0.5;
            for (int channel = 0; kept < 1 && channel < 4; channel++)
                bytes[4 * x + channel] = (uint8_t)(bytes[4 * x + channel] * MAX(kept, 0));
        }
    }
    cairo_surface_mark_dirty(tile);
}

void st_draw_snow(cairo_t *cr, int32_t index)
{
    static const double cover[ST_STAIN_LEVELS] = {0.62, 0.8, 0.92};
    int32_t form = index % ST_SNOW_FORMS;
    uint64_t seed = st_hash_mix(11, (uint64_t)form);
    StColor snow = st_color(ST_SNOW_COLOR);
    st_pen_set(cr, st_fade(snow, cover[index / ST_SNOW_FORMS]));
    cairo_paint(cr);
    for (int i = 0; i < 2; i++) {
        StSpot drift = st_scatter(seed, i, 0.26);
        double reach = 0.14 + 0.12 * drift.size;
        st_pen_haze(cr, drift.x, drift.y + 0.05, reach, 0.09, st_fade(st_color(0xa9bcdc), 0.25));
        st_pen_haze(cr, drift.x, drift.y - 0.02, reach, 0.09, st_fade(st_color(0xffffff), 0.5));
    }
    for (int i = 0; i < 4; i++) {
        StSpot glint = st_scatter(seed + 7, i, 0.05);
        st_pen_dot(cr, glint.x, glint.y, 0.012 + 0.012 * glint.size, st_color(0xffffff));
    }
    if (form < ST_JOIN_MASKS - 1)
        trim_snow(cairo_get_target(cr), (unsigned)form);
}

void st_draw_dirt(cairo_t *cr, int32_t index)
{
    int32_t level = index / ST_STAIN_VARIANTS + 1;
    uint64_t seed = st_hash_mix(12, (uint64_t)(index % ST_STAIN_VARIANTS));
    StColor mud = st_color(0x43301c);
    for (int i = 0; i < 2 * level; i++) {
        StSpot smear = st_scatter(seed, i, 0.26);
        st_pen_haze(cr, smear.x, smear.y, 0.16 + 0.1 * smear.size, 0.14 + 0.1 * smear.turn,
                    st_fade(mud, 0.02 + 0.12 * level));
    }
    for (int i = 0; i < 5 * level - 3; i++) {
        StSpot crumb = st_scatter(seed + 5, i, 0.08);
        st_pen_stone(cr, crumb.x, crumb.y, 0.018 + 0.03 * crumb.size, seed + (uint64_t)i);
    }
    st_pen_fill(cr, st_fade(mud, 0.2 + 0.12 * level));
}

void st_draw_blood(cairo_t *cr, int32_t index)
{
    int32_t level = index / ST_STAIN_VARIANTS + 1;
    uint64_t seed = st_hash_mix(13, (uint64_t)(index % ST_STAIN_VARIANTS));
    StColor blood = st_fade(st_color(0x8c1620), 0.85);
    StSpot pool = st_scatter(seed, 0, 0.4);
    st_pen_cloud(cr, pool.x, pool.y, 0.02 + 0.09 * level, 6, seed);
    for (int i = 0; i < 2 + 2 * level; i++) {
        StSpot drop = st_scatter(seed + 5, i, 0.12);
        st_pen_oval(cr, drop.x, drop.y, 0.02 + 0.035 * drop.size, 0.02 + 0.025 * drop.size);
    }
    st_pen_fill(cr, blood);
}
