#include "base/failure.h"
#include "cli/colony.h"
#include "cli/console.h"
#include "cli/options.h"
#include "cli/output_guard.h"
#include "cli/trace.h"
#include "sim/detect/detectors.h"
#include "sim/query.h"
#include "timeline/lookout.h"
#include "world/lookup.h"
#include "world/state.h"
#include "world/verify.h"

#include <glib/gi18n.h>

typedef struct {
    char *ticks, *days, *seed, *until, *save, *trace;
    gboolean detect, verify, json, force;
} Options;

static void options_clear(Options *options)
{
    g_free(options->ticks);
    g_free(options->days);
    g_free(options->seed);
    g_free(options->until);
    g_free(options->save);
    g_free(options->trace);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Options, options_clear)

typedef struct {
    const StScenario *scenario;
    StReplay *replay;
    StTrace *trace;      /* Or NULL. */
    const StExpr *until; /* Or NULL. */
    StTick end;
    StLookout *lookout; /* NULL without --detect. */
    bool verify;

    bool until_met;
    char *until_failure; /* The first; it would say the same every tick. */
    gint64 simulated_us;
} Run;

static bool check_options(const Options *options, char **inputs, GError **error)
{
    if (options->save != NULL && options->trace != NULL &&
        st_same_file(options->save, options->trace))
        return st_fail(error, _("%s: --save and --trace need a file each"), options->save);
    return (options->save == NULL ||
            st_output_check(options->save, ST_OUTPUT_COLONY, inputs, options->force, error)) &&
           (options->trace == NULL ||
            st_output_check(options->trace, ST_OUTPUT_OTHER, inputs, options->force, error));
}

static bool until_holds(Run *run, const StWorld *world)
{
    g_autoptr(GError) error = NULL;
    bool holds = run->until != NULL && st_query_holds(run->until, world, &error);
    if (error != NULL && run->until_failure == NULL) {
        run->until_failure =
            g_strdup_printf(_("--until failed at tick %d, and counts as false: %s"),
                            world->globals.tick, error->message);
        StNotice notice = {.kind = ST_NOTICE_EXPRESSION_FAILED,
                           .tick = world->globals.tick,
                           .cell = ST_NO_CELL,
                           .detail = error->message};
        if (run->trace != NULL)
            run->trace->listener.hear(&run->trace->listener, world, &notice);
    }
    return holds;
}

static void advance(Run *run, StTick tick)
{
    gint64 began = g_get_monotonic_time() - (run->trace != NULL ? run->trace->spent_us : 0);
    if (run->until == NULL)
        st_replay_seek(run->replay, tick);
    for (StTick now = st_replay_horizon(run->replay); now < tick && !run->until_met; now++) {
        st_replay_seek(run->replay, now + 1);
        run->until_met = until_holds(run, st_replay_world(run->replay));
    }
    run->simulated_us +=
        g_get_monotonic_time() - (run->trace != NULL ? run->trace->spent_us : 0) - began;
}

/* False if an invariant broke. */
static bool simulate(Run *run, GError **error)
{
    StTick start = run->scenario->start->globals.tick;
    StProgressLine progress = st_progress_line_begin();
    run->until_met = until_holds(run, st_replay_world(run->replay));
    bool sound;
    for (;;) {
        const StWorld *world = st_replay_world(run->replay);
        StTick tick = world->globals.tick;
        sound = !run->verify || st_world_verify(world, error);
        if (!sound)
            g_prefix_error(error, _("an invariant is broken at tick %d: "), tick);
        if (!sound || run->until_met || tick == run->end)
            break;
        advance(run, MIN(run->end, st_history_next_checkpoint(run->scenario->history, tick)));
        st_progress_line_update(&progress, tick - start, run->end - start);
    }
    st_progress_line_end(&progress);
    return sound;
}

static void print_findings(const GArray *findings)
{
    for (guint i = 0; i < findings->len; i++) {
        const StHit *hit = &g_array_index(findings, StHit, i);
        st_print(_("%s at tick %d: %s"), st_detector_names[hit->number], hit->tick, hit->text);
    }
    st_print(_("Findings: %u."), findings->len);
}

static StValue *write_findings(const GArray *findings)
{
    StValue *list = st_value_list();
    for (guint i = 0; i < findings->len; i++) {
        const StHit *hit = &g_array_index(findings, StHit, i);
        st_value_append(list, st_value_object_of(
                                  "detector", st_value_string(st_detector_names[hit->number]),
                                  "tick", st_value_int(hit->tick), "at", st_value_cell(hit->cell),
                                  "message", st_value_string(hit->text), NULL));
    }
    return list;
}

static void print_summary(const Run *run, const GArray *findings, bool json)
{
    const StWorld *world = st_replay_world(run->replay);
    StTick tick = world->globals.tick;
    g_autofree char *hash = g_strdup_printf("%016" G_GINT64_MODIFIER "x", st_world_hash(world));
    int32_t pawns = st_world_colonist_count(world);
    int32_t jobs_done = world->globals.jobs_done - run->scenario->start->globals.jobs_done;
    guint skipped = st_replay_skipped(run->replay)->len;
    char *seconds = g_strdup_printf("%.6f", (double)run->simulated_us / G_USEC_PER_SEC);

    if (!json) {
        if (findings != NULL)
            print_findings(findings);
        st_print(_("Tick %d: day %d, %02d:%02d"), tick, st_clock_day(tick), st_clock_hour(tick),
                 st_clock_minute(tick));
        st_print(_("Pawns: %d. Deaths: %d. Jobs done: %d. Commands skipped: %u."), pawns,
                 world->globals.deaths, jobs_done, skipped);
        st_print(_("Hash %s, simulated in %s s"), hash, seconds);
        g_free(seconds);
        return;
    }
    g_autoptr(StValue) summary = st_value_object();
    st_value_add(summary, "tick", st_value_int(tick));
    st_value_add(summary, "hash", st_value_string(hash));
    st_value_add(summary, "pawns", st_value_int(pawns));
    st_value_add(summary, "deaths", st_value_int(world->globals.deaths));
    st_value_add(summary, "jobs_done", st_value_int(jobs_done));
    st_value_add(summary, "skipped", st_value_int(skipped));
    st_value_add(summary, "seconds", st_value_take_text(ST_VALUE_DECIMAL, seconds));
    if (run->until != NULL)
        st_value_add(summary, "until_met", st_value_bool(run->until_met));
    if (findings != NULL)
        st_value_add(summary, "findings", write_findings(findings));
    st_print_json(summary);
}

