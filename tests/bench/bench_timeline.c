/* Times the making of a journal, the drawing of its lanes at several zooms, and the log's filter.
 *
 *     bench_timeline SAMPLE.colony */
#include "app/timeline/lane_painter.h"
#include "bench/timing.h"
#include "timeline/log_filter.h"
#include "timeline/replay.h"
#include "timeline/survey.h"

enum {
    WIDTH = 1600,
    PASSES = 21,
    LOG_ROWS = 500000,
};

static StSurvey *time_journal(const StScenario *scenario, StTick until)
{
    double began = milliseconds();
    g_autoptr(StReplay) replay = st_replay_new(scenario, NULL);
    st_replay_seek(replay, until);
    double plain = milliseconds() - began;

    began = milliseconds();
    StSurvey *survey = st_survey_new_for_journal();
    for (st_survey_ask(survey, scenario, 0, until); st_survey_is_busy(survey);
         st_survey_ask(survey, scenario, 0, until))
        g_main_context_iteration(NULL, TRUE);
    double taken = milliseconds() - began;
    g_print("  %-38s %8.1f ms, %.2f× a plain replay; %u rows\n", "making the journal", taken,
            taken / plain, st_survey_get_journal(survey)->entries->len);
    return survey;
}

static void time_drawing(const StScenario *scenario, const StJournal *journal, int height)
{
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, WIDTH, height);
    cairo_t *cr = cairo_create(image);
    GdkRGBA grey = st_rgb(0x808080);
    g_auto(StInk) ink = {cr, pango_cairo_create_layout(cr), grey, grey, grey, grey};
    g_autoptr(PangoFontDescription) font = pango_font_description_from_string("Sans 9");
    pango_layout_set_font_description(ink.layout, font);
    for (StTick ticks = journal->reached; ticks > 100; ticks /= 6) {
        double times[PASSES];
        for (int pass = 0; pass < PASSES; pass++) {
            /* The first days are the busiest. */
            double first =
                MIN(journal->reached - ticks, 2 * ST_TICKS_PER_DAY) * (double)pass / PASSES;
            StAxis axis = {
                ST_AXIS_TICKS, {first, first + ticks}, ST_LANES_LEFT, WIDTH - ST_LANES_LEFT};
            StLaneScene scene = {scenario, journal, journal->reached, 0, axis, height, 17, 0};
            double began = milliseconds();
            st_lanes_paint_heading(&scene, &ink);
            st_lanes_paint_jobs(&scene, &ink);
            times[pass] = milliseconds() - began;
        }
        g_print("  drawing %d×%d, %9d ticks in view %8.1f ms, at worst %.1f\n", WIDTH, height,
                ticks, percentile(times, PASSES, 50), percentile(times, PASSES, 95));
    }
    cairo_destroy(cr);
    cairo_surface_destroy(image);
}

/* The run's own rows, over and over. */
static void time_filter(const StJournal *journal)
{
    g_autoptr(StJournal) longer = st_journal_new();
    while (longer->entries->len < LOG_ROWS)
        st_journal_append(longer, journal);
    g_autoptr(StLogFilter) filter = st_log_filter_new();
    double began = milliseconds();
    st_log_filter_set(filter, "start haul", ST_ALL_NOTICES, 0);
    st_log_filter_update(filter, longer);
    g_print("  filtering %u rows of the log to %u %8.1f ms\n", longer->entries->len,
            st_log_filter_count(filter), milliseconds() - began);
}

static void time_all(const char *title, const StScenario *scenario, StTick until, int height)
{
    g_print("%s\n", title);
    g_autoptr(StSurvey) survey = time_journal(scenario, until);
    time_drawing(scenario, st_survey_get_journal(survey), height);
    time_filter(st_survey_get_journal(survey));
}

int main(int argc, char **argv)
{
    g_autoptr(StScenario) sample = load_sample(argc, argv);
    time_all("48 days of the village", sample, 48 * ST_TICKS_PER_DAY, 170);
    g_autoptr(StScenario) crowd = st_scenario_new(busy_world(256, 200));
    time_all("2 days of 200 busy pawns, 26 lanes in view", crowd, 2 * ST_TICKS_PER_DAY, 500);
    return 0;
}
