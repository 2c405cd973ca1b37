#include "io/import/assignments.h"

#include "io/tiled/property.h"
#include "world/world.h"

#include <glib/gi18n.h>

struct StAssignments {
    StSurvey *survey;
    GPtrArray *labels;
    StValue *results; /* For each choice, the members that it adds to a rule. */
    guint *chosen;    /* For each part. */
    StValue *other_rules;
    StLegend *legend;
};

static const char *const registry_labels[ST_REGISTRY_DRAWN_COUNT] = {
    N_("Terrain"), N_("Floor"), N_("Wall"), N_("Thing"), N_("Item"), N_("Creature")};
static const char *const zone_labels[] = {N_("Stockpile"), N_("Growing zone"), N_("Sleeping spot")};
static const char *const flag_labels[] = {N_("Roof"), N_("No roof"), N_("Fog")};

static void add_choice(StAssignments *assignments, char *label, const char *key, StValue *value)
{
    g_ptr_array_add(assignments->labels, label);
    st_value_append(assignments->results, st_value_object_of(key, value, NULL));
}

static void add_choices(StAssignments *assignments)
{
    const StDefs *defs = assignments->survey->defs;
    add_choice(assignments, g_strdup(_("Automatic")), NULL, NULL);
    add_choice(assignments, g_strdup(_("Leave out")), NULL, NULL);
    for (int registry = 0; registry < ST_REGISTRY_DRAWN_COUNT; registry++)
        ST_ROWS_FOREACH (row, defs, registry)
            /* Translators: a row's label, then what kind of row it is. */
            add_choice(assignments,
                       g_strdup_printf(C_("choice", "%s (%s)"), st_defs_label(defs, registry, row),
                                       _(registry_labels[registry])),
                       st_tiled_kind_names[registry],
                       st_value_string(st_defs_id(defs, registry, row)));
    for (size_t kind = 0; kind < G_N_ELEMENTS(zone_labels); kind++)
        add_choice(assignments, g_strdup(_(zone_labels[kind])), "zone",
                   st_value_string(st_zone_kind_names[kind]));
    for (size_t flag = 0; flag < G_N_ELEMENTS(flag_labels); flag++)
        add_choice(assignments, g_strdup(_(flag_labels[flag])),
                   st_layer_names[ST_LAYER_ROOF + flag], st_value_bool(true));
    g_ptr_array_add(assignments->labels, NULL);
}

StAssignments *st_assignments_new(StSurvey *survey)
{
    StAssignments *assignments = g_new(StAssignments, 1);
    *assignments = (StAssignments){st_survey_ref(survey), g_ptr_array_new_with_free_func(g_free),
                                   st_value_list(),       g_new0(guint, survey->parts->len),
                                   st_value_list(),       st_legend_new(survey->defs, NULL, NULL)};
    add_choices(assignments);
    return assignments;
}

void st_assignments_free(StAssignments *assignments)
{
    st_legend_free(assignments->legend);
    st_value_unref(assignments->other_rules);
    g_free(assignments->chosen);
    st_value_unref(assignments->results);
    g_ptr_array_unref(assignments->labels);
    st_survey_unref(assignments->survey);
    g_free(assignments);
}

const char *const *st_assignments_choices(const StAssignments *assignments)
{
    return (const char *const *)assignments->labels->pdata;
}

static const StPart *part_at(const StAssignments *assignments, guint part)
{
    return &g_array_index(assignments->survey->parts, StPart, part);
}

guint st_assignments_get(const StAssignments *assignments, guint part)
{
    return assignments->chosen[part];
}

static void use_legend(StAssignments *assignments, StLegend *legend)
{
    st_legend_free(assignments->legend);
    assignments->legend = legend;
}

bool st_assignments_set(StAssignments *assignments, guint part, guint choice, GError **error)
{
    guint before = assignments->chosen[part];
    assignments->chosen[part] = choice;
    g_autoptr(StValue) written = st_assignments_write(assignments);
    StLegend *legend = st_legend_new(assignments->survey->defs, written, error);
    if (legend != NULL)
        use_legend(assignments, legend);
    else
        assignments->chosen[part] = before;
    return legend != NULL;
}

