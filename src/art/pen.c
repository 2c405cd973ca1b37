#include "art/pen.h"

#include "base/hash.h"

#include <math.h>

StColor st_color(uint32_t rgb)
{
    return (StColor){(rgb >> 16 & 0xff) / 255.0, (rgb >> 8 & 0xff) / 255.0, (rgb & 0xff) / 255.0,
                     1};
}

StColor st_color_mix(StColor from, StColor to, double share)
{
    return (StColor){from.red + (to.red - from.red) * share,
                     from.green + (to.green - from.green) * share,
                     from.blue + (to.blue - from.blue) * share, from.alpha};
}

StColor st_shade(StColor color, double amount)
{
    return st_color_mix(color, st_color(amount > 0 ? 0xfff6d2 : 0x14101e), fabs(amount));
}

StColor st_fade(StColor color, double alpha)
{
    color.alpha *= alpha;
    return color;
}

double st_luck(uint64_t seed, int64_t index)
{
    return (double)(st_hash_mix(seed, (uint64_t)index) >> 40) / (double)(1 << 24);
}

StSpot st_scatter(uint64_t seed, int index, double margin)
{
    /* Steps by the inverse powers of the plastic number never bunch up. */
    double x = fmod(st_luck(seed, -1) + 0.7548777 * index + 0.1 * st_luck(seed + 1, index), 1);
    double y = fmod(st_luck(seed, -2) + 0.5698403 * index + 0.1 * st_luck(seed + 2, index), 1);
    double span = 1 - 2 * margin;
    return (StSpot){margin + x * span, margin + y * span, st_luck(seed + 3, index),
                    st_luck(seed + 4, index)};
}

void st_pen_oval(cairo_t *cr, double x, double y, double x_radius, double y_radius)
{
    cairo_save(cr);
    cairo_translate(cr, x, y);
    cairo_scale(cr, x_radius, y_radius);
    cairo_new_sub_path(cr);
    cairo_arc(cr, 0, 0, 1, 0, 2 * G_PI);
    cairo_close_path(cr);
    cairo_restore(cr);
}

void st_pen_box(cairo_t *cr, double x, double y, double width, double height, double radius)
{
    cairo_new_sub_path(cr);
    cairo_arc(cr, x + width - radius, y + radius, radius, -G_PI_2, 0);
    cairo_arc(cr, x + width - radius, y + height - radius, radius, 0, G_PI_2);
    cairo_arc(cr, x + radius, y + height - radius, radius, G_PI_2, G_PI);
    cairo_arc(cr, x + radius, y + radius, radius, G_PI, 3 * G_PI_2);
    cairo_close_path(cr);
}

void st_pen_line(cairo_t *cr, double x0, double y0, double x1, double y1)
{
    cairo_move_to(cr, x0, y0);
    cairo_line_to(cr, x1, y1);
}

static void bow_to(cairo_t *cr, double x1, double y1, double bend)
{
    double x0 = 0;
    double y0 = 0;
    cairo_get_current_point(cr, &x0, &y0);
    double dx = x1 - x0;
    double dy = y1 - y0;
    cairo_curve_to(cr, x0 + dx * 0.2 + dy * bend, y0 + dy * 0.2 - dx * bend,
                   x0 + dx * 0.8 + dy * bend, y0 + dy * 0.8 - dx * bend, x1, y1);
}

void st_pen_bow(cairo_t *cr, double x0, double y0, double x1, double y1, double bend)
{
    cairo_move_to(cr, x0, y0);
    bow_to(cr, x1, y1, bend);
}

void st_pen_leaf(cairo_t *cr, double x, double y, double angle, double length, double plumpness)
{
    st_pen_bow(cr, x, y, x + length * cos(angle), y + length * sin(angle), plumpness);
    bow_to(cr, x, y, plumpness);
    cairo_close_path(cr);
}

void st_pen_stone(cairo_t *cr, double x, double y, double radius, uint64_t seed)
{
    enum {
        CORNERS = 7
    };
    cairo_new_sub_path(cr);
    for (int i = 0; i < CORNERS; i++) {
        double angle = (i + 0.6 * st_luck(seed, i)) * 2 * G_PI / CORNERS;
        double reach = radius * (0.82 + 0.18 * st_luck(seed + 1, i));
        cairo_line_to(cr, x + reach * cos(angle), y + 0.82 * reach * sin(angle));
    }
    cairo_close_path(cr);
}

void st_pen_cloud(cairo_t *cr, double x, double y, double radius, int lobes, uint64_t seed)
{
    for (int i = 0; i <= lobes; i++) {
        int lobe = i % lobes;
        double angle = (lobe + st_luck(seed, -1) + 0.4 * st_luck(seed, lobe)) * 2 * G_PI / lobes;
        double reach = radius * (0.8 + 0.1 * st_luck(seed + 1, lobe));
        if (i == 0)
            cairo_move_to(cr, x + reach * cos(angle), y + 0.88 * reach * sin(angle));
        else
            bow_to(cr, x + reach * cos(angle), y + 0.88 * reach * sin(angle), 0.38);
    }
    cairo_close_path(cr);
}

void st_pen_points(cairo_t *cr, const double *coordinates, size_t count)
{
    cairo_new_sub_path(cr);
    for (size_t i = 0; i + 1 < count; i += 2)
        cairo_line_to(cr, coordinates[i], coordinates[i + 1]);
    cairo_close_path(cr);
}

