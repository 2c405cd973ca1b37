#include "app/timeline/landmarks.h"
#include "app/timeline/lane_painter.h"

#include <glib/gi18n.h>
#include <math.h>

enum {
    SKY_TOP = 18,
    SKY_HEIGHT = 5,
    WEATHER_HEIGHT = 14,
    LANDMARKS_MIDDLE = (ST_LANDMARKS_TOP + ST_LANES_TOP) / 2,
    RULER_ROOM = 64,
    NARROWEST_DAY = 6,
    LANDMARK_SPACING = 5,
    LEAST_LABEL = 36,
    DAY_RGB = 0xf0cd7a,
    NIGHT_RGB = 0x46538a,
};

static void paint_ruler(const StLaneScene *scene, const StInk *ink)
{
    g_autoptr(GArray) marks = st_axis_marks(&scene->axis, RULER_ROOM);
    for (guint i = 0; i < marks->len; i++) {
        const StAxisMark *mark = &g_array_index(marks, StAxisMark, i);
        double x = round(st_axis_pixel(&scene->axis, mark->value));
        st_ink_use(ink, ink->text, 0.3);
        st_ink_box(ink, x, 4, 1, SKY_TOP - 4);
        st_ink_use(ink, ink->text, mark->major ? 0.14 : 0.06);
        st_ink_box(ink, x, ST_LANES_TOP, 1, scene->height - ST_LANES_TOP);
        st_ink_use(ink, ink->text, mark->major ? 1 : 0.7);
        if (x + st_ink_set_text(ink, mark->text, 0) < scene->axis.start + scene->axis.length + 8)
            st_ink_show_text(ink, x + 5, SKY_TOP / 2.0);
    }
}

static void paint_daylight(const StLaneScene *scene, const StInk *ink)
{
    const StAxis *axis = &scene->axis;
    const StTuning *tuning = &scene->scenario->start->defs->tuning;
    st_ink_use(ink, st_rgb(DAY_RGB), 1);
    st_ink_box(ink, axis->start, SKY_TOP, axis->length, SKY_HEIGHT);
    /* Days too narrow to tell apart would only shimmer. */
    if (ST_TICKS_PER_DAY * axis->length / (axis->range.high - axis->range.low) < NARROWEST_DAY)
        return;
    StTick first = (StTick)axis->range.low;
    for (StTick midnight = first - st_clock_since_midnight(first);
         midnight - ST_TICKS_PER_DAY < axis->range.high; midnight += ST_TICKS_PER_DAY) {
        double dusk =
            st_axis_pixel(axis, midnight - (24 - tuning->sunset_hour) * ST_TICKS_PER_HOUR);
        double dawn = st_axis_pixel(axis, midnight + tuning->sunrise_hour * ST_TICKS_PER_HOUR);
        double left = round(MAX(dusk, axis->start));
        double width = round(MIN(dawn, axis->start + axis->length)) - left;
        if (width <= 0)
            continue;
        st_ink_use(ink, st_rgb(NIGHT_RGB), 1);
        st_ink_box(ink, left, SKY_TOP, width, SKY_HEIGHT);
        st_ink_use(ink, st_rgb(NIGHT_RGB), 0.1);
        st_ink_box(ink, left, ST_LANES_TOP, width, scene->height - ST_LANES_TOP);
    }
}

static void use_weather_color(const StInk *ink, const StWeatherDef *weather)
{
    if (weather->lightning)
        st_ink_use(ink, st_rgb(0x6c5fa8), 0.55);
    else if (weather->rain_permille > 0)
        st_ink_use(ink, st_rgb(0x4f86c0), 0.4);
    else if (weather->cold)
        st_ink_use(ink, st_rgb(0x6fd0dc), 0.4);
    else
        st_ink_use(ink, ink->text, 0.06);
}

static void paint_weather(const StLaneScene *scene, const StInk *ink)
{
    const StJournal *journal = scene->journal;
    for (StLanePiece piece = {0}; st_lanes_next_piece(scene, journal->weather, &piece);) {
        const StSpell *spell = &g_array_index(journal->weather, StSpell, piece.position);
        double width = piece.right - piece.left;
        use_weather_color(ink, st_defs_weather(scene->scenario->start->defs, spell->weather));
        st_ink_box(ink, piece.left, ST_WEATHER_TOP, width, WEATHER_HEIGHT);
        st_ink_use(ink, ink->text, 0.8);
        if (width >= LEAST_LABEL &&
            st_ink_set_text(ink, st_journal_text(journal, spell->text), 0) + 6 <= width)
            st_ink_show_text(ink, piece.left + 4, ST_WEATHER_TOP + WEATHER_HEIGHT / 2.0);
    }
}

