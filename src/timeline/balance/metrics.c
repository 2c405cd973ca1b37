#include "timeline/balance/metrics.h"

#include "base/value_print.h"
#include "sim/notice.h"
#include "sim/query.h"

#include <glib/gi18n.h>
#include <math.h>

const char *const st_metric_group_labels[ST_GROUP_COUNT] = {
    N_("Expressions"), N_("Survival"), N_("Causes of Death"), N_("Mood"), N_("Stock"), N_("Events"),
};

typedef struct {
    GPtrArray *metrics;
    GHashTable *names;
} List;

static void metric_free(gpointer data)
{
    StMetric *metric = data;
    g_free(metric->name);
    g_free(metric->label);
    st_expr_free(metric->expression);
    g_free(metric);
}

/* Takes the metric's expression. The first of a name stands, but learns the kind of a built-in one.
 */
static void add(List *list, const char *name, const char *label, StMetric metric)
{
    metric.name = g_strdup(name);
    metric.label = g_strdup(label);
    StMetric *kept = g_memdup2(&metric, sizeof metric);
    StMetric *first = g_hash_table_lookup(list->names, name);
    if (first != NULL) {
        first->kind = metric.kind;
        metric_free(kept);
        return;
    }
    g_hash_table_insert(list->names, kept->name, kept);
    g_ptr_array_add(list->metrics, kept);
}

static bool add_own(List *list, const char *text, const GPtrArray *data, GError **error)
{
    g_autoptr(StExpr) expression = NULL;
    for (guint i = data->len; i > 0; i--) {
        st_expr_free(expression);
        expression = st_query_compile(data->pdata[i - 1], text, error);
        if (expression == NULL) {
            g_prefix_error(error, "%s: ", text);
            return false;
        }
    }
    StExprType type = st_expr_type(expression);
    add(list, text, text,
        (StMetric){.kind = type == ST_EXPR_BOOL ? ST_SAMPLE_SHARE : ST_SAMPLE_AMOUNT,
                   .is_text = type == ST_EXPR_STRING,
                   .expression = g_steal_pointer(&expression)});
    return true;
}

static void add_count(List *list, const StDefs *defs, StMetricGroup group, const char *name,
                      const char *label, const char *text)
{
    /* Only an id that no expression can spell fails. */
    StExpr *expression = st_query_compile(defs, text, NULL);
    if (expression != NULL)
        add(list, name, label,
            (StMetric){.group = group, .kind = ST_SAMPLE_COUNT, .expression = expression});
}

static void add_tally(List *list, StMetricGroup group, const char *name, const char *label,
                      StSampleKind kind, StTallyKind tally)
{
    add(list, name, label, (StMetric){.group = group, .kind = kind, .tally = tally});
}

static void add_causes(List *list)
{
    static const char *const labels[] = {
        [ST_HARM_UNKNOWN] = N_("Other causes"),         [ST_HARM_ATTACK] = N_("Killed"),
        [ST_HARM_STARVATION] = N_("Starved"),           [ST_HARM_BLEEDING] = N_("Bled to death"),
        [ST_HARM_ILLNESS] = N_("Died of illness"),      [ST_HARM_COLD] = N_("Froze to death"),
        [ST_HARM_ACCIDENT] = N_("Died in an accident"),
    };
    for (StHarm cause = 0; st_harm_names[cause] != NULL; cause++) {
        g_autofree char *name = g_strconcat("deaths_", st_harm_names[cause], NULL);
        add(list, name, cause < G_N_ELEMENTS(labels) ? _(labels[cause]) : st_harm_names[cause],
            (StMetric){.group = ST_GROUP_DEATHS,
                       .kind = ST_SAMPLE_COUNT,
                       .tally = ST_TALLY_CAUSE,
                       .cause = cause});
    }
}

static void add_rows(List *list, const GPtrArray *data, StMetricGroup group, StRegistry registry,
                     const char *function)
{
    for (guint i = 0; i < data->len; i++) {
        const StDefs *defs = data->pdata[i];
        ST_ROWS_FOREACH (row, defs, registry) {
            g_autoptr(StValue) id = st_value_string(st_defs_id(defs, registry, row));
            g_autofree char *literal = st_value_to_json(id);
            g_autofree char *text = g_strdup_printf("%s(%s)", function, literal);
            g_autofree char *name = g_strdup_printf("%s_%s", function, id->text);
            g_autofree char *label = st_event_phrase(st_defs_label(defs, registry, row), NULL);
            add_count(list, defs, group, name, label, text);
        }
    }
}

GPtrArray *st_metrics_new(const char *const *expressions, const GPtrArray *data, GError **error)
{
    g_autoptr(GPtrArray) metrics = g_ptr_array_new_with_free_func(metric_free);
    g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
    List list = {metrics, names};
    for (size_t i = 0; expressions != NULL && expressions[i] != NULL; i++)
        if (!add_own(&list, expressions[i], data, error))
            return NULL;

    const StDefs *defs = data->pdata[0];
    add_tally(&list, ST_GROUP_SURVIVAL, "survived", _("Colony survived"), ST_SAMPLE_SHARE,
              ST_TALLY_SURVIVED);
    add_count(&list, defs, ST_GROUP_SURVIVAL, "pawns", _("Colonists at the end"), "pawns");
    add_count(&list, defs, ST_GROUP_SURVIVAL, "deaths", _("Deaths"), "deaths");
    add_causes(&list);
    add_tally(&list, ST_GROUP_MOOD, "mood_mean", _("Mean mood"), ST_SAMPLE_AMOUNT, ST_TALLY_MOOD);
    add_tally(&list, ST_GROUP_MOOD, "mood_lowest", _("Lowest mood"), ST_SAMPLE_AMOUNT,
              ST_TALLY_LOWEST_MOOD);
    add_tally(&list, ST_GROUP_MOOD, "breaks", _("Mental breaks"), ST_SAMPLE_COUNT, ST_TALLY_BREAKS);
    add_count(&list, defs, ST_GROUP_STOCK, "food", _("All food, in nutrition"), "food");
    add_rows(&list, data, ST_GROUP_STOCK, ST_REGISTRY_ITEMS, "stock");
    add_rows(&list, data, ST_GROUP_EVENTS, ST_REGISTRY_EVENTS, "fired");
    return g_steal_pointer(&metrics);
}

double st_reading_number(const StMetric *metric, StReading reading)
{
    if (reading.missing || metric->is_text)
        return NAN;
    return (double)reading.number / (metric->tally == ST_TALLY_MOOD ? 1000 : 1);
}

StValue *st_reading_write(const StMetric *metric, StReading reading)
{
    if (reading.missing)
        return st_value_null();
    if (metric->is_text)
        return st_value_string(g_quark_to_string((GQuark)reading.number));
    return metric->tally == ST_TALLY_MOOD ? st_value_thousandths(reading.number)
                                          : st_value_int(reading.number);
}
