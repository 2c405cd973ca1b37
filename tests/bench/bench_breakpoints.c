/* Searching a run for breakpoints, beside simply running it. */
#include "bench/timing.h"
#include "timeline/search.h"

enum {
    RUN_TICKS = 48 * ST_TICKS_PER_DAY,
};

static void time_search(const char *title, const StReplay *played, StBreakpoint breakpoint,
                        StSearchGoal goal, double plain)
{
    g_autoptr(StSearch) search =
        st_search_new(st_lookout_new(), st_replay_copy(played), goal, 0, RUN_TICKS);
    if (!st_lookout_add(search->lookout, &breakpoint, 0, st_replay_world(played)->defs, NULL))
        g_error("%s: the breakpoint was refused", title);
    double began = milliseconds();
    g_array_unref(st_search_run(search, NULL));
    double spent = milliseconds() - began;
    g_print("%-52s %7.1f ms, %.2f× the plain run\n", title, spent, spent / plain);
}

int main(int argc, char **argv)
{
    g_autoptr(StScenario) sample = load_sample(argc, argv);
    double began = milliseconds();
    g_autoptr(StReplay) played = st_replay_new(sample, NULL);
    st_replay_seek(played, RUN_TICKS);
    double plain = milliseconds() - began;
    g_print("%-52s %7.1f ms\n", "A plain run of 48 days", plain);

    StBreakpoint never = {"stock(\"wood\") < 0 and pawns > 0"};
    time_search("Forwards, for an expression that never holds", played, never, ST_SEARCH_FIRST,
                plain);
    time_search("Backwards, for the same", played, never, ST_SEARCH_LAST, plain);
    time_search("Forwards, for one that names a pawn who is gone", played,
                (StBreakpoint){"hp(\"Nobody\") < 9"}, ST_SEARCH_FIRST, plain);
    time_search("Forwards, with the detectors", played, (StBreakpoint){.notice = "thrashing"},
                ST_SEARCH_ALL, plain);
    time_search("Backwards, for the last job done", played, (StBreakpoint){.notice = "job_done"},
                ST_SEARCH_LAST, plain);
    return 0;
}
