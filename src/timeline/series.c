#include "timeline/series.h"

#include "base/failure.h"
#include "sim/query.h"

#include <glib/gi18n.h>
#include <math.h>

StExpr *st_series_compile(const StDefs *defs, const char *text, GError **error)
{
    g_autoptr(StExpr) expr = st_query_compile(defs, text, error);
    if (expr == NULL || st_expr_type(expr) != ST_EXPR_STRING)
        return g_steal_pointer(&expr);
    (void)st_fail(error,
                  _("it gives a string, which can't be charted; compare it with one, using =="));
    return NULL;
}

StSeries *st_series_new(const StDefs *defs, const char *text, StTick first, StTick step)
{
    g_autoptr(GError) error = NULL;
    StExpr *expr = st_series_compile(defs, text, &error);
    StSeries *series = g_new(StSeries, 1);
    *series = (StSeries){g_strdup(text), expr, expr == NULL ? g_strdup(error->message) : NULL,
                         first,          step, g_array_new(FALSE, FALSE, sizeof(double))};
    return series;
}

void st_series_free(StSeries *series)
{
    g_free(series->text);
    st_expr_free(series->expr);
    g_free(series->problem);
    g_array_unref(series->values);
    g_free(series);
}

StTick st_series_next_due(const StSeries *series)
{
    return series->expr != NULL ? st_series_tick(series, series->values->len) : ST_NEVER;
}

void st_series_offer(StSeries *series, const StWorld *world)
{
    if (world->globals.tick != st_series_next_due(series))
        return;
    g_autoptr(StValue) result = st_query_evaluate(series->expr, world, NULL);
    double value = result != NULL ? (double)result->number : NAN;
    g_array_append_val(series->values, value);
}

void st_series_cut(StSeries *series, StTick tick)
{
    guint kept = tick < series->first ? 0 : (guint)((tick - series->first) / series->step + 1);
    g_array_set_size(series->values, MIN(series->values->len, kept));
}
