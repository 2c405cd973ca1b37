#include "base/failure.h"
#include "cli/balance_table.h"
#include "cli/colony.h"
#include "cli/console.h"
#include "cli/options.h"
#include "io/balance/report.h"
#include "io/balance/variants.h"
#include "io/balance/wording.h"

#include <glib/gi18n.h>
#include <stdio.h>
#include <unistd.h>

enum {
    LOOK_INTERVAL_US = 100000,
};

typedef struct {
    char *seeds, *ticks, *days, *jobs, *against, *sweep;
    GStrv metrics, changes;
    gboolean history, verify, json, csv, no_header;
} Options;

static void options_clear(Options *options)
{
    g_free(options->seeds);
    g_free(options->ticks);
    g_free(options->days);
    g_free(options->jobs);
    g_free(options->against);
    g_free(options->sweep);
    g_strfreev(options->metrics);
    g_strfreev(options->changes);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Options, options_clear)

static bool check_options(const Options *options, GError **error)
{
    if (options->json && options->csv)
        return st_fail(error, _("choose one of --json and --csv"));
    if (options->no_header && !options->csv)
        return st_fail(error, _("--no-header goes with --csv"));
    if (options->sweep != NULL && (options->against != NULL || options->changes != NULL))
        return st_fail(error, _("--sweep goes with neither --against nor --change"));
    return st_option_require("--seeds", options->seeds, error);
}

static bool read_seeds(const char *text, StBalancePlan *plan, GError **error)
{
    g_auto(GStrv) ends = g_strsplit(text, "..", 2);
    const char *first = ends[0] != NULL ? g_strstrip(ends[0]) : "";
    const char *last = ends[0] != NULL && ends[1] != NULL ? g_strstrip(ends[1]) : first;
    if (!st_option_number("--seeds", first, 0, INT64_MAX, &plan->first_seed, NULL) ||
        !st_option_number("--seeds", last, plan->first_seed, INT64_MAX, &plan->last_seed, NULL))
        return st_fail(
            error, _("--seeds: expected a range from low to high, like 1..100, not \"%s\""), text);
    return true;
}

/* The field and the value. */
static GStrv split_setting(const char *option, const char *text, GError **error)
{
    if (strchr(text, '=') == NULL) {
        (void)st_fail(error, _("%s: expected FIELD=VALUE, not \"%s\""), option, text);
        return NULL;
    }
    GStrv halves = g_strsplit(text, "=", 2);
    g_strstrip(halves[0]);
    g_strstrip(halves[1]);
    return halves;
}

static bool add_b(GPtrArray *variants, const StScenario *a, const Options *options, GError **error)
{
    StScenario *b =
        options->against != NULL ? st_cli_load(options->against, error) : st_scenario_copy(a);
    if (b == NULL)
        return false;
    st_variants_add(variants, "B", b);
    for (size_t i = 0; options->changes != NULL && options->changes[i] != NULL; i++) {
        g_auto(GStrv) change = split_setting("--change", options->changes[i], error);
        if (change == NULL || !st_scenario_change(b, change[0], change[1], error))
            return false;
    }
    return true;
}

static bool add_variants(GPtrArray *variants, const StScenario *scenario, const Options *options,
                         GError **error)
{
    if (options->sweep != NULL) {
        g_auto(GStrv) sweep = split_setting("--sweep", options->sweep, error);
        return sweep != NULL &&
               st_variants_add_sweep(variants, scenario, sweep[0], sweep[1], error);
    }
    bool compared = options->against != NULL || options->changes != NULL;
    st_variants_add(variants, compared ? "A" : NULL, st_scenario_copy(scenario));
    return !compared || add_b(variants, scenario, options, error);
}

static StBalance *prepare(const char *path, const Options *options, GError **error)
{
    StBalancePlan plan = {.history = options->history, .verify = options->verify};
    if (!read_seeds(options->seeds, &plan, error) ||
        !st_option_end(options->ticks, options->days, 0, &plan.ticks, error))
        return NULL;
    g_autoptr(StScenario) scenario = st_cli_load(path, error);
    g_autoptr(GPtrArray) variants = st_variants_new();
    if (scenario == NULL || !add_variants(variants, scenario, options, error))
        return NULL;
    return st_balance_new(variants, plan, (const char *const *)options->metrics, error);
}

