#include "app/fields/field_values.h"

#include "app/choice_label.h"
#include "app/fields/duration.h"
#include "base/clock.h"
#include "base/field_default.h"
#include "base/value_print.h"

#include <glib/gi18n.h>

/* The field matters only while the record's `switched_by` is one of the words of `among` or, with
 * no words, is given at all. Fields that aren't listed always matter. */
static const struct {
    const char *type, *field, *switched_by, *among;
} dependences[] = {
    {"effect", "creature", "do", "spawn"},
    {"effect", "item", "do", "give spoil"},
    {"effect", "category", "do", "spoil"},
    {"effect", "thing", "do", "sprout"},
    {"effect", "thought", "do", "thought"},
    {"effect", "status", "do", "status"},
    {"effect", "need", "do", "need"},
    {"effect", "skill", "do", "teach"},
    {"effect", "weather", "do", "weather forecast"},
    {"effect", "event", "do", "event"},
    {"effect", "amount", "do", "spawn give spoil sprout grow need heal teach tension"},
    {"effect", "everyone", "do", "thought status need heal teach"},
    {"thoughts", "job", "on", NULL},
    {"thoughts", "item", "on", NULL},
    {"thoughts", "everyone", "on", NULL},
    {"things", "fuel_capacity", "fuel", NULL},
    {"things", "burn_ticks", "fuel", NULL},
    {"things", "first_fuel", "fuel", NULL},
    {"things", "any_fuel", "fuel", NULL},
    {"things", "rain_burn", "fuel", NULL},
    {"things", "needs_fire", "fuel", NULL},
    {"things", "grow_ticks", "gather", NULL},
    {"things", "regrows", "gather", NULL},
    {"things", "node", "gather", NULL},
    {"things", "yields", "gather", NULL},
    {"things", "needs_tool", "gather", NULL},
    {"tool", "tier", "kind", NULL},
    {"tool", "damage", "kind", NULL},
    {"needs_tool", "tier", "kind", NULL},
    {"machine", "recipe", "kind", NULL},
    {"machine", "work_rate", "kind", NULL},
    {"machine", "target", "kind", NULL},
    {"machine", "rest_ticks", "kind", NULL},
    {"machine", "death_chance", "kind", NULL},
    {"machine", "fills", "kind", NULL},
    {"machine", "durability_min", "kind", NULL},
    {"machine", "durability_max", "kind", NULL},
    {"machine", "wears_away", "kind", NULL},
    {"machine", "repair_materials", "kind", NULL},
    {"machine", "repair_cost", "kind", NULL},
    {"machine", "upgrade_cost", "kind", NULL},
    {"machine", "full_clock", "kind", NULL},
};

const StValue *st_value_mixed(void)
{
    static StValue *mixed;
    if (mixed == NULL)
        mixed = st_value_take_text(ST_VALUE_FOREIGN, g_strdup("null"));
    return mixed;
}

StValue *st_field_default(const StField *field, const StDefs *defs)
{
    StFieldContext context = st_defs_context(defs);
    return st_field_write_default(field, &context);
}

StValue *st_field_value_in(const StField *field, const StValue *record, const StDefs *defs)
{
    const StValue *given = record == st_value_mixed() ? record : st_value_get(record, field->name);
    return given != NULL ? st_value_ref(given) : st_field_default(field, defs);
}

StValue *st_field_blank(const StField *field, const StDefs *defs)
{
    if (field->kind == ST_KIND_ROW && st_defs_count(defs, (StRegistry)field->registry) > 0)
        return st_value_string(st_defs_id(defs, (StRegistry)field->registry, 1));
    StValue *blank = st_field_default(field, defs);
    if (field->kind != ST_KIND_RECORD || blank->kind != ST_VALUE_OBJECT)
        return blank;
    for (size_t i = 0; i < field->type->field_count; i++) {
        const StField *inner = &field->type->fields[i];
        if (!inner->required)
            continue;
        st_value_set(blank, inner->name, st_field_blank(inner, defs));
        st_record_follow(field->type, blank, inner, defs);
    }
    /* A thought with no condition must end some time. */
    if (field->type == &st_thought_def_type)
        st_value_set(blank, "duration_ticks", st_value_int(ST_TICKS_PER_DAY));
    return blank;
}

