#include "io/balance/variants.h"

#include "base/failure.h"
#include "base/value_print.h"
#include "io/json.h"
#include "timeline/balance/knobs.h"

#include <glib/gi18n.h>

enum {
    DEFAULT_STEPS = 4,
};

static StValue *read_value(const StKnob *knob, const char *text, GError **error)
{
    bool is_word = knob->kind == ST_KIND_TEXT || knob->kind == ST_KIND_ROW ||
                   knob->kind == ST_KIND_CHOICE || knob->kind == ST_KIND_COLOR;
    StValue *value = st_json_parse(text, strlen(text), NULL);
    if (value != NULL && (!is_word || value->kind == ST_VALUE_STRING))
        return value;
    st_value_unref(value);
    if (g_utf8_validate(text, -1, NULL))
        return st_value_string(text);
    (void)st_fail(error, _("the value isn't UTF-8"));
    return NULL;
}

bool st_scenario_change(StScenario *scenario, const char *field, const char *value, GError **error)
{
    g_autoptr(GPtrArray) knobs = NULL;
    const StKnob *knob = st_knob_find(scenario->start->defs, field, &knobs, error);
    g_autoptr(StValue) read = knob != NULL ? read_value(knob, value, error) : NULL;
    if (read != NULL && st_knob_turn(knob, read, scenario, error))
        return true;
    if (error != NULL && !g_str_has_prefix((*error)->message, field))
        g_prefix_error(error, "%s: ", field);
    return false;
}

static bool read_thousandths(const char *text, const StKnob *knob, int64_t *out, GError **error)
{
    StField field = {.kind = knob->kind, .min = -INT32_MAX, .max = INT32_MAX};
    g_autoptr(StValue) value = read_value(knob, text, error);
    int32_t number = 0;
    if (value == NULL || !st_field_read(&field, &number, value, &(StFieldContext){0}, error))
        return st_error_in_member(error, text);
    *out = (int64_t)number * (knob->kind == ST_KIND_INT ? 1000 : 1);
    return true;
}

static bool too_many(GError **error)
{
    return st_exceed(error, _("a sweep takes at most %d values"), ST_MAX_SWEEP_VALUES);
}

static void add_number(GPtrArray *values, int64_t thousandths)
{
    g_autoptr(StValue) value = st_value_thousandths(thousandths);
    g_autofree char *text = st_value_to_json(value);
    if (values->len == 0 || !g_str_equal(values->pdata[values->len - 1], text))
        g_ptr_array_add(values, g_steal_pointer(&text));
}

static bool list_range(GPtrArray *values, const StKnob *knob, const char *range, GError **error)
{
    g_auto(GStrv) parts = g_strsplit(range, ":", 2);
    g_auto(GStrv) ends = g_strsplit(parts[0], "..", 2);
    int64_t from = 0;
    int64_t to = 0;
    int64_t step = 0;
    if (g_strv_length(ends) != 2)
        return st_fail(error, _("write a range like 100..500 or 100..500:50"));
    if (!read_thousandths(ends[0], knob, &from, error) ||
        !read_thousandths(ends[1], knob, &to, error) ||
        (parts[1] != NULL && !read_thousandths(parts[1], knob, &step, error)))
        return false;
    if (to < from || (parts[1] != NULL && step <= 0))
        return st_fail(error, _("a range goes from low to high, by a step above 0"));
    if (step > 0 && (to - from) / step >= ST_MAX_SWEEP_VALUES)
        return too_many(error);
    int64_t unit = knob->kind == ST_KIND_INT ? 1000 : 1;
    for (int i = 0; step == 0 && i <= DEFAULT_STEPS; i++)
        add_number(values, from + (to - from) / unit * i / DEFAULT_STEPS * unit);
    for (int64_t value = from; step > 0 && value <= to; value += step)
        add_number(values, value);
    return true;
}

static bool list_values(GPtrArray *values, const StKnob *knob, const char *text, GError **error)
{
    if ((knob->kind == ST_KIND_INT || knob->kind == ST_KIND_DECIMAL) && strstr(text, "..") != NULL)
        return list_range(values, knob, text, error);
    g_auto(GStrv) parts = g_strsplit(text, ",", ST_MAX_SWEEP_VALUES + 1);
    for (size_t i = 0; parts[i] != NULL; i++)
        g_ptr_array_add(values, g_strdup(g_strstrip(parts[i])));
    if (values->len > ST_MAX_SWEEP_VALUES)
        return too_many(error);
    return values->len > 0 || st_fail(error, _("give the values to try, like 1,2,5 or 100..500"));
}

bool st_variants_add_sweep(GPtrArray *variants, const StScenario *scenario, const char *field,
                           const char *values, GError **error)
{
    g_autoptr(GPtrArray) knobs = NULL;
    g_autoptr(GPtrArray) texts = g_ptr_array_new_with_free_func(g_free);
    const StKnob *knob = st_knob_find(scenario->start->defs, field, &knobs, error);
    if (knob == NULL || !list_values(texts, knob, values, error)) {
        g_prefix_error(error, "%s: ", field);
        return false;
    }
    for (guint i = 0; i < texts->len; i++) {
        StScenario *variant = st_scenario_copy(scenario);
        StVariant *added = st_variants_add(variants, texts->pdata[i], variant);
        g_free(added->title);
        added->title = g_strdup_printf("%s = %s", st_knob_short_name(knob), added->name);
        if (!st_scenario_change(variant, field, texts->pdata[i], error))
            return false;
    }
    return true;
}