static StExit run_and_report(Run *run, const Options *options, const char *path, GError **error)
{
    bool sound = simulate(run, error);
    g_autofree char *until_failure = g_steal_pointer(&run->until_failure);
    if (until_failure != NULL)
        st_warn(path, "%s", until_failure);
    st_cli_warn_of_skipped(run->replay, path);
    g_autoptr(GArray) findings = run->lookout != NULL ? st_lookout_take_hits(run->lookout) : NULL;
    print_summary(run, findings, options->json);
    if (!sound) {
        g_prefix_error(error, "%s: ", path);
        return ST_EXIT_NO;
    }

    if (options->save != NULL) {
        g_autoptr(StScenario) save = st_scenario_from(run->scenario, st_replay_world(run->replay));
        if (!st_cli_save(save, options->save, error))
            return ST_EXIT_BAD_INPUT;
    }
    if (run->trace != NULL && !st_trace_flush(run->trace, error))
        return ST_EXIT_BAD_INPUT;
    if (run->until != NULL && !run->until_met) {
        st_complain(_("%s: --until was not met by tick %d"), path, run->end);
        return ST_EXIT_NO;
    }
    return findings != NULL && findings->len > 0 ? ST_EXIT_NO : ST_EXIT_DONE;
}

static StExit run_file(const char *path, const Options *options, GError **error)
{
    g_autoptr(StScenario) scenario = st_cli_load(path, error);
    if (scenario == NULL)
        return ST_EXIT_BAD_INPUT;
    StGlobals *globals = &scenario->start->globals;
    int64_t seed = (int64_t)globals->seed;
    Run run = {.scenario = scenario, .verify = options->verify};
    if (!st_option_end(options->ticks, options->days, globals->tick, &run.end, error) ||
        !st_option_number("--seed", options->seed, 0, INT64_MAX, &seed, error))
        return ST_EXIT_BAD_INPUT;
    globals->seed = (uint64_t)seed;

    g_autoptr(StExpr) until = NULL;
    if (options->until != NULL) {
        run.until = until =
            st_query_compile_condition(scenario->start->defs, options->until, error);
        if (until == NULL) {
            g_prefix_error(error, "--until: ");
            return ST_EXIT_BAD_INPUT;
        }
    }
    g_autoptr(StTrace) trace = NULL;
    if (options->trace != NULL) {
        run.trace = trace = st_trace_open(options->trace, error);
        if (trace == NULL)
            return ST_EXIT_BAD_INPUT;
    }
    g_autoptr(StReplay) replay = st_replay_new(scenario, trace != NULL ? &trace->listener : NULL);
    st_replay_set_budget(replay, 0);
    run.replay = replay;
    g_autoptr(StLookout) lookout = run.lookout = options->detect ? st_lookout_new() : NULL;
    if (lookout != NULL) {
        st_lookout_add_detectors(lookout);
        st_replay_set_observer(replay, st_lookout_observer(lookout));
        st_replay_restart(replay);
    }
    return run_and_report(&run, options, path, error);
}

static StExit run_colony(char **arguments, GError **error)
{
    g_auto(Options) options = {0};
    const GOptionEntry entries[] = {
        ST_OPTION("ticks", 0, &options.ticks, N_("Run this many ticks on from the file's own"),
                  "N"),
        ST_OPTION("days", 0, &options.days, N_("Or this many days"), "N"),
        ST_OPTION("seed", 0, &options.seed, N_("Change the luck, but not the map"), "N"),
        ST_OPTION("until", 0, &options.until, N_("Stop as soon as this is true"), N_("EXPR")),
        ST_OPTION("save", 0, &options.save, N_("Write the final state as a colony file"),
                  N_("OUT")),
        ST_OPTION("trace", 0, &options.trace, N_("Write what happens, as JSON Lines"), N_("OUT")),
        ST_FLAG("detect", &options.detect,
                N_("Report stuck pawns, job thrashing and hauling loops")),
        ST_FLAG("verify", &options.verify, N_("Check the simulation's invariants on the way")),
        ST_FLAG("json", &options.json, N_("Print the summary as JSON")),
        ST_FLAG("force", &options.force, N_("Replace OUT whatever it is, even FILE")),
        G_OPTION_ENTRY_NULL,
    };
    g_auto(GStrv) operands = st_options_parse(&st_run_subcommand, entries, arguments, error);
    if (operands == NULL || !check_options(&options, operands, error))
        return ST_EXIT_BAD_INPUT;
    return run_file(operands[0], &options, error);
}

const StSubcommand st_run_subcommand = {
    .name = "run",
    .operands = N_("FILE"),
    .summary = N_("Simulate for some ticks or days"),
    .fewest_operands = 1,
    .most_operands = 1,
    .run = run_colony,
};
