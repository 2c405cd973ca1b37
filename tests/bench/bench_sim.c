/* Times the simulation and seeking, against the targets that the design rests on.
 *
 *     bench_sim SAMPLE.colony */
#include "bench/timing.h"
#include "edit/generate.h"
#include "support/support.h"
#include "timeline/replay.h"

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
    g_print("%-46s %8.1f ms at p99, %.1f ms at worst, %.1f MiB of keyframes\n",
            "500 random seeks in 48 days of the village", percentile(times, SEEKS, 99),
            percentile(times, SEEKS, 100), (double)st_replay_keyframe_bytes(replay) / (1 << 20));
}

static void time_replay_to_day_three(const StScenario *scenario)
{
    double began = milliseconds();
    g_autoptr(StReplay) replay = st_replay_new(scenario, NULL);
    st_replay_seek(replay, 3 * ST_TICKS_PER_DAY);
    g_print("%-46s %8.1f ms\n", "Replaying three days of the village", milliseconds() - began);
}

int main(int argc, char **argv)
{
    g_autoptr(StScenario) sample = load_sample(argc, argv);
    time_run("The first day of the village", sample->start, ST_TICKS_PER_DAY);
    g_autoptr(StWorld) small = busy_world(80, 6);
    time_run("A day of 6 pawns on 80×80, everything marked", small, ST_TICKS_PER_DAY);
    g_autoptr(StWorld) few = busy_world(256, 20);
    g_autoptr(StWorld) many = busy_world(256, 200);
    double base = time_run("20 pawns on 256×256, everything marked", few, 7200);
    double tenfold = time_run("200 pawns on 256×256, everything marked", many, 7200);
    g_print("%-46s %8.1f× the time\n", "Those 200 against 20", tenfold / base);
    time_seeks(sample);
    time_replay_to_day_three(sample);
    return 0;
}