/* Rows are printed as they come, so that a long job that is cut short has not been in vain. */
static void simulate(StBalance *balance, guint jobs, const Options *options)
{
    g_autoptr(GString) rows = g_string_new(NULL);
    if (options->csv && !options->no_header)
        st_balance_print_header(rows, balance);
    StProgressLine progress = st_progress_line_begin();
    st_balance_start(balance, jobs);
    guint printed = 0;
    for (bool ended = false; !ended;) {
        ended = st_balance_wait(balance, LOOK_INTERVAL_US) || ferror(stdout);
        for (; options->csv && printed < st_balance_seeds_done(balance); printed++)
            st_balance_print_rows(rows, balance, printed);
        if (rows->len > 0) {
            if (isatty(STDOUT_FILENO))
                st_progress_line_end(&progress);
            fputs(rows->str, stdout);
            fflush(stdout);
            g_string_truncate(rows, 0);
        }
        st_progress_line_update(&progress, st_balance_seeds_done(balance),
                                st_balance_seed_count(balance));
    }
    st_progress_line_end(&progress);
}

static StExit report(const StBalance *balance, const char *path, const Options *options)
{
    if (options->json) {
        g_autoptr(StValue) results = st_balance_write(balance);
        st_print_json(results);
    } else if (!options->csv) {
        st_balance_print_table(balance);
    }
    guint seeds = st_balance_seeds_done(balance);
    g_auto(GStrv) warnings = st_balance_warnings(balance, seeds);
    for (size_t i = 0; warnings[i] != NULL; i++)
        st_warn(path, "%s", warnings[i]);
    for (guint seed = 0; seed < seeds; seed++)
        for (guint variant = 0; variant < st_balance_variant_count(balance); variant++)
            if (st_balance_trial(balance, variant, seed)->broken != NULL)
                return ST_EXIT_NO;
    return ST_EXIT_DONE;
}

static StExit run_balance(char **arguments, GError **error)
{
    g_auto(Options) options = {0};
    const GOptionEntry entries[] = {
        ST_OPTION("seeds", 0, &options.seeds, N_("Run once for each of these seeds"), "A..B"),
        ST_OPTION("days", 0, &options.days, N_("Run each for this many days"), "N"),
        ST_OPTION("ticks", 0, &options.ticks, N_("Or this many ticks"), "N"),
        {"metric", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options.metrics,
         N_("Also measure this at the end; may be repeated"), N_("EXPR")},
        ST_OPTION("against", 0, &options.against, N_("Compare with this file, on the same seeds"),
                  N_("FILE")),
        {"change", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options.changes,
         N_("Compare with the data so changed; may be repeated"), N_("FIELD=VALUE")},
        ST_OPTION("sweep", 0, &options.sweep, N_("Try each value, such as 100..500:50 or 1,2,5"),
                  N_("FIELD=VALUES")),
        ST_OPTION("jobs", 0, &options.jobs, N_("Use this many threads, rather than every core"),
                  "N"),
        ST_FLAG("history", &options.history, N_("Carry out the recorded commands")),
        ST_FLAG("verify", &options.verify, N_("Check the simulation's invariants on the way")),
        ST_FLAG("json", &options.json, N_("Print the summaries and runs as JSON")),
        ST_FLAG("csv", &options.csv, N_("Print a row for each run")),
        ST_FLAG("no-header", &options.no_header, N_("Leave out the header of the CSV")),
        G_OPTION_ENTRY_NULL,
    };
    g_auto(GStrv) operands = st_options_parse(&st_balance_subcommand, entries, arguments, error);
    int64_t jobs = 0;
    if (operands == NULL || !check_options(&options, error) ||
        !st_option_number("--jobs", options.jobs, 1, ST_MAX_BALANCE_JOBS, &jobs, error))
        return ST_EXIT_BAD_INPUT;
    g_autoptr(StBalance) balance = prepare(operands[0], &options, error);
    if (balance == NULL)
        return ST_EXIT_BAD_INPUT;
    simulate(balance, (guint)jobs, &options);
    return report(balance, operands[0], &options);
}

const StSubcommand st_balance_subcommand = {
    .name = "balance",
    .operands = N_("FILE"),
    .summary = N_("Simulate over many seeds, and sum up the outcomes"),
    .fewest_operands = 1,
    .most_operands = 1,
    .run = run_balance,
};
