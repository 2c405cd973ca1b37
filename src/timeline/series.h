/* An expression's values along a run, at even steps. timeline/survey.h makes them on a worker. */
#pragma once

#include "base/expr.h"
#include "world/world.h"

typedef struct {
    char *text;
    StExpr *expr; /* NULL if it can't be charted, and then `problem` says why. */
    char *problem;
    StTick first, step;
    GArray *values; /* double: false and true are 0 and 1, and NAN is where it failed. */
} StSeries;

/* A number or a truth, such as can be charted. */
StExpr *st_series_compile(const StDefs *defs, const char *text, GError **error);

StSeries *st_series_new(const StDefs *defs, const char *text, StTick first, StTick step);
void st_series_free(StSeries *series);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StSeries, st_series_free)

static inline StTick st_series_tick(const StSeries *series, guint position)
{
    return st_clock_after(series->first, (int64_t)position * series->step);
}

/* The tick that it wants next, or ST_NEVER. */
StTick st_series_next_due(const StSeries *series);
/* Takes a value if the world is at that tick. */
void st_series_offer(StSeries *series, const StWorld *world);
/* Forgets the values after `tick`. */
void st_series_cut(StSeries *series, StTick tick);