/* Its position in the table, or -1. */
static int dependence_of(const StRecordType *type, const StField *field)
{
    for (int i = 0; i < (int)G_N_ELEMENTS(dependences); i++)
        if (g_str_equal(dependences[i].type, type->name) &&
            g_str_equal(dependences[i].field, field->name))
            return i;
    return -1;
}

static bool is_among(size_t dependence, const char *word)
{
    g_auto(GStrv) words = g_strsplit(dependences[dependence].among, " ", -1);
    return st_name_is_among((const char *const *)words, word);
}

/* A verb that the table doesn't know of may use any field. */
static bool is_known(const StRecordType *type, const char *word)
{
    for (size_t i = 0; word != NULL && i < G_N_ELEMENTS(dependences); i++)
        if (g_str_equal(dependences[i].type, type->name) && dependences[i].among != NULL &&
            is_among(i, word))
            return true;
    return false;
}

bool st_field_matters(const StRecordType *type, const StField *field, const StValue *record)
{
    int at = dependence_of(type, field);
    if (at < 0)
        return true;
    const StValue *setting = st_value_get(record, dependences[at].switched_by);
    if (setting == NULL || setting->kind != ST_VALUE_STRING)
        return setting == st_value_mixed();
    if (dependences[at].among == NULL)
        return setting->text[0] != '\0';
    return is_among((size_t)at, setting->text) || !is_known(type, setting->text);
}

void st_record_follow(const StRecordType *type, StValue *record, const StField *changed,
                      const StDefs *defs)
{
    const StField *needed = NULL;
    bool names_a_row = false;
    for (size_t i = 0; i < type->field_count; i++) {
        const StField *field = &type->fields[i];
        int at = dependence_of(type, field);
        if (at < 0 || !g_str_equal(dependences[at].switched_by, changed->name))
            continue;
        bool given = st_value_get(record, field->name) != NULL;
        if (!st_field_matters(type, field, record)) {
            st_value_remove(record, field->name);
        } else if (field->kind == ST_KIND_ROW &&
                   is_known(type, st_value_get_string(record, changed->name))) {
            needed = needed != NULL ? needed : field;
            names_a_row |= given;
        }
    }
    if (needed != NULL && !names_a_row)
        st_value_set(record, needed->name, st_field_blank(needed, defs));
}

static char *member_text(const StField *field, const StMember *member, const StDefs *defs)
{
    if (member->key == NULL && field->kind == ST_KIND_ROW_SET)
        return st_field_text(&(StField){.kind = ST_KIND_ROW, .registry = field->registry},
                             member->value, defs);
    if (member->key == NULL && field->element != NULL)
        return st_field_text(field->element, member->value, defs);
    if (member->key != NULL && field->kind == ST_KIND_RECORD) {
        const StField *inner = st_record_find_field(field->type, member->key, NULL);
        return inner != NULL ? st_field_text(inner, member->value, defs) : g_strdup("");
    }
    g_autofree char *json = st_value_to_json(member->value);
    if (member->key == NULL)
        return g_steal_pointer(&json);
    return g_strdup_printf("%s %s", json,
                           st_row_label(defs, (StRegistry)field->registry, member->key));
}

char *st_field_text(const StField *field, const StValue *value, const StDefs *defs)
{
    if (value->kind == ST_VALUE_NULL)
        return g_strdup("");
    if (value->kind == ST_VALUE_BOOL)
        return g_strdup(value->number ? _("Yes") : _("No"));
    if (value->kind == ST_VALUE_INT && st_field_is_duration(field))
        return st_duration_write(value->number);
    if (value->kind == ST_VALUE_STRING && field->kind == ST_KIND_ROW)
        return g_strdup(st_row_label(defs, (StRegistry)field->registry, value->text));
    if (value->kind == ST_VALUE_STRING && field->choices == st_verb_names)
        return g_strdup(st_verb_label(value->text));
    if (value->kind == ST_VALUE_STRING)
        return g_strdelimit(
            g_strdup(field->choices != NULL ? st_choice_label(value->text) : value->text), "\n",
            ' ');
    if (value->kind != ST_VALUE_LIST && value->kind != ST_VALUE_OBJECT)
        return st_value_to_json(value);
    GString *text = g_string_new(NULL);
    for (uint32_t i = 0; i < value->length; i++) {
        g_autofree char *part = member_text(field, &value->members[i], defs);
        if (text->len > 0)
            g_string_append(text, field->kind == ST_KIND_RECORD ? " " : ", ");
        g_string_append(text, part);
    }
    return g_string_free(text, FALSE);
}
