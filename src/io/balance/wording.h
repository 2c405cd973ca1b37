/* A balance's results in words, as the window and the command line both give them. */
#pragma once

#include "timeline/balance/balance.h"

/* Such as "12.5", "93%" or, for a `change`, "+0.25"; a dash for NAN. */
char *st_metric_number_text(const StMetric *metric, double number, bool change);
/* Such as "11.9 to 13.1"; empty if there is none. */
char *st_metric_interval_text(const StMetric *metric, const StSummary *summary, bool change);
/* Such as "12.5 (95% interval 11.9 to 13.1), median 12". */
char *st_metric_summary_text(const StMetric *metric, const StSummary *summary, bool change);
/* Such as "rain" ×12, "clear" ×8, for a metric that gives text. */
char *st_balance_texts_text(const StBalance *balance, guint metric, guint variant, guint seeds);
/* Such as "seed 17 (B)" or "seed 17 (amount = 5)". */
char *st_balance_run_name(const StBalance *balance, guint variant, guint seed);
/* Sentences about runs that stopped, skipped commands or lack a value; often none. */
GStrv st_balance_warnings(const StBalance *balance, guint seeds);