void st_pen_set(cairo_t *cr, StColor color)
{
    cairo_set_source_rgba(cr, color.red, color.green, color.blue, color.alpha);
}

void st_pen_fill(cairo_t *cr, StColor color)
{
    st_pen_set(cr, color);
    cairo_fill(cr);
}

void st_pen_stroke(cairo_t *cr, StColor color, double width)
{
    st_pen_set(cr, color);
    cairo_set_line_width(cr, width);
    cairo_stroke(cr);
}

static void add_stop(cairo_pattern_t *gradient, double offset, StColor color)
{
    cairo_pattern_add_color_stop_rgba(gradient, offset, color.red, color.green, color.blue,
                                      color.alpha);
}

static void fill_with(cairo_t *cr, cairo_pattern_t *gradient)
{
    cairo_set_source(cr, gradient);
    cairo_fill(cr);
    cairo_pattern_destroy(gradient);
}

static void outline(cairo_t *cr, StColor color, double width)
{
    st_pen_set(cr, st_shade(color, -0.66));
    cairo_set_line_width(cr, width + 2 * ST_OUTLINE_WIDTH);
    cairo_stroke_preserve(cr);
}

void st_pen_solid(cairo_t *cr, StColor color)
{
    double left = 0;
    double top = 0;
    double right = 0;
    double bottom = 0;
    cairo_path_extents(cr, &left, &top, &right, &bottom);
    outline(cr, color, -0.01);
    cairo_pattern_t *light =
        cairo_pattern_create_linear(left, top, left + 0.3 * (bottom - top), bottom);
    add_stop(light, 0, st_shade(color, 0.14));
    add_stop(light, 0.45, color);
    add_stop(light, 1, st_shade(color, -0.14));
    fill_with(cr, light);
}

void st_pen_rod(cairo_t *cr, StColor color, double width)
{
    outline(cr, color, width - 0.015);
    st_pen_stroke(cr, color, width);
}

void st_pen_dot(cairo_t *cr, double x, double y, double radius, StColor color)
{
    st_pen_oval(cr, x, y, radius, radius);
    st_pen_fill(cr, color);
}

void st_pen_haze(cairo_t *cr, double x, double y, double x_radius, double y_radius, StColor color)
{
    cairo_save(cr);
    cairo_translate(cr, x, y);
    cairo_scale(cr, x_radius, y_radius);
    cairo_pattern_t *haze = cairo_pattern_create_radial(0, 0, 0, 0, 0, 1);
    add_stop(haze, 0.2, color);
    add_stop(haze, 0.6, st_fade(color, 0.6));
    add_stop(haze, 0.85, st_fade(color, 0.15));
    add_stop(haze, 1, st_fade(color, 0));
    cairo_rectangle(cr, -1, -1, 2, 2);
    fill_with(cr, haze);
    cairo_restore(cr);
}

void st_pen_shadow(cairo_t *cr, double x, double y, double x_radius, double y_radius)
{
    st_pen_haze(cr, x, y, x_radius, y_radius, st_fade(st_color(0x14141e), 0.42));
}

void st_pen_box_shadow(cairo_t *cr, double x, double y, double width, double height)
{
    for (int spread = 0; spread < 2; spread++) {
        st_pen_box(cr, x + 0.02, y + 0.05, width + 0.02 + 0.03 * spread, height + 0.03 * spread,
                   0.08);
        st_pen_fill(cr, st_fade(ST_INK, 0.15));
    }
}

void st_pen_flame(cairo_t *cr, double x, double y, double size, StColor color)
{
    const StColor tones[] = {st_color_mix(color, st_color(0xd8401c), 0.55), color,
                             st_shade(color, 0.8)};
    for (int i = 0; i < 3; i++) {
        st_pen_enter(cr, x, y, 0, size * (1 - 0.27 * i));
        cairo_move_to(cr, 0, 0);
        cairo_curve_to(cr, -0.5, 0, -0.45, -0.4, -0.24, -0.64);
        cairo_line_to(cr, -0.14, -0.5);
        cairo_curve_to(cr, -0.14, -0.7, -0.05, -0.86, 0.06, -1);
        cairo_curve_to(cr, 0.14, -0.66, 0.7, -0.08, 0, 0);
        cairo_restore(cr);
        st_pen_fill(cr, tones[i]);
    }
}

void st_pen_enter(cairo_t *cr, double x, double y, double angle, double scale)
{
    cairo_save(cr);
    cairo_translate(cr, x, y);
    cairo_rotate(cr, angle);
    cairo_scale(cr, scale, scale);
}

cairo_t *st_pen_begin(int32_t columns, int32_t rows, int32_t tile_pixels)
{
    cairo_surface_t *image =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, columns * tile_pixels, rows * tile_pixels);
    cairo_t *cr = cairo_create(image);
    cairo_surface_destroy(image);
    cairo_scale(cr, tile_pixels, tile_pixels);
    cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    return cr;
}

cairo_surface_t *st_pen_finish(cairo_t *cr)
{
    cairo_surface_t *image = cairo_surface_reference(cairo_get_target(cr));
    cairo_destroy(cr);
    cairo_surface_flush(image);
    return image;
}
