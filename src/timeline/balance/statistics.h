/* Summaries of samples, with 95% confidence intervals for their means. docs/balance.md says why
 * each interval was chosen. Whatever can't be estimated is NAN. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef enum {
    ST_SAMPLE_SHARE,  /* Each value is 0 or 1. */
    ST_SAMPLE_COUNT,  /* None is below 0, and most may be 0. */
    ST_SAMPLE_AMOUNT, /* Any numbers. */
} StSampleKind;

typedef struct {
    guint count; /* Of the values that aren't missing. */
    guint missing;
    double mean;
    double low, high;
    double deviation;
    double least, lower_quartile, median, upper_quartile, most;
} StSummary;

/* A missing value is NAN. */
StSummary st_summarise(StSampleKind kind, const double *values, guint count);
/* Each is one value of that kind less the value that it is paired with. */
StSummary st_summarise_differences(StSampleKind kind, const double *differences, guint count);

/* Beyond Tukey's fences: more than 1.5 interquartile ranges outside the quartiles. */
bool st_summary_is_outlier(const StSummary *summary, double value);
/* For a difference: whether its interval leaves out 0, or many pairs all differ alike. */
bool st_summary_is_clear(const StSummary *difference);

/* The 97.5th percentile of Student's t, to five decimals. */
double st_student_t(guint degrees_of_freedom);
