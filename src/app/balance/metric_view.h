/* One metric of a balance: its summary, its chart, and the runs that stand out.
 *
 * Signal "run-chosen" (guint variant, guint seed). */
#pragma once

#include "timeline/balance/balance.h"

#include <gtk/gtk.h>

#define ST_TYPE_METRIC_VIEW (st_metric_view_get_type())
G_DECLARE_FINAL_TYPE(StMetricView, st_metric_view, ST, METRIC_VIEW, GtkBox)

/* Of the first `seeds`. `balance` is borrowed until the next call, and may be NULL. */
void st_metric_view_show(StMetricView *self, const StBalance *balance, guint metric, guint seeds);
