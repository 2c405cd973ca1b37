#include "edit/stand_ins.h"

#include "base/failure.h"
#include "edit/references.h"
#include "world/state.h"

static void add_unknown_id(StDefs *defs, const StDefs *plain, StRegistry registry, const char *id)
{
    GError *cause = NULL;
    st_name_table_require(&plain->names[registry], id, &cause);
    st_error_in_member(&cause, "state");
    st_faults_add(defs->faults, ST_FAULT_ID, registry, id, NULL, cause);
}

/* `plain` with a blank row for each id that `state` uses and it lacks. The world can then hold such
 * ids, and write them back. NULL past a limit. */
static StDefs *with_stand_ins(const StDefs *plain, const StValue *state)
{
    g_auto(StUnknownIds) unknown = {0};
    st_value_unref(st_refs_in_state(&(StRefWalk){plain, .unknown_ids = &unknown}, state));
    g_autoptr(StValue) rows = st_value_object();
    for (StRegistry registry = 0; registry < ST_REGISTRY_COUNT; registry++)
        if (unknown.of[registry].rows != NULL)
            st_value_add(rows, st_registries[registry].name,
                         st_value_ref(unknown.of[registry].rows));
    StDefs *defs =
        st_defs_assemble(&(StLayers){plain->packs, plain->folder, plain->own, rows}, NULL);
    if (defs == NULL)
        return NULL;
    /* A row that names a stand-in is no less at fault. */
    g_ptr_array_unref(defs->faults);
    defs->faults = st_faults_copy(plain->faults);
    for (StRegistry registry = 0; registry < ST_REGISTRY_COUNT; registry++)
        for (StRow row = st_defs_count(plain, registry); row < st_defs_count(defs, registry); row++)
            add_unknown_id(defs, plain, registry, st_defs_id(defs, registry, row + 1));
    return defs;
}

/* A shared folder changes behind a map's back: a bed grows into its neighbour, or a crop loses its
 * plant. The map must still open, so that one of the two can be changed. Takes `cause`. */
static void make_room(StDefs *defs, GError *cause)
{
    StThingDef *things = (StThingDef *)defs->rows[ST_REGISTRY_THINGS];
    ST_ROWS_FOREACH (row, defs, ST_REGISTRY_THINGS)
        things[row].width = things[row].height = 1;
    st_faults_add(defs->faults, ST_FAULT_MISFIT, ST_REGISTRY_THINGS, NULL, NULL, cause);
}

/* For each stand-in, the first cell that uses it. */
typedef struct {
    StCell *of[ST_REGISTRY_COUNT]; /* By row. */
} Places;

static void note_place(Places *places, StRegistry registry, StRow row, StCell cell)
{
    StCell *first = &places->of[registry][row];
    if (first->x < 0 ||
        (cell.x >= 0 && (cell.y < first->y || (cell.y == first->y && cell.x < first->x))))
        *first = cell;
}

static void note_entity(Places *places, const StWorld *world, const StEntity *entity)
{
    g_auto(StUnknownIds) unknown = {0};
    g_autoptr(StValue) record = st_entity_write(world, entity);
    st_value_unref(st_refs_in_record(&(StRefWalk){world->defs, .unknown_ids = &unknown},
                                     st_pools[st_id_pool(entity->id)].type, record));
    const StItem *item = st_id_pool(entity->id) == ST_POOL_ITEMS ? (const StItem *)entity : NULL;
    const StEntity *holder = item != NULL ? st_entities_get(&world->entities, item->holder) : NULL;
    for (StRegistry registry = 0; registry < ST_REGISTRY_COUNT; registry++) {
        const StValue *rows = unknown.of[registry].rows;
        for (uint32_t i = 0; rows != NULL && i < rows->length; i++)
            note_place(places, registry,
                       st_defs_find(world->defs, registry,
                                    st_value_get_string(rows->members[i].value, "id")),
                       holder != NULL ? holder->cell : entity->cell);
    }
}

static void find_places(Places *places, const StWorld *world)
{
    for (StRegistry registry = 0; registry < ST_REGISTRY_COUNT; registry++) {
        places->of[registry] = g_new(StCell, st_defs_count(world->defs, registry) + 1U);
        for (int row = 0; row <= st_defs_count(world->defs, registry); row++)
            places->of[registry][row] = ST_NO_CELL;
    }
    for (int layer = 0; layer < ST_ROW_LAYER_COUNT; layer++)
        ST_RECT_FOREACH (cell, st_world_bounds(world))
            if (st_world_tile(world, layer, cell) > world->defs->sources[layer]->length)
                note_place(places, (StRegistry)layer, st_world_tile(world, layer, cell), cell);
    for (StPoolKind pool = 0; pool < ST_POOL_COUNT; pool++)
        for (StEntity *each = NULL;
             (each = st_pool_next(&world->entities.pools[pool], each)) != NULL;)
            note_entity(places, world, each);
}

static void place_faults(const StWorld *world)
{
    Places places = {0};
    find_places(&places, world);
    for (guint i = 0; i < world->defs->faults->len; i++) {
        StFault *fault = world->defs->faults->pdata[i];
        if (fault->kind == ST_FAULT_ID)
            fault->cell =
                places.of[fault->registry][st_defs_find(world->defs, fault->registry, fault->id)];
    }
    for (StRegistry registry = 0; registry < ST_REGISTRY_COUNT; registry++)
        g_free(places.of[registry]);
}

StWorld *st_state_read_for_repair(const StDefs *plain, const StValue *state, GError **error)
{
    g_autoptr(GError) cause = NULL;
    StWorld *world = st_state_read(plain, state, &cause);
    if (world != NULL)
        return world;
    g_autoptr(StDefs) defs =
        state != NULL && cause->code != ST_ERROR_LIMIT ? with_stand_ins(plain, state) : NULL;
    if (defs != NULL && defs->faults->len > plain->faults->len) {
        g_clear_error(&cause);
        world = st_state_read(defs, state, &cause);
    }
    if (world == NULL && defs != NULL && defs->folder != NULL) {
        make_room(defs, g_steal_pointer(&cause));
        world = st_state_read(defs, state, &cause);
    }
    if (world != NULL)
        place_faults(world);
    else
        g_propagate_error(error, g_steal_pointer(&cause));
    return world;
}
