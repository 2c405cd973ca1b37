/* Scenarios run over a range of seeds on many threads. A run depends on its scenario and seed
 * alone, so neither the number of threads nor the rest of the range changes any number. */
#pragma once

#include "timeline/balance/trial.h"

enum {
    ST_MAX_BALANCE_RUNS = 100000,
    ST_MAX_BALANCE_READINGS = 50000000,
    ST_MAX_BALANCE_JOBS = 1024,
};

/* One of the things being compared. The first is what the others are set against. */
typedef struct {
    char *name;  /* NULL if nothing is compared. */
    char *title; /* For people: the name, and in a sweep the field too, as in "amount = 5". */
    StScenario *scenario;
    double number; /* What its name reads as, or NAN. */
} StVariant;

/* An array of StVariant. */
GPtrArray *st_variants_new(void);
/* Takes `scenario`. */
StVariant *st_variants_add(GPtrArray *variants, const char *name, StScenario *scenario);

typedef struct {
    int64_t first_seed, last_seed;
    StTick ticks; /* From each variant's own start. */
    bool history; /* Or else recorded commands are left out. */
    bool verify;
} StBalancePlan;

typedef struct StBalance StBalance;

/* It keeps `variants`, which nobody may change afterwards. `expressions` may be NULL. */
StBalance *st_balance_new(GPtrArray *variants, StBalancePlan plan, const char *const *expressions,
                          GError **error);
/* Also cancels it, without waiting. */
void st_balance_free(StBalance *balance);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StBalance, st_balance_free)

/* Once. With 0 `jobs`, it takes every core. */
void st_balance_start(StBalance *balance, guint jobs);
/* The seeds done so far stay, and no more are added. */
void st_balance_cancel(StBalance *balance);
/* Whether it has finished or been cancelled, after waiting at most that long. */
bool st_balance_wait(StBalance *balance, gint64 timeout_us);

StBalancePlan st_balance_plan(const StBalance *balance);
guint st_balance_variant_count(const StBalance *balance);
const StVariant *st_balance_variant(const StBalance *balance, guint position);
guint st_balance_metric_count(const StBalance *balance);
const StMetric *st_balance_metric(const StBalance *balance, guint position);
guint st_balance_seed_count(const StBalance *balance);
/* How many seeds, from the first on, have been run in every variant. Only they may be read. */
guint st_balance_seeds_done(const StBalance *balance);

/* In these, `seed` counts from the first. */
const StTrial *st_balance_trial(const StBalance *balance, guint variant, guint seed);
/* That very run, to be played again. */
StScenario *st_balance_scenario(const StBalance *balance, guint variant, guint seed);

/* These are over the first `seeds`. A missing value is NAN, and `differences` are less the first
 * variant's values. */
double *st_balance_values(const StBalance *balance, guint metric, guint variant, guint seeds,
                          bool differences);
StSummary st_balance_summary(const StBalance *balance, guint metric, guint variant, guint seeds);
/* Less the first variant's, seed by seed. */
StSummary st_balance_difference(const StBalance *balance, guint metric, guint variant, guint seeds);
/* guint: the seeds whose values are outliers; the farthest out come first. */
GArray *st_balance_outliers(const StBalance *balance, guint metric, guint variant, guint seeds);
/* A cause of death, item or event that was 0 in every run, and so isn't worth a line. */
bool st_balance_is_blank(const StBalance *balance, guint metric, guint seeds);

typedef struct {
    const char *text;
    guint count;
} StTextCount;

/* StTextCount, commonest first, for a metric that gives text. */
GArray *st_balance_count_texts(const StBalance *balance, guint metric, guint variant, guint seeds);
