#include "timeline/balance/statistics.h"

#include <math.h>
#include <stdlib.h>

#define NORMAL_PERCENTILE 1.959963984540054

enum {
    /* So many pairs that all lean one way do so by luck less than one time in twenty. */
    FEWEST_FOR_A_SIGN_TEST = 6,
};

double st_student_t(guint degrees_of_freedom)
{
    static const double table[] = {NAN,      12.706205, 4.302653, 3.182446, 2.776445, 2.570582,
                                   2.446912, 2.364624,  2.306004, 2.262157, 2.228139, 2.200985};
    if (degrees_of_freedom < G_N_ELEMENTS(table))
        return table[degrees_of_freedom];
    /* Fisher's expansion about the normal percentile. */
    double z = NORMAL_PERCENTILE;
    double zz = z * z;
    double n = degrees_of_freedom;
    double first = (zz + 1) / 4;
    double second = ((5 * zz + 16) * zz + 3) / 96;
    double third = (((3 * zz + 19) * zz + 17) * zz - 15) / 384;
    double fourth = ((((79 * zz + 776) * zz + 1482) * zz - 1920) * zz - 945) / 92160;
    return z * (1 + (first + (second + (third + fourth / n) / n) / n) / n);
}

static int compare_values(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double quantile(const double *sorted, guint count, double share)
{
    double position = share * (count - 1);
    guint below = (guint)position;
    guint above = MIN(below + 1, count - 1);
    return sorted[below] + (position - below) * (sorted[above] - sorted[below]);
}

/* All but the interval. */
static StSummary describe(const double *values, guint count)
{
    g_autofree double *sorted = g_new0(double, count + 1);
    guint present = 0;
    double sum = 0;
    for (guint i = 0; i < count; i++) {
        if (!isnan(values[i])) {
            sorted[present++] = values[i];
            sum += values[i];
        }
    }
    StSummary summary = {present, count - present, NAN, NAN, NAN, NAN, NAN, NAN, NAN, NAN, NAN};
    if (present == 0)
        return summary;
    qsort(sorted, present, sizeof *sorted, compare_values);
    summary.least = sorted[0];
    summary.lower_quartile = quantile(sorted, present, 0.25);
    summary.median = quantile(sorted, present, 0.5);
    summary.upper_quartile = quantile(sorted, present, 0.75);
    summary.most = sorted[present - 1];
    summary.mean = CLAMP(sum / present, summary.least, summary.most);
    double squares = 0;
    for (guint i = 0; i < present; i++)
        squares += (sorted[i] - summary.mean) * (sorted[i] - summary.mean);
    if (present > 1)
        summary.deviation = sqrt(squares / (present - 1));
    return summary;
}

static void bound(StSummary *summary, double centre, double reach, double floor, double ceiling)
{
    summary->low = MAX(centre - reach, floor);
    summary->high = MIN(centre + reach, ceiling);
}

static void bound_by_student(StSummary *summary)
{
    double reach = st_student_t(summary->count - 1) * summary->deviation / sqrt(summary->count);
    bound(summary, summary->mean, reach, -INFINITY, INFINITY);
}

static void bound_by_wilson(StSummary *summary)
{
    double weight = NORMAL_PERCENTILE * NORMAL_PERCENTILE / summary->count;
    double share = summary->mean;
    double reach = sqrt(weight * share * (1 - share) + weight * weight / 4) / (1 + weight);
    bound(summary, (share + weight / 2) / (1 + weight), reach, 0, 1);
}

/* The means m that the sample doesn't rule out, if the variance grows in step with m. */
static void bound_by_score(StSummary *summary)
{
    double t = st_student_t(summary->count - 1);
    double dispersion = summary->deviation * summary->deviation / summary->mean;
    double weight = t * t * dispersion / summary->count;
    double reach = sqrt(weight * summary->mean + weight * weight / 4);
    bound(summary, summary->mean + weight / 2, reach, 0, INFINITY);
}

/* Wald's interval, after adding half a pair to each of the four kinds of pair. */
static void bound_by_agresti_min(StSummary *difference, const double *values, guint count)
{
    double net = 0;
    double discordant = 1;
    for (guint i = 0; i < count; i++) {
        if (!isnan(values[i])) {
            net += values[i];
            discordant += fabs(values[i]);
        }
    }
    double pairs = difference->count + 2;
    double reach = NORMAL_PERCENTILE * sqrt(discordant - net * net / pairs) / pairs;
    bound(difference, net / pairs, reach, -1, 1);
}

StSummary st_summarise(StSampleKind kind, const double *values, guint count)
{
    StSummary summary = describe(values, count);
    if (kind == ST_SAMPLE_SHARE && summary.count > 0)
        bound_by_wilson(&summary);
    else if (kind == ST_SAMPLE_COUNT && summary.least < summary.most)
        bound_by_score(&summary);
    else if (summary.least < summary.most)
        bound_by_student(&summary);
    return summary;
}

StSummary st_summarise_differences(StSampleKind kind, const double *differences, guint count)
{
    StSummary summary = describe(differences, count);
    if (kind == ST_SAMPLE_SHARE && summary.count > 0)
        bound_by_agresti_min(&summary, differences, count);
    else if (summary.least < summary.most)
        bound_by_student(&summary);
    return summary;
}

bool st_summary_is_outlier(const StSummary *summary, double value)
{
    double margin = 1.5 * (summary->upper_quartile - summary->lower_quartile);
    return value < summary->lower_quartile - margin || value > summary->upper_quartile + margin;
}

bool st_summary_is_clear(const StSummary *difference)
{
    if (isnan(difference->low))
        return difference->count >= FEWEST_FOR_A_SIGN_TEST && difference->mean != 0;
    return difference->low > 0 || difference->high < 0;
}