/* Each kind has a shape of its own, so that colour isn't the only sign. */
static void paint_landmark(const StInk *ink, StLandmarkKind kind, double x)
{
    static const struct {
        size_t count;
        double corners[5][2];
    } shapes[] = {
        [ST_LANDMARK_COMMAND] = {4, {{0, -6}, {6, 0}, {0, 6}, {-6, 0}}},
        [ST_LANDMARK_MISHAP] = {3, {{0, -7}, {7, 6}, {-7, 6}}},
        [ST_LANDMARK_BOOKMARK] = {5, {{-5, -7}, {5, -7}, {5, 7}, {0, 3}, {-5, 7}}},
    };
    const GdkRGBA colors[] = {ink->accent, st_rgb(0x9b59c9), ink->error, st_rgb(0x26a269)};
    if (kind == ST_LANDMARK_EVENT)
        cairo_arc(ink->cr, x, LANDMARKS_MIDDLE, 5, 0, 2 * G_PI);
    for (size_t i = 0; i < shapes[kind].count; i++)
        cairo_line_to(ink->cr, x + shapes[kind].corners[i][0],
                      LANDMARKS_MIDDLE + shapes[kind].corners[i][1]);
    cairo_close_path(ink->cr);
    st_ink_use(ink, colors[kind], 1);
    cairo_fill_preserve(ink->cr);
    st_ink_use(ink, ink->paper, 1);
    cairo_set_line_width(ink->cr, 1);
    cairo_stroke(ink->cr);
}

static void paint_landmarks(const StLaneScene *scene, const StInk *ink)
{
    const StAxis *axis = &scene->axis;
    double spacing = LANDMARK_SPACING * (axis->range.high - axis->range.low) / axis->length;
    g_autoptr(GArray) landmarks =
        st_landmarks_between(scene->scenario, scene->journal, (StTick)ceil(axis->range.low),
                             (StTick)axis->range.high, (StTick)CLAMP(spacing, 1, 1e8));
    for (guint i = 0; i < landmarks->len; i++) {
        const StLandmark *landmark = &g_array_index(landmarks, StLandmark, i);
        double x = round(st_axis_pixel(axis, landmark->tick));
        double next = i + 1 < landmarks->len ? st_axis_pixel(axis, landmark[1].tick)
                                             : axis->start + axis->length + ST_LANES_RIGHT;
        paint_landmark(ink, landmark->kind, x);
        if (next - x < 2 * LEAST_LABEL)
            continue;
        g_autofree char *text = st_landmark_text(landmark, scene->scenario->start->defs);
        st_ink_use(ink, ink->text, 0.85);
        st_ink_set_text(ink, text, next - x - 20);
        st_ink_show_text(ink, x + 10, LANDMARKS_MIDDLE);
    }
}

static void paint_caption(const StInk *ink, const char *text, double left, double room,
                          double middle)
{
    st_ink_use(ink, ink->text, 0.6);
    st_ink_set_text(ink, text, room);
    st_ink_show_text(ink, left, middle);
}

void st_lanes_paint_heading(const StLaneScene *scene, const StInk *ink)
{
    const StAxis *axis = &scene->axis;
    paint_ruler(scene, ink);
    paint_daylight(scene, ink);
    paint_weather(scene, ink);
    /* What hasn't been played yet is faded. */
    double end = axis->start + axis->length;
    double horizon = round(CLAMP(st_axis_pixel(axis, scene->horizon), axis->start, end));
    st_ink_use(ink, ink->paper, 0.55);
    st_ink_box(ink, horizon, SKY_TOP, end - horizon, scene->height);
    paint_landmarks(scene, ink);

    double weather_middle = ST_WEATHER_TOP + WEATHER_HEIGHT / 2.0;
    g_autofree char *day = g_strdup_printf(_("Day %d"), st_clock_day((StTick)axis->range.low));
    paint_caption(ink, day, 10, ST_LANES_LEFT - 16, SKY_TOP / 2.0);
    paint_caption(ink, _("Weather"), 10, ST_LANES_LEFT - 16, weather_middle);
    paint_caption(ink, _("Events"), 10, ST_LANES_LEFT - 16, LANDMARKS_MIDDLE);
    if (scene->horizon <= scene->scenario->start->globals.tick)
        paint_caption(ink, _("Play, or click at any time of day, to see what each pawn does"),
                      axis->start + 10, axis->length, weather_middle);
}
