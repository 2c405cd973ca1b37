#include "app/panels/timeline_strip.h"

#include <glib/gi18n.h>
#include <math.h>

enum {
    MARGIN = 14,
    RULER_HEIGHT = 24,
    BOTTOM_MARGIN = 10,
    LABEL_ROOM = 64,
    NARROWEST_DAY = 6,
};

typedef struct {
    GtkWidget *widget;
    cairo_t *cr;
    StDocument *document;
    StTimeSpan span;
    double top, bottom; /* Of the band of days. */
} Strip;

static double usable_width(GtkWidget *widget)
{
    return MAX(1, gtk_widget_get_width(widget) - 2 * MARGIN);
}

StTick st_strip_tick_at(GtkWidget *widget, StTimeSpan span, double x)
{
    double share = CLAMP((x - MARGIN) / usable_width(widget), 0, 1);
    return span.first + (StTick)lround(share * (span.last - span.first));
}

static double x_of(const Strip *strip, int64_t tick)
{
    StTimeSpan span = strip->span;
    return MARGIN +
           usable_width(strip->widget) * (double)(tick - span.first) / (span.last - span.first);
}

static double width_of(const Strip *strip, int64_t ticks)
{
    return x_of(strip, strip->span.first + ticks) - MARGIN;
}

static void use_theme_color(const Strip *strip, const char *name, float alpha)
{
    GdkRGBA color = {0};
    gtk_style_context_lookup_color(gtk_widget_get_style_context(strip->widget), name, &color);
    color.alpha *= alpha;
    gdk_cairo_set_source_rgba(strip->cr, &color);
}

static int64_t first_midnight(const Strip *strip)
{
    return strip->span.first - st_clock_since_midnight(strip->span.first);
}

static void clip_to_band(const Strip *strip)
{
    const double radius = 6;
    double left = x_of(strip, strip->span.first) + radius;
    double right = x_of(strip, strip->span.last) - radius;
    cairo_new_path(strip->cr);
    cairo_arc(strip->cr, right, strip->top + radius, radius, -G_PI_2, 0);
    cairo_arc(strip->cr, right, strip->bottom - radius, radius, 0, G_PI_2);
    cairo_arc(strip->cr, left, strip->bottom - radius, radius, G_PI_2, G_PI);
    cairo_arc(strip->cr, left, strip->top + radius, radius, G_PI, G_PI + G_PI_2);
    cairo_clip(strip->cr);
}

static void add_sky_stop(cairo_pattern_t *sky, double hour, bool day)
{
    if (day)
        cairo_pattern_add_color_stop_rgb(sky, hour / 24, 0.93, 0.82, 0.56);
    else
        cairo_pattern_add_color_stop_rgb(sky, hour / 24, 0.27, 0.32, 0.5);
}

static void draw_days(const Strip *strip)
{
    cairo_t *cr = strip->cr;
    const StTuning *tuning = &st_document_get_world(strip->document)->defs->tuning;
    double midnight = x_of(strip, first_midnight(strip));
    double day_width = width_of(strip, ST_TICKS_PER_DAY);
    cairo_pattern_t *sky = cairo_pattern_create_linear(midnight, 0, midnight + day_width, 0);
    cairo_pattern_set_extend(sky, CAIRO_EXTEND_REPEAT);
    /* Days too narrow to tell apart would only shimmer. */
    bool nights = day_width >= NARROWEST_DAY;
    add_sky_stop(sky, tuning->sunrise_hour - 0.5, !nights);
    add_sky_stop(sky, tuning->sunrise_hour + 0.5, true);
    add_sky_stop(sky, tuning->sunset_hour - 0.5, true);
    add_sky_stop(sky, tuning->sunset_hour + 0.5, !nights);

    cairo_save(cr);
    clip_to_band(strip);
    cairo_set_source(cr, sky);
    cairo_paint(cr);
    cairo_pattern_destroy(sky);

    /* What hasn't been played yet is faded. */
    double horizon = x_of(strip, st_document_get_horizon(strip->document));
    cairo_rectangle(cr, horizon, strip->top, gtk_widget_get_width(strip->widget), strip->bottom);
    use_theme_color(strip, "window_bg_color", 0.6F);
    cairo_fill(cr);
    cairo_restore(cr);
}

static int64_t ruler_step(const Strip *strip)
{
    static const int32_t hours[] = {1, 2, 3, 6, 12};
    for (size_t i = 0; i < G_N_ELEMENTS(hours); i++)
        if (width_of(strip, (int64_t)hours[i] * ST_TICKS_PER_HOUR) >= LABEL_ROOM)
            return (int64_t)hours[i] * ST_TICKS_PER_HOUR;
    int64_t step = ST_TICKS_PER_DAY;
    while (width_of(strip, step) < LABEL_ROOM)
        step *= 2;
    return step;
}