char *st_assignments_outcome(const StAssignments *assignments, guint part)
{
    const StMeaning *meaning = st_part_meaning(part_at(assignments, part), assignments->legend);
    if (meaning == NULL && part_at(assignments, part)->kind == ST_PART_TILE)
        return g_strdup(_("New terrain"));
    if (meaning == NULL)
        return g_strdup(_("Left out"));

    const StRow rows[] = {meaning->terrain, meaning->floor, meaning->wall,
                          meaning->thing,   meaning->item,  meaning->creature};
    const bool flags[] = {meaning->roof, meaning->no_roof, meaning->fog};
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (int registry = 0; registry < (int)G_N_ELEMENTS(rows); registry++)
        if (rows[registry] != 0)
            g_strv_builder_add(builder,
                               st_defs_label(assignments->survey->defs, registry, rows[registry]));
    if (meaning->zone != ST_NO_ZONE)
        g_strv_builder_add(builder, meaning->zone < (int)G_N_ELEMENTS(zone_labels)
                                        ? _(zone_labels[meaning->zone])
                                        : st_zone_kind_names[meaning->zone]);
    for (size_t flag = 0; flag < G_N_ELEMENTS(flags); flag++)
        if (flags[flag])
            g_strv_builder_add(builder, _(flag_labels[flag]));
    g_auto(GStrv) labels = g_strv_builder_end(builder);
    return labels[0] != NULL ? g_strjoinv(" + ", labels) : g_strdup(_("Left out"));
}

static StValue *write_rule(const StAssignments *assignments, guint part, guint choice)
{
    StValue *rule = st_part_rule(part_at(assignments, part));
    st_value_extend(rule, assignments->results->members[choice].value);
    return rule;
}

/* If `rule` is just what a choice for some part would write, makes that choice. */
static bool adopt(StAssignments *assignments, const StValue *rule, const uint64_t *part_hashes)
{
    for (guint choice = assignments->results->length - 1; choice > ST_CHOICE_AUTOMATIC; choice--) {
        const StValue *result = assignments->results->members[choice].value;
        const StValue *given = result->length > 0 ? st_value_get(rule, result->members->key) : NULL;
        if (result->length > 0 &&
            (given == NULL || st_value_hash(given) != st_value_hash(result->members->value)))
            continue;
        g_autoptr(StValue) conditions = st_value_copy(rule);
        if (given != NULL)
            st_value_remove(conditions, result->members->key);
        uint64_t hash = st_value_hash(conditions);
        for (guint part = 0; part < assignments->survey->parts->len; part++) {
            if (part_hashes[part] == hash && assignments->chosen[part] == ST_CHOICE_AUTOMATIC) {
                assignments->chosen[part] = choice;
                return true;
            }
        }
    }
    return false;
}

bool st_assignments_load(StAssignments *assignments, const StValue *legend, GError **error)
{
    StLegend *read = st_legend_new(assignments->survey->defs, legend, error);
    if (read == NULL)
        return false;
    use_legend(assignments, read);

    guint parts = assignments->survey->parts->len;
    g_autofree uint64_t *part_hashes = g_new(uint64_t, parts);
    for (guint part = 0; part < parts; part++) {
        g_autoptr(StValue) rule = st_part_rule(part_at(assignments, part));
        part_hashes[part] = st_value_hash(rule);
        assignments->chosen[part] = ST_CHOICE_AUTOMATIC;
    }
    /* Choices are written first, so only the leading rules can become them and mean the same. */
    const StValue *rules = st_value_get(legend, "rules");
    uint32_t next = 0;
    while (next < rules->length && adopt(assignments, rules->members[next].value, part_hashes))
        next++;
    st_value_unref(assignments->other_rules);
    assignments->other_rules = st_value_list();
    for (; next < rules->length; next++)
        st_value_append(assignments->other_rules, st_value_ref(rules->members[next].value));
    return true;
}

StValue *st_assignments_write(const StAssignments *assignments)
{
    StValue *rules = st_value_list();
    for (guint part = 0; part < assignments->survey->parts->len; part++)
        if (assignments->chosen[part] != ST_CHOICE_AUTOMATIC)
            st_value_append(rules, write_rule(assignments, part, assignments->chosen[part]));
    st_value_extend(rules, assignments->other_rules);
    return st_legend_write(rules);
}
