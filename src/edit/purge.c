#include "edit/purge.h"

#include "edit/rebinding.h"
#include "edit/references.h"
#include "world/entities.h"
#include "world/state.h"
#include "world/tiles.h"

/* One row of `defs`; or with row 0, all that it lacks. */
typedef struct {
    const StDefs *defs;
    StRowRef row;
} Loss;

static bool mentions(Loss loss, const StField *field, const StValue *value)
{
    StRefWalk walk = {loss.defs, loss.row};
    if (value != NULL)
        st_value_unref(st_refs_in_field(&walk, field, value));
    return (loss.row.row != 0 ? walk.found : walk.unknown) > 0;
}

/* A designation is nothing without what it is for. */
static bool depends_on(const StWorld *world, Loss loss, const StEntity *entity)
{
    StPoolKind pool = st_id_pool(entity->id);
    const StRecordType *type = st_pools[pool].type;
    g_autoptr(StValue) record = st_entity_write(world, entity);
    for (size_t i = 0; i < type->field_count; i++) {
        const StField *field = &type->fields[i];
        if (field->kind == ST_KIND_ROW && (field->required || pool == ST_POOL_MARKS) &&
            mentions(loss, field, st_value_get(record, field->name)))
            return true;
    }
    return false;
}

static void remove_dependents(StWorld *world, Loss loss)
{
    for (StPoolKind pool = 0; pool < ST_POOL_COUNT; pool++) {
        g_autoptr(GPtrArray) entities = st_entities_sorted(&world->entities, pool);
        g_autoptr(GArray) doomed = g_array_new(FALSE, FALSE, sizeof(StId));
        for (guint i = 0; i < entities->len; i++)
            if (depends_on(world, loss, entities->pdata[i]))
                g_array_append_val(doomed, ((StEntity *)entities->pdata[i])->id);
        for (guint i = 0; i < doomed->len; i++) {
            StEntity *entity = st_entities_get(&world->entities, g_array_index(doomed, StId, i));
            if (entity != NULL)
                st_world_remove(world, entity);
        }
    }
}

static void erase_tiles(StWorld *world, StRowRef row)
{
    StLayer layer = (StLayer)row.registry;
    StRow bare = layer == ST_LAYER_TERRAIN ? st_defs_ground(world->defs) : 0;
    ST_RECT_FOREACH (cell, st_world_bounds(world))
        if (st_world_tile(world, layer, cell) == row.row)
            st_world_set_tile(world, layer, cell, bare);
}

/* A list or table loses the members that name the row; any other field goes whole, as NULL. */
static StValue *field_without(Loss loss, const StField *field, const StValue *value)
{
    if (field->kind == ST_KIND_RECORD || value->length == 0)
        return NULL;
    StValue *kept = value->kind == ST_VALUE_LIST ? st_value_list() : st_value_object();
    for (uint32_t i = 0; i < value->length; i++) {
        g_autoptr(StValue) one = value->kind == ST_VALUE_LIST ? st_value_list() : st_value_object();
        st_value_add(one, value->members[i].key, st_value_ref(value->members[i].value));
        if (!mentions(loss, field, one))
            st_value_extend(kept, one);
    }
    return kept;
}

/* `record` is fresh, and may be changed. */
static void strip(Loss loss, const StRecordType *type, StValue *record)
{
    for (size_t i = 0; i < type->field_count; i++) {
        const StField *field = &type->fields[i];
        const StValue *value = st_value_get(record, field->name);
        if (!mentions(loss, field, value))
            continue;
        StValue *kept = field_without(loss, field, value);
        if (kept != NULL)
            st_value_set(record, field->name, kept);
        else
            st_value_remove(record, field->name);
    }
}

static bool is_lost(const StWorld *world, Loss loss, StRowRef row)
{
    if (loss.row.row != 0)
        return row.registry == loss.row.registry && row.row == loss.row.row;
    return st_defs_find(loss.defs, row.registry, st_defs_id(world->defs, row.registry, row.row)) ==
           0;
}

static StWorld *purged(const StWorld *world, Loss loss, GError **error)
{
    g_autoptr(StWorld) copy = st_world_copy(world);
    remove_dependents(copy, loss);
    for (StRegistry layer = 0; (int)layer < ST_ROW_LAYER_COUNT; layer++)
        ST_ROWS_FOREACH (row, world->defs, layer)
            if (is_lost(world, loss, (StRowRef){layer, row}))
                erase_tiles(copy, (StRowRef){layer, row});
    copy->globals.settled = false;
    g_autoptr(StValue) state = st_state_write(copy);
    strip(loss, &st_globals_type, state);
    for (StPoolKind pool = 0; pool < ST_POOL_COUNT; pool++) {
        const StValue *records = st_value_get(state, st_pools[pool].name);
        for (uint32_t i = 0; i < records->length; i++)
            strip(loss, st_pools[pool].type, records->members[i].value);
    }
    const StDefs *defs = loss.defs;
    return st_world_from_layers(&(StLayers){defs->packs, defs->folder, defs->own}, state, error);
}

StWorld *st_world_purged(const StWorld *world, StRowRef row, GError **error)
{
    return purged(world, (Loss){world->defs, row}, error);
}

StWorld *st_world_purged_for(const StWorld *world, const StDefs *defs, GError **error)
{
    return purged(world, (Loss){defs}, error);
}
