#include "timeline/uses.h"

#include "timeline/history_references.h"

#include <glib/gi18n.h>

const char *const st_use_kind_names[] = {"data", "start", "history", NULL};

static void use_clear(gpointer data)
{
    StUse *use = data;
    g_free(use->path);
    g_free(use->title);
    g_free(use->detail);
}

static guint count_in(StRefWalk *walk, const StField *field, const uint8_t *record,
                      const StFieldContext *context)
{
    g_autoptr(StValue) value = st_field_write(field, record + field->offset, context);
    walk->found = 0;
    st_value_unref(st_refs_in_field(walk, field, value));
    return walk->found;
}

/* Those of a type's fields that are worth a look. */
static GPtrArray *mentioning(const StRecordType *type, const StRefWalk *walk)
{
    GPtrArray *fields = g_ptr_array_new();
    for (size_t i = 0; i < type->field_count; i++)
        if (st_field_can_mention(&type->fields[i], walk->target.registry))
            g_ptr_array_add(fields, (StField *)&type->fields[i]);
    return fields;
}

static void list_in_registry(GArray *uses, StRefWalk *walk, StRegistry registry)
{
    const StDefs *defs = walk->defs;
    const StRegistryInfo *info = &st_registries[registry];
    StFieldContext context = st_defs_context(defs);
    g_autoptr(GPtrArray) fields = mentioning(info->type, walk);
    ST_ROWS_FOREACH (row, defs, registry) {
        bool itself = registry == walk->target.registry && row == walk->target.row;
        for (guint i = 0; i < fields->len && !itself; i++) {
            const StField *field = fields->pdata[i];
            if (!count_in(walk, field, (const uint8_t *)st_defs_row(defs, registry, row), &context))
                continue;
            StUse use = {
                ST_USE_IN_DATA,
                g_strjoin(".", "data", info->name, st_defs_id(defs, registry, row), field->name,
                          NULL),
                g_strdup_printf(_("%s: %s"), _(info->label), st_defs_label(defs, registry, row)),
                g_strdup(_(field->label)),
                walk->found,
                {registry, row},
                ST_NO_CELL,
                ST_UNTIMED};
            g_array_append_val(uses, use);
        }
    }
}

/* Takes `path`. */
static void add_in_start(GArray *uses, char *path, const char *title, const char *detail,
                         guint count, StCell cell)
{
    StUse use = {ST_USE_IN_START, path, g_strdup(title), g_strdup(detail), count, {0}, cell,
                 ST_UNTIMED};
    if (count > 0)
        g_array_append_val(uses, use);
    else
        use_clear(&use);
}

static void list_in_layer(GArray *uses, const StWorld *world, StRowRef tile)
{
    guint count = 0;
    StCell first = ST_NO_CELL;
    StRect map = st_world_bounds(world);
    ST_RECT_FOREACH (cell, map)
        if (st_world_tile(world, (StLayer)tile.registry, cell) == tile.row && count++ == 0)
            first = cell;
    add_in_start(uses, g_strconcat("state.layers.", st_layer_names[tile.registry], NULL),
                 _("The map"), _(st_registries[tile.registry].label), count, first);
}

static const char *pool_title(StPoolKind pool)
{
    static const char *const titles[ST_POOL_COUNT] = {
        [ST_POOL_THINGS] = N_("Things on the map"), [ST_POOL_ITEMS] = N_("Items on the map"),
        [ST_POOL_PAWNS] = N_("Pawns on the map"),   [ST_POOL_ZONES] = N_("Zones"),
        [ST_POOL_MARKS] = N_("Designations"),
    };
    return titles[pool] != NULL ? _(titles[pool]) : st_pools[pool].name;
}

static bool comes_before(StCell a, StCell b)
{
    if (st_cell_equal(a, ST_NO_CELL) || st_cell_equal(b, ST_NO_CELL))
        return !st_cell_equal(a, ST_NO_CELL);
    return a.y != b.y ? a.y < b.y : a.x < b.x;
}

static void list_in_pool(GArray *uses, StRefWalk *walk, const StWorld *world, StPoolKind pool)
{
    StFieldContext context = st_world_context(world);
    const StPool *records = &world->entities.pools[pool];
    g_autoptr(GPtrArray) fields = mentioning(st_pools[pool].type, walk);
    for (guint i = 0; i < fields->len; i++) {
        const StField *field = fields->pdata[i];
        guint count = 0;
        StCell first = ST_NO_CELL;
        for (StEntity *each = NULL; (each = st_pool_next(records, each)) != NULL;) {
            if (count_in(walk, field, (const uint8_t *)each, &context) == 0)
                continue;
            count++;
            first = comes_before(each->cell, first) ? each->cell : first;
        }
        add_in_start(uses, g_strjoin(".", "state", st_pools[pool].name, field->name, NULL),
                     pool_title(pool), _(field->label), count, first);
    }
}

static void list_in_start(GArray *uses, StRefWalk *walk, const StWorld *world)
{
    if ((int)walk->target.registry < ST_ROW_LAYER_COUNT)
        list_in_layer(uses, world, walk->target);
    for (StPoolKind pool = 0; pool < ST_POOL_COUNT; pool++)
        list_in_pool(uses, walk, world, pool);
    StFieldContext context = st_world_context(world);
    g_autoptr(GPtrArray) fields = mentioning(&st_globals_type, walk);
    for (guint i = 0; i < fields->len; i++) {
        const StField *field = fields->pdata[i];
        add_in_start(uses, g_strconcat("state.", field->name, NULL), _("The colony"),
                     _(field->label),
                     count_in(walk, field, (const uint8_t *)&world->globals, &context), ST_NO_CELL);
    }
}

static void add_in_history(StRefWalk *walk, const StHistoryPlace *place, gpointer uses)
{
    StUse use = {ST_USE_IN_HISTORY,
                 g_strdup(place->path),
                 g_strdup(place->title),
                 g_strdup(place->detail),
                 walk->found,
                 {0},
                 ST_NO_CELL,
                 place->tick};
    g_array_append_val(uses, use);
}

GArray *st_scenario_uses(const StScenario *scenario, StRowRef row)
{
    GArray *uses = g_array_new(FALSE, FALSE, sizeof(StUse));
    g_array_set_clear_func(uses, use_clear);
    StRefWalk walk = {scenario->start->defs, row};
    for (StRegistry registry = 0; registry < ST_REGISTRY_COUNT; registry++)
        list_in_registry(uses, &walk, registry);
    list_in_start(uses, &walk, scenario->start);
    st_history_visit_refs(scenario->history, &walk, add_in_history, uses);
    return uses;
}
