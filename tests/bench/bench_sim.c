/* Times the simulation, seeking and editing, against the targets that the design rests on.
 *
 *     bench_sim SAMPLE.colony */
#include "bench/timing.h"
#include "edit/generate.h"
#include "edit/problems.h"
#include "support/support.h"
#include "timeline/document.h"

enum {
    PASSES = 5,
    LONG_RUN_DAYS = 48,
    SEEKS = 500,
};

/* Looked at once a game minute, in a run of its own. */
static double busy_percent(const StWorld *start, StTick ticks)
{
    g_autoptr(StWorld) world = st_world_copy(start);
    g_autoptr(StSim) sim = st_sim_new(world);
    double looks = 0;
    double busy = 0;
    while (world->globals.tick < start->globals.tick + ticks) {
        st_sim_run(sim, world->globals.tick + ST_TICKS_PER_SECOND);
        ST_ENTITIES_FOREACH (StPawn, pawn, world, ST_POOL_PAWNS) {
            looks++;
            busy += pawn->job.motive != ST_MOTIVE_IDLE;
        }
    }
    return 100 * busy / looks;
}

static double time_run(const char *title, const StWorld *start, StTick ticks)
{
    double times[PASSES];
    for (int pass = 0; pass < PASSES; pass++) {
        g_autoptr(StWorld) world = st_world_copy(start);
        g_autoptr(StSim) sim = st_sim_new(world);
        double began = milliseconds();
        st_sim_run(sim, start->globals.tick + ticks);
        times[pass] = milliseconds() - began;
    }
    double median = percentile(times, PASSES, 50);
    g_print("%-46s %8.1f ms %11.0f ticks/s  %3.0f%% busy\n", title, median, ticks * 1e3 / median,
            busy_percent(start, ticks));
    return median;
}

static void time_seeks(const StScenario *scenario)
{
    g_autoptr(StReplay) replay = st_replay_new(scenario, NULL);
    st_replay_seek(replay, LONG_RUN_DAYS * ST_TICKS_PER_DAY);
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    double times[SEEKS];
    for (int i = 0; i < SEEKS; i++) {
        /* Every other one falls in the first days, which are the busiest. */
        StTick tick = g_rand_int_range(rand, 0, (i % 2 ? LONG_RUN_DAYS : 2) * ST_TICKS_PER_DAY);
        double began = milliseconds();
        st_replay_seek(replay, tick);
        times[i] = milliseconds() - began;
    }
    g_print("%-46s %8.1f ms at p99, %.1f ms at worst, %.1f MiB of keyframes\n", "Seek in 48 days",
            percentile(times, SEEKS, 99), percentile(times, SEEKS, 100),
            (double)st_replay_keyframe_bytes(replay) / (1 << 20));
}

static void time_replay_to_day_three(const StScenario *scenario)
{
    double began = milliseconds();
    g_autoptr(StReplay) replay = st_replay_new(scenario, NULL);
    st_replay_seek(replay, 3 * ST_TICKS_PER_DAY);
    g_print("%-46s %8.1f ms\n", "Replay three days after an edit", milliseconds() - began);
}

static void time_edit(StDocument *document, const char *title, const char *text)
{
    g_autoptr(StCommand) command = st_test_command(text);
    double edits[PASSES];
    double undos[PASSES];
    for (int pass = 0; pass < PASSES; pass++) {
        double began = milliseconds();
        if (!st_document_submit(document, command, NULL))
            g_error("%s was refused", text);
        edits[pass] = milliseconds() - began;
        st_document_undo(document);
        undos[pass] = milliseconds() - began - edits[pass];
    }
    g_print("%-46s %8.1f ms, and %.1f ms to undo\n", title, percentile(edits, PASSES, 50),
            percentile(undos, PASSES, 50));
}

static void time_problem_list(const StWorld *world)
{
    double times[PASSES];
    for (int pass = 0; pass < PASSES; pass++) {
        double began = milliseconds();
        g_array_unref(st_problems_list(world));
        times[pass] = milliseconds() - began;
    }
    g_print("%-46s %8.1f ms\n", "The problem list of 1024×1024", percentile(times, PASSES, 50));
}

static void time_edits(void)
{
    g_autoptr(StDefs) defs = st_test_defs();
    StGenerateOptions options = {ST_TEMPLATE_GENERATED, 1024, 1024, 7, 6};
    g_autoptr(StDocument) document =
        st_document_new(st_scenario_new(st_generate(defs, &options, NULL)));
    time_problem_list(st_document_get_world(document));
    time_edit(document, "A 40×3 stroke of wall on 1024×1024",
              "{'do':'paint','layer':'wall','with':'wood_wall','rect':[500,500,40,3]}");
    time_edit(document, "Flooring all of 1024×1024",
              "{'do':'paint','layer':'floor','with':'carpet','rect':[0,0,1024,1024]}");
    time_edit(document, "A wall that cuts it in two",
              "{'do':'paint','layer':'wall','with':'wood_wall','rect':[512,0,1,1024]}");
    time_edit(document, "Sand over all of it",
              "{'do':'paint','layer':'terrain','with':'sand','rect':[0,0,1024,1024]}");
    time_edit(document, "Deep water over a quarter, trees and all",
              "{'do':'paint','layer':'terrain','with':'deep_water','rect':[0,0,512,512]}");
    time_edit(document, "Rock over all of it, trees and all",
              "{'do':'paint','layer':'wall','with':'rock','rect':[0,0,1024,1024]}");
}

int main(int argc, char **argv)
{
    g_autoptr(StScenario) sample = load_sample(argc, argv);
    time_run("A day of the sample", sample->start, ST_TICKS_PER_DAY);
    g_autoptr(StWorld) small = busy_world(80, 6);
    time_run("A day, 6 pawns, 80×80, everything marked", small, ST_TICKS_PER_DAY);
    g_autoptr(StWorld) few = busy_world(256, 20);
    g_autoptr(StWorld) many = busy_world(256, 200);
    double base = time_run("6 hours, 20 pawns, 256×256, everything marked", few, 7200);
    double tenfold = time_run("6 hours, 200 pawns, 256×256, everything marked", many, 7200);
    g_print("%-46s %8.1f× the time\n", "Ten times the pawns", tenfold / base);
    time_seeks(sample);
    time_replay_to_day_three(sample);
    time_edits();
    return 0;
}
