/* Times the live preview as the window drives it, and the search for where two runs part.
 *
 *     bench_preview SAMPLE.colony */
#include "bench/timing.h"
#include "edit/generate.h"
#include "support/support.h"
#include "timeline/comparison.h"
#include "timeline/parting.h"
#include "view/offscreen.h"

enum {
    PASSES = 7,
    END_OF_DAY_THREE = 3 * ST_TICKS_PER_DAY,
};

typedef struct {
    StDocument *document;
    StComparison *comparison;
    StRenderer *map, *pane; /* NULL without surfaceless EGL. */
} Window;

static void draw(StRenderer *renderer, const StWorld *world, int32_t width)
{
    StCamera camera;
    st_camera_init(&camera);
    st_camera_set_viewport(&camera, width, 400, 1);
    st_camera_set_map(&camera, st_world_bounds(world));
    st_camera_look_at(&camera, (StPoint){world->globals.width / 2.0, world->globals.height / 2.0});
    st_camera_settle(&camera);
    StRenderOptions options = st_render_options_default();
    if (renderer != NULL)
        cairo_surface_destroy(st_offscreen_draw(renderer, world, &camera, &options));
}

static void show_edit(const Window *window)
{
    StDocument *document = window->document;
    g_autoptr(StRun) after = st_run_of_document(document);
    g_autoptr(StRun) before = st_run_before_edit(document, NULL);
    st_comparison_ask(window->comparison, after, before, st_document_get_playhead(document));
    bool designing = st_document_get_mode(document) == ST_MODE_DESIGN;
    draw(window->map, st_document_get_world(document), designing ? 440 : 700);
    while (st_comparison_is_stale(window->comparison) || st_document_is_stale(document))
        g_main_context_iteration(NULL, TRUE);
    if (designing)
        draw(window->pane, st_comparison_get(window->comparison)->ours, 260);
    else
        draw(window->map, st_document_get_world(document), 700);
}

/* Each pass puts its own number for N in `pattern`. */
static void time_edit(const Window *window, const char *title, StMode mode, const char *pattern)
{
    st_document_set_mode(window->document, mode);
    show_edit(window);
    double wall[PASSES], all_threads[PASSES], own_thread[PASSES];
    for (int pass = 0; pass < PASSES; pass++) {
        g_auto(GStrv) parts = g_strsplit(pattern, "N", -1);
        g_autofree char *number = g_strdup_printf("%d", 40 + pass);
        g_autofree char *text = g_strjoinv(number, parts);
        g_autoptr(StCommand) command = st_test_command(text);
        wall[pass] = -clock_ms(CLOCK_MONOTONIC);
        all_threads[pass] = -clock_ms(CLOCK_PROCESS_CPUTIME_ID);
        own_thread[pass] = -clock_ms(CLOCK_THREAD_CPUTIME_ID);
        if (!st_document_submit(window->document, command, NULL))
            g_error("%s was refused", text);
        show_edit(window);
        wall[pass] += clock_ms(CLOCK_MONOTONIC);
        all_threads[pass] += clock_ms(CLOCK_PROCESS_CPUTIME_ID);
        own_thread[pass] += clock_ms(CLOCK_THREAD_CPUTIME_ID);
    }
    g_print("%-46s %7.1f ms; CPU %7.1f ms, %5.1f of them on the window's thread\n", title,
            percentile(wall, PASSES, 50), percentile(all_threads, PASSES, 50),
            percentile(own_thread, PASSES, 50));
}

#define WALL "{'do':'paint','layer':'wall','with':'wood_wall','rect':[N,38,1,3]}"
#define DEFINE(registry, row) "{'do':'define','registry':'" registry "','row':{" row "}}"
#define HUNGER DEFINE("needs", "'id':'hunger','fall_per_day':N")
#define COLOUR DEFINE("terrain", "'id':'sand','cue':{'shape':'sand','color':'#c0b0N'}")
#define ITEM DEFINE("items", "'id':'gemN','category':'corpse','cue':{'color':'#1020N'}")

/* Takes `scenario`. */
static void open_document(Window *window, StScenario *scenario, StTick playhead)
{
    g_clear_object(&window->document);
    window->document = st_document_new(scenario);
    st_document_seek(window->document, playhead);
}

static void time_parting(const StScenario *ours, const char *title, const char *change)
{
    g_autoptr(StScenario) theirs = st_scenario_copy(ours);
    g_autoptr(StCommand) command = st_test_command(change);
    if (!st_scenario_apply(theirs, command, NULL))
        g_error("%s was refused", change);
    double began = clock_ms(CLOCK_PROCESS_CPUTIME_ID);
    st_parting_find(ours, theirs, END_OF_DAY_THREE, NULL, NULL);
    g_print("%-46s %7.1f ms of CPU\n", title, clock_ms(CLOCK_PROCESS_CPUTIME_ID) - began);
}

int main(int argc, char **argv)
{
    g_autoptr(StScenario) sample = load_sample(argc, argv);
    Window window = {.comparison = st_comparison_new(1)};
    if (st_offscreen_start(false)) {
        window.map = st_renderer_new(NULL);
        window.pane = st_renderer_new(NULL);
    } else {
        g_print("Without surfaceless EGL, these leave out drawing.\n");
    }
    open_document(&window, st_scenario_copy(sample), END_OF_DAY_THREE);
    time_edit(&window, "A wall, shown after three days", ST_MODE_DESIGN, WALL);
    time_edit(&window, "A need's rate", ST_MODE_DESIGN, HUNGER);
    time_edit(&window, "A need's rate, in Play mode", ST_MODE_PLAY, HUNGER);
    time_edit(&window, "A terrain's colour", ST_MODE_DESIGN, COLOUR);
    time_edit(&window, "A new item with a look of its own", ST_MODE_DESIGN, ITEM);

    StGenerateOptions options = {ST_TEMPLATE_GENERATED, 1024, 1024, 7, 6};
    open_document(&window, st_scenario_new(st_generate(sample->start->defs, &options, NULL)),
                  END_OF_DAY_THREE);
    time_edit(&window, "A wall on 1024×1024", ST_MODE_DESIGN, WALL);

    time_parting(sample, "Parting at a command after three days",
                 "{'do':'paint','layer':'fog','with':true,'at':[1,1],'tick':86400}");
    time_parting(sample, "No parting in three days under other data",
                 "{'do':'define','registry':'items','row':{'id':'wood','label':'Timber'}}");
    return 0;
}
