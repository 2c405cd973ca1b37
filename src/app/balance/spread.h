/* How a metric is spread over the runs: for each variant a heap of dots, one a run, over the
 * interval of their mean. Outliers are ringed.
 *
 * Signal "run-chosen" (guint variant, guint seed): a dot was clicked. */
#pragma once

#include "app/charts/canvas.h"
#include "timeline/balance/balance.h"

#define ST_TYPE_SPREAD (st_spread_get_type())
G_DECLARE_FINAL_TYPE(StSpread, st_spread, ST, SPREAD, StCanvas)

/* Of the first `seeds`; with `differences`, each less the first variant's. It keeps nothing of
 * `balance`. */
void st_spread_show(StSpread *self, const StBalance *balance, guint metric, guint seeds,
                    bool differences);
/* Where a run's dot was last drawn. False if it wasn't. */
bool st_spread_locate(StSpread *self, guint variant, guint seed, graphene_point_t *point);
