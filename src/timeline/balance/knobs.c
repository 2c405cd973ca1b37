#include "timeline/balance/knobs.h"

#include "base/failure.h"

#include <glib/gi18n.h>

typedef struct {
    GPtrArray *knobs;
    StFieldContext context;
} Walk;

static void knob_free(gpointer data)
{
    StKnob *knob = data;
    g_free(knob->path);
    g_free(knob->label);
    g_free(knob->key);
    st_value_unref(knob->value);
    g_free(knob);
}

/* Takes `value`. */
static StKnob *add(Walk *walk, const StKnob *parent, const char *name, const char *label,
                   StFieldKind kind, StValue *value)
{
    StKnob *knob = g_new(StKnob, 1);
    *knob = (StKnob){
        .path = g_strjoin(".", parent->path, name, NULL),
        .label = g_strjoin(" › ", parent->parent != NULL ? parent->label : label,
                           parent->parent != NULL ? label : NULL, NULL),
        .kind = kind,
        .value = value,
        .parent = parent,
        .key = parent->kind != ST_KIND_LIST ? g_strdup(name) : NULL,
    };
    g_ptr_array_add(walk->knobs, knob);
    return knob;
}

static void add_parts(Walk *walk, const StKnob *knob, const StField *field, const uint8_t *slot);

static void add_fields(Walk *walk, const StKnob *knob, const StRecordType *type,
                       const uint8_t *record)
{
    for (const StField *field = type->fields; field < type->fields + type->field_count; field++) {
        bool names_the_row = knob->parent == NULL && (field->offset == offsetof(StDef, id) ||
                                                      field->offset == offsetof(StDef, was));
        if (names_the_row || field->internal)
            continue;
        const uint8_t *slot = record + field->offset;
        add_parts(walk,
                  add(walk, knob, field->name, field->label != NULL ? _(field->label) : field->name,
                      field->kind, st_field_write(field, slot, &walk->context)),
                  field, slot);
    }
}

static void add_parts(Walk *walk, const StKnob *knob, const StField *field, const uint8_t *slot)
{
    if (field->kind == ST_KIND_RECORD)
        add_fields(walk, knob, field->type, slot);
    for (uint32_t i = 0; i < knob->value->length; i++) {
        const StMember *member = &knob->value->members[i];
        if (field->kind == ST_KIND_AMOUNTS) {
            add(walk, knob, member->key, member->key, ST_KIND_INT, st_value_ref(member->value));
        } else if (field->kind == ST_KIND_LIST) {
            g_autofree char *name = g_strdup_printf("%u", i);
            StKnob *part =
                add(walk, knob, name, name, field->element->kind, st_value_ref(member->value));
            part->position = i;
            add_parts(walk, part, field->element,
                      ST_SPAN_ITEMS(const uint8_t, walk->context.arena, *(const StSpan *)slot) +
                          i * st_field_size(field->element));
        }
    }
}

GPtrArray *st_knobs_of_row(const StDefs *defs, StRowRef row)
{
    const StRegistryInfo *registry = &st_registries[row.registry];
    const char *id = st_defs_id(defs, row.registry, row.row);
    Walk walk = {g_ptr_array_new_with_free_func(knob_free), st_defs_context(defs)};
    StKnob *root = g_new(StKnob, 1);
    *root = (StKnob){.path = g_strjoin(".", registry->name, id, NULL),
                     .label = g_strdup(st_defs_label(defs, row.registry, row.row)),
                     .kind = ST_KIND_RECORD,
                     .value = st_value_object_of("id", st_value_string(id), NULL),
                     .key = g_strdup(registry->name)};
    g_ptr_array_add(walk.knobs, root);
    add_fields(&walk, root, registry->type,
               (const uint8_t *)st_defs_row(defs, row.registry, row.row));
    return walk.knobs;
}

/* An id may hold dots itself, so the longest that is one stands. `*rest` is what follows it. */
static StRow find_row(const StNameTable *ids, const char *text, const char **rest, GError **error)
{
    g_autofree char *id = g_strdup(text);
    for (char *dot; st_name_table_find(ids, id) == 0 && (dot = strrchr(id, '.')) != NULL;)
        *dot = '\0';
    *rest = text + strlen(id);
    return st_name_table_require(ids, id, error);
}

const StKnob *st_knob_find(const StDefs *defs, const char *path, GPtrArray **knobs, GError **error)
{
    g_auto(GStrv) halves = g_strsplit(path, ".", 2);
    if (g_strv_length(halves) < 2) {
        (void)st_fail(error, _("name a field as registry.id.field, like %s"), "tuning.step_ticks");
        return NULL;
    }
    const char *rest = NULL;
    StRowRef row = {st_registry_find(halves[0], error), 0};
    if (row.registry != ST_REGISTRY_COUNT)
        row.row = find_row(&defs->names[row.registry], halves[1], &rest, error);
    if (row.row == 0)
        return NULL;
    *knobs = st_knobs_of_row(defs, row);
    if (*rest == '\0' && row.registry == ST_REGISTRY_TUNING)
        rest = ".value";

    const StKnob *root = (*knobs)->pdata[0];
    g_autofree char *wanted = g_strconcat(root->path, rest, NULL);
    StSuggestion suggestion = {.typed = wanted};
    for (guint i = 1; i < (*knobs)->len; i++) {
        const StKnob *knob = (*knobs)->pdata[i];
        if (st_name_equal(knob->path, wanted))
            return knob;
        st_suggestion_offer(&suggestion, knob->path);
    }
    (void)st_fail(error, _("there is no such field; the nearest is %s"), suggestion.nearest);
    return NULL;
}

const char *st_knob_short_name(const StKnob *knob)
{
    const StKnob *named = knob;
    while (named->key == NULL)
        named = named->parent;
    const StKnob *parent = named->parent;
    if (parent->parent == NULL && g_str_equal(parent->key, st_registries[ST_REGISTRY_TUNING].name))
        return st_value_get_string(parent->value, "id");
    return knob->path + strlen(parent->path) + 1;
}

bool st_knob_turn(const StKnob *knob, const StValue *value, StScenario *scenario, GError **error)
{
    StValue *whole = st_value_ref(value);
    for (; knob->parent != NULL; knob = knob->parent) {
        StValue *part = whole;
        whole = st_value_copy(knob->parent->value);
        if (knob->key != NULL) {
            st_value_set(whole, knob->key, part);
        } else {
            st_value_unref(whole->members[knob->position].value);
            whole->members[knob->position].value = part;
        }
    }
    g_autoptr(StCommand) define = st_command_new(
        "define", NULL,
        st_value_object_of("registry", st_value_string(knob->key), "row", whole, NULL), error);
    return define != NULL && st_scenario_apply(scenario, define, error);
}
