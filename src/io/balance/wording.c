#include "io/balance/wording.h"

#include <glib/gi18n.h>
#include <math.h>

char *st_metric_number_text(const StMetric *metric, double number, bool change)
{
    if (isnan(number))
        return g_strdup("–");
    bool share = metric->kind == ST_SAMPLE_SHARE;
    number *= share ? 100 : 1;
    double size = fabs(number);
    int decimals = size >= 1000 ? 0 : size >= 10 || share ? 1 : size >= 0.1 ? 2 : 3;
    double scale = pow(10, decimals);
    size = round(size * scale) / scale;
    const char *sign = size == 0 ? (change ? "±" : "") : number < 0 ? "-" : change ? "+" : "";
    return g_strdup_printf("%s%.15g%s", sign, size, share ? "%" : "");
}

char *st_metric_interval_text(const StMetric *metric, const StSummary *summary, bool change)
{
    if (isnan(summary->low))
        return g_strdup("");
    g_autofree char *low = st_metric_number_text(metric, summary->low, change);
    g_autofree char *high = st_metric_number_text(metric, summary->high, change);
    return g_strdup_printf(_("%s to %s"), low, high);
}

static char *describe_spread(const StMetric *metric, const StSummary *summary, bool change)
{
    g_autofree char *mean = st_metric_number_text(metric, summary->mean, change);
    g_autofree char *interval = st_metric_interval_text(metric, summary, change);
    g_autofree char *median = st_metric_number_text(metric, summary->median, change);
    if (summary->count == 0)
        return g_strdup(_("No values"));
    if (isnan(summary->low))
        return g_strdup_printf(_("%s in every run"), mean);
    if (metric->kind == ST_SAMPLE_SHARE)
        return g_strdup_printf(_("%s of runs (95%% interval %s)"), mean, interval);
    return g_strdup_printf(_("%s (95%% interval %s), median %s"), mean, interval, median);
}

char *st_metric_summary_text(const StMetric *metric, const StSummary *summary, bool change)
{
    g_autofree char *spread = describe_spread(metric, summary, change);
    if (summary->missing == 0)
        return g_steal_pointer(&spread);
    return g_strdup_printf(ngettext("%s; %u is missing", "%s; %u are missing", summary->missing),
                           spread, summary->missing);
}

char *st_balance_texts_text(const StBalance *balance, guint metric, guint variant, guint seeds)
{
    g_autoptr(GArray) counts = st_balance_count_texts(balance, metric, variant, seeds);
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < counts->len; i++) {
        StTextCount count = g_array_index(counts, StTextCount, i);
        g_string_append_printf(text, "%s\"%s\" ×%u", i > 0 ? ", " : "", count.text, count.count);
    }
    return g_string_free(text, FALSE);
}

/* Runs with one sort of trouble. */
typedef struct {
    guint runs;
    char *first; /* Names the first of them. */
    const char *cause;
} Trouble;

static void note(Trouble *trouble, const StBalance *balance, guint variant, guint seed,
                 const char *cause)
{
    if (cause == NULL || trouble->runs++ > 0)
        return;
    trouble->first = st_balance_run_name(balance, variant, seed);
    trouble->cause = cause;
}

char *st_balance_run_name(const StBalance *balance, guint variant, guint seed)
{
    const char *name = st_balance_variant(balance, variant)->title;
    long long number = st_balance_plan(balance).first_seed + seed;
    return name != NULL ? g_strdup_printf(_("seed %lld (%s)"), number, name)
                        : g_strdup_printf(_("seed %lld"), number);
}

GStrv st_balance_warnings(const StBalance *balance, guint seeds)
{
    Trouble broken = {0};
    Trouble failed = {0};
    Trouble skipped = {0};
    for (guint seed = 0; seed < seeds; seed++) {
        for (guint variant = 0; variant < st_balance_variant_count(balance); variant++) {
            const StTrial *trial = st_balance_trial(balance, variant, seed);
            note(&broken, balance, variant, seed, trial->broken);
            note(&failed, balance, variant, seed, trial->failure);
            note(&skipped, balance, variant, seed, trial->skipped > 0 ? "" : NULL);
        }
    }
    GPtrArray *lines = g_ptr_array_new();
    if (broken.runs > 0)
        g_ptr_array_add(lines,
                        g_strdup_printf(ngettext("%u run was stopped, at %s: %s",
                                                 "%u runs were stopped, first %s: %s", broken.runs),
                                        broken.runs, broken.first, broken.cause));
    if (failed.runs > 0)
        g_ptr_array_add(lines,
                        g_strdup_printf(ngettext("%u run lacks a value, at %s: %s",
                                                 "%u runs lack a value, first %s: %s", failed.runs),
                                        failed.runs, failed.first, failed.cause));
    if (skipped.runs > 0)
        g_ptr_array_add(
            lines,
            g_strdup_printf(ngettext("%u run skipped recorded commands, at %s",
                                     "%u runs skipped recorded commands, first %s", skipped.runs),
                            skipped.runs, skipped.first));
    g_ptr_array_add(lines, NULL);
    g_free(broken.first);
    g_free(failed.first);
    g_free(skipped.first);
    return (GStrv)g_ptr_array_free(lines, FALSE);
}
