/* A balance's runs, gathered metric by metric. */
#include "timeline/balance/balance.h"

static double value_of(const StBalance *balance, guint metric, guint variant, guint seed)
{
    return st_reading_number(st_balance_metric(balance, metric),
                             st_balance_trial(balance, variant, seed)->readings[metric]);
}

double *st_balance_values(const StBalance *balance, guint metric, guint variant, guint seeds,
                          bool differences)
{
    double *values = g_new0(double, seeds + 1);
    for (guint seed = 0; seed < seeds; seed++)
        values[seed] = value_of(balance, metric, variant, seed) -
                       (differences ? value_of(balance, metric, 0, seed) : 0);
    return values;
}

StSummary st_balance_summary(const StBalance *balance, guint metric, guint variant, guint seeds)
{
    g_autofree double *values = st_balance_values(balance, metric, variant, seeds, false);
    return st_summarise(st_balance_metric(balance, metric)->kind, values, seeds);
}

StSummary st_balance_difference(const StBalance *balance, guint metric, guint variant, guint seeds)
{
    g_autofree double *values = st_balance_values(balance, metric, variant, seeds, true);
    return st_summarise_differences(st_balance_metric(balance, metric)->kind, values, seeds);
}

static int compare_distances(gconstpointer a, gconstpointer b, gpointer data)
{
    const double *distances = data;
    double first = distances[*(const guint *)a];
    double second = distances[*(const guint *)b];
    return (first < second) - (first > second);
}

GArray *st_balance_outliers(const StBalance *balance, guint metric, guint variant, guint seeds)
{
    g_autofree double *values = st_balance_values(balance, metric, variant, seeds, false);
    StSummary summary = st_summarise(ST_SAMPLE_AMOUNT, values, seeds);
    GArray *outliers = g_array_new(FALSE, FALSE, sizeof(guint));
    for (guint seed = 0; seed < seeds; seed++) {
        if (st_summary_is_outlier(&summary, values[seed]))
            g_array_append_val(outliers, seed);
        values[seed] = ABS(values[seed] - summary.median);
    }
    g_array_sort_with_data(outliers, compare_distances, values);
    return outliers;
}

bool st_balance_is_blank(const StBalance *balance, guint metric, guint seeds)
{
    StMetricGroup group = st_balance_metric(balance, metric)->group;
    if (group != ST_GROUP_DEATHS && group != ST_GROUP_STOCK && group != ST_GROUP_EVENTS)
        return false;
    for (guint variant = 0; variant < st_balance_variant_count(balance); variant++)
        for (guint seed = 0; seed < seeds; seed++)
            if (st_balance_trial(balance, variant, seed)->readings[metric].number != 0)
                return false;
    return true;
}

static int compare_text_counts(gconstpointer a, gconstpointer b)
{
    const StTextCount *first = a;
    const StTextCount *second = b;
    return first->count != second->count ? (int)second->count - (int)first->count
                                         : strcmp(first->text, second->text);
}

GArray *st_balance_count_texts(const StBalance *balance, guint metric, guint variant, guint seeds)
{
    GArray *counts = g_array_new(FALSE, FALSE, sizeof(StTextCount));
    for (guint seed = 0; seed < seeds; seed++) {
        StReading reading = st_balance_trial(balance, variant, seed)->readings[metric];
        if (reading.missing)
            continue;
        StTextCount found = {g_quark_to_string((GQuark)reading.number), 0};
        guint i = 0;
        while (i < counts->len && g_array_index(counts, StTextCount, i).text != found.text)
            i++;
        if (i == counts->len)
            g_array_append_val(counts, found);
        g_array_index(counts, StTextCount, i).count++;
    }
    g_array_sort(counts, compare_text_counts);
    return counts;
}
