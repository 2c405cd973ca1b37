/* A balance's metrics in groups, each with its mean or its change.
 *
 * Signal "chosen": another is selected. */
#pragma once

#include "timeline/balance/balance.h"

#include <adwaita.h>

#define ST_TYPE_METRIC_LIST (st_metric_list_get_type())
G_DECLARE_FINAL_TYPE(StMetricList, st_metric_list, ST, METRIC_LIST, AdwBin)

/* Call it before showing another balance. The next selects the same metric again, if it has it. */
void st_metric_list_clear(StMetricList *self);
/* Of the first `seeds`. It keeps nothing of `balance`. */
void st_metric_list_show(StMetricList *self, const StBalance *balance, guint seeds);
guint st_metric_list_get_chosen(StMetricList *self);