static void draw_ruler(const Strip *strip)
{
    g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(strip->widget, NULL);
    int64_t step = ruler_step(strip);
    for (int64_t at = first_midnight(strip); at < strip->span.last; at += step) {
        if (at < strip->span.first)
            continue;
        StTick tick = (StTick)at;
        bool new_day = st_clock_since_midnight(tick) == 0;
        g_autofree char *text = new_day ? g_strdup_printf(_("Day %d"), st_clock_day(tick))
                                        : g_strdup_printf(_("%02d:00"), st_clock_hour(tick));
        double x = floor(x_of(strip, tick));
        use_theme_color(strip, "window_fg_color", 0.3F);
        cairo_rectangle(strip->cr, x, 8, 1, strip->top - 8);
        cairo_fill(strip->cr);
        use_theme_color(strip, "window_fg_color", new_day ? 1 : 0.65F);
        pango_layout_set_text(layout, text, -1);
        cairo_move_to(strip->cr, x + 7, 6);
        pango_cairo_show_layout(strip->cr, layout);
    }
}

const char *st_skip_reason(StDocument *document, const StCommand *command)
{
    const StReplay *replay = st_document_get_replay(document);
    const GArray *skipped = replay != NULL ? st_replay_skipped(replay) : NULL;
    for (guint i = 0; skipped != NULL && i < skipped->len; i++)
        if (g_array_index(skipped, StSkipped, i).command == command)
            return g_array_index(skipped, StSkipped, i).reason;
    return NULL;
}

/* A diamond, or for a skipped command a triangle, so that colour isn't the only sign. */
static void draw_command(const Strip *strip, StTick tick, bool skipped)
{
    cairo_t *cr = strip->cr;
    double x = x_of(strip, tick);
    double y = (strip->top + strip->bottom) / 2;
    double corner = skipped ? y + 6 : y;
    cairo_new_path(cr);
    cairo_move_to(cr, x, y - 7);
    cairo_line_to(cr, x + 7, corner);
    cairo_line_to(cr, x, skipped ? corner : y + 7);
    cairo_line_to(cr, x - 7, corner);
    cairo_close_path(cr);
    use_theme_color(strip, skipped ? "error_bg_color" : "accent_bg_color", 1);
    cairo_fill_preserve(cr);
    cairo_set_source_rgb(cr, 1, 1, 1);
    cairo_set_line_width(cr, 1.2);
    cairo_stroke(cr);
}

static void draw_commands(const Strip *strip)
{
    const GPtrArray *commands = st_document_get_scenario(strip->document)->history->commands;
    double last_x = -1;
    for (guint i = 0; i < commands->len; i++) {
        const StCommand *command = g_ptr_array_index(commands, i);
        if (x_of(strip, command->tick) < last_x + 1 ||
            st_skip_reason(strip->document, command) != NULL)
            continue;
        last_x = x_of(strip, command->tick);
        draw_command(strip, command->tick, false);
    }
    const StReplay *replay = st_document_get_replay(strip->document);
    const GArray *skipped = replay != NULL ? st_replay_skipped(replay) : NULL;
    for (guint i = 0; skipped != NULL && i < skipped->len; i++)
        draw_command(strip, g_array_index(skipped, StSkipped, i).command->tick, true);
}

static void draw_playhead(const Strip *strip)
{
    cairo_t *cr = strip->cr;
    double x = round(x_of(strip, st_document_get_playhead(strip->document)));
    bool play = st_document_get_mode(strip->document) == ST_MODE_PLAY;
    use_theme_color(strip, play ? "play_color" : "window_fg_color", play ? 1 : 0.5F);
    cairo_new_path(cr);
    cairo_move_to(cr, x - 6, strip->top - 8);
    cairo_rel_line_to(cr, 12, 0);
    cairo_rel_line_to(cr, -5, 8);
    cairo_line_to(cr, x + 1, strip->bottom + 4);
    cairo_rel_line_to(cr, -2, 0);
    cairo_line_to(cr, x - 1, strip->top);
    cairo_fill(cr);
}

void st_strip_draw(GtkWidget *widget, cairo_t *cr, StDocument *document)
{
    Strip strip = {widget,       cr,
                   document,     st_time_span(document),
                   RULER_HEIGHT, gtk_widget_get_height(widget) - BOTTOM_MARGIN};
    draw_days(&strip);
    draw_ruler(&strip);
    draw_playhead(&strip);
    draw_commands(&strip);
}
