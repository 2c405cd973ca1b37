#include "world/indexes.h"

#include "base/bounds.h"
#include "world/agenda.h"
#include "world/light.h"
#include "world/lookup.h"

enum {
    PREFETCH_CELLS = 128,
};

static inline uint16_t speed_at(const StWorld *world, size_t offset)
{
    if (world->tiles[ST_LAYER_WALL][offset] != 0)
        return 0;
    const StDefs *defs = world->defs;
    int32_t speed = st_ground_speed(world, offset);
    if (speed > 0 && world->tiles[ST_LAYER_COUNT + ST_AMOUNT_SNOW][offset] == ST_DEEP_SNOW)
        speed = MAX(1, speed * defs->tuning.snow_speed_permille / 1000);
    StRow thing = world->indexes->thing_rows[offset];
    if (thing == 0 || speed == 0)
        return (uint16_t)speed;
    int32_t factor = st_defs_thing(defs, thing)->speed_permille;
    return factor == 0 ? 0 : (uint16_t)CLAMP(speed * factor / 1000, 1, ST_MAX_SPEED_PERMILLE);
}

static inline bool is_room_space(const StWorld *world, size_t offset)
{
    /* Without a branch, which things strewn over the map would keep fooling. */
    bool door = st_defs_thing(world->defs, world->indexes->thing_rows[offset])->door;
    return (world->tiles[ST_LAYER_WALL][offset] | door) == 0;
}

/* While rebuilding there is no grid yet, and whatever depends on whole cells waits for it. */
static bool is_rebuilding(const StWorld *world)
{
    return world->indexes->grid == NULL;
}

static void leave_cell(StWorld *world, StCell cell)
{
    if (!is_rebuilding(world))
        st_candidates_put(world, cell, false);
}

static void join_cell(StWorld *world, StCell cell, bool passage_changed)
{
    if (is_rebuilding(world))
        return;
    if (passage_changed) {
        StIndexes *indexes = world->indexes;
        size_t offset = st_world_offset(world, cell);
        uint16_t speed = speed_at(world, offset);
        if (speed > 0 && st_grid_speed(indexes->grid, cell) == 0)
            indexes->opened[indexes->openings++ % G_N_ELEMENTS(indexes->opened)] = cell;
        st_grid_set_speed(indexes->grid, cell, speed);
        st_components_put(&indexes->regions, cell, speed > 0);
        st_components_put(&indexes->rooms, cell, is_room_space(world, offset));
    }
    st_candidates_put(world, cell, true);
}

void st_indexes_put_tiles(StWorld *world, StCell cell, bool member)
{
    int32_t sign = member ? 1 : -1;
    for (int layer = 0; layer < ST_ROW_LAYER_COUNT; layer++)
        world->indexes->counts[layer][st_world_tile(world, layer, cell)] += sign;
    if (st_defs_terrain(world->defs, st_world_tile(world, ST_LAYER_TERRAIN, cell))->water)
        world->indexes->shores_known = false;
    if (st_world_tile(world, ST_LAYER_NO_ROOF, cell) != 0)
        st_components_retag(&world->indexes->rooms, cell, sign);
    if (member)
        join_cell(world, cell, true);
    else
        leave_cell(world, cell);
}

static void occupy(StWorld *world, StPlane plane, StRect rect, StId id)
{
    const StThing *thing = st_world_thing(world, id);
    ST_RECT_FOREACH (cell, rect) {
        leave_cell(world, cell);
        if (plane == ST_PLANE_THINGS)
            world->indexes->thing_rows[st_world_offset(world, cell)] =
                thing != NULL ? thing->row : 0;
        world->indexes->occupants[plane][st_world_offset(world, cell)] = id;
        join_cell(world, cell, plane == ST_PLANE_THINGS);
    }
}

static void put_name(StWorld *world, StSpan name, StId id)
{
    if (id.bits != 0)
        g_hash_table_insert(world->indexes->names, g_strdup(st_world_text(world, name)),
                            GUINT_TO_POINTER(id.bits));
    else
        g_hash_table_remove(world->indexes->names, st_world_text(world, name));
}

static void put_item(StWorld *world, StItem *item, bool member)
{
    StEntity *holder = st_entities_get(&world->entities, item->holder);
    /* A site that holds something is among other candidates than a bare one. */
    bool on_cell = holder == NULL || st_id_pool(holder->id) == ST_POOL_MARKS;
    StCell cell = holder != NULL ? holder->cell : item->entity.cell;
    if (on_cell)
        leave_cell(world, cell);

    StId *link = holder != NULL
                     ? &holder->first_held
                     : &world->indexes->occupants[ST_PLANE_ITEMS][st_world_offset(world, cell)];
    if (item->equipped)
        link = &st_world_pawn(world, item->holder)->first_equipped;
    for (StItem *other;
         (other = st_world_item(world, *link)) != NULL && other->entity.key < item->entity.key;)
        link = &other->next;
    if (member)
        item->next = *link;
    *link = member ? item->entity.id : item->next;

    world->indexes->counts[ST_REGISTRY_ITEMS][item->row] += member ? item->count : -item->count;
    if (!item->forbidden && !item->equipped &&
        (holder == NULL || st_id_pool(item->holder) == ST_POOL_PAWNS))
        world->indexes->items[item->row].at_hand += member ? item->count : -item->count;
    if (holder != NULL && st_id_pool(item->holder) == ST_POOL_THINGS &&
        st_thing_is_machine(world, (const StThing *)holder))
        world->indexes->items[item->row].pending += member ? item->count : -item->count;
    if (on_cell)
        join_cell(world, cell, false);
}

static void enrol(StWorld *world, StRoster roster, StPawn *pawn, bool member)
{
    if (member)
        g_ptr_array_add(world->indexes->rosters[roster], pawn);
    else
        g_ptr_array_remove_fast(world->indexes->rosters[roster], pawn);
    st_world_touch_work(world);
}

void st_indexes_put_claims(StWorld *world, StPawn *pawn, bool member)
{
    const StJob *job = &pawn->job;
    int32_t sign = member ? 1 : -1;
    StEntity *target = st_entities_get(&world->entities, job->target);
    StEntity *item = st_entities_get(&world->entities, job->item);
    if (target != NULL)
        target->claimed += sign;
    if (item != NULL)
        item->claimed += sign * job->count;
    if (st_job_claims_cell(job) && st_world_contains(world, job->cell))
        world->indexes->claims_at[st_world_offset(world, job->cell)] += sign;
    StAmounts outputs =
        st_defs_amounts(world->defs, st_defs_recipe(world->defs, job->recipe)->outputs);
    for (uint32_t i = 0; i < outputs.length; i++)
        world->indexes->items[outputs.items[i].row].pending +=
            (int64_t)sign * outputs.items[i].count;
    if (job->kind == ST_JOB_DOWNED || job->kind == ST_JOB_REST)
        enrol(world, ST_ROSTER_PATIENTS, pawn, member);
    if (job->kind > ST_JOB_IDLE)
        st_world_touch_work(world);
}

void st_indexes_put(StWorld *world, StEntity *entity, bool member)
{
    StIndexes *indexes = world->indexes;
    StId id = member ? entity->id : ST_NO_ID;
    int32_t sign = member ? 1 : -1;
    switch ((StPoolKind)st_id_pool(entity->id)) {
    case ST_POOL_THINGS: {
        const StThing *thing = (StThing *)entity;
        occupy(world, ST_PLANE_THINGS, st_thing_rect(world, thing), id);
        indexes->counts[ST_REGISTRY_THINGS][thing->row] += sign;
        if (st_thing_is_lit(world, thing))
            st_light_put(world, entity->cell, st_defs_thing(world->defs, thing->row)->light_radius,
                         member);
        break;
    }
    case ST_POOL_ITEMS:
        put_item(world, (StItem *)entity, member);
        break;
    case ST_POOL_PAWNS: {
        StPawn *pawn = (StPawn *)entity;
        const StCreatureDef *def = st_pawn_def(world, pawn);
        bool colonist = st_pawn_is_colonist(world, pawn);
        enrol(world, colonist ? ST_ROSTER_COLONISTS : ST_ROSTER_ANIMALS, pawn, member);
        if (!colonist && (def->hostile || def->charge_ticks > 0))
            enrol(world, ST_ROSTER_FIERCE, pawn, member);
        indexes->pawns_at[st_world_offset(world, entity->cell)] += sign;
        indexes->counts[ST_REGISTRY_CREATURES][pawn->row] += sign;
        st_light_put(world, entity->cell, pawn->glow, member);
        put_name(world, pawn->name, id);
        st_indexes_put_claims(world, pawn, member);
        break;
    }
    case ST_POOL_ZONES: {
        const StZone *zone = (StZone *)entity;
        if (!is_rebuilding(world))
            st_indexes_put_zone_cells(world, zone, member);
        for (uint32_t i = 0; is_rebuilding(world) && i < ST_SPAN_LENGTH(StRect, zone->rects); i++)
            occupy(world, ST_PLANE_ZONES, ST_SPAN_ITEMS(StRect, &world->arena, zone->rects)[i], id);
        put_name(world, zone->name, id);
        break;
    }
    case ST_POOL_MARKS: {
        const StMark *mark = (StMark *)entity;
        occupy(world, (StPlane)(ST_PLANE_MARKS + st_mark_slot(mark)), st_mark_rect(world, mark),
               id);
        const StBuild *build =
            mark->kind == ST_MARK_BUILD ? st_defs_build(world->defs, st_mark_subject(mark)) : NULL;
        StAmounts cost = st_defs_amounts(world->defs, build != NULL ? build->cost : (StSpan){0});
        for (uint32_t i = 0; i < cost.length; i++)
            indexes->items[cost.items[i].row].sites += sign;
        break;
    }
    case ST_POOL_COUNT:
        g_assert_not_reached();
    }
    if (member)
        st_agenda_add(world, entity);
    st_world_touch_work(world);
}

static StIndexes *indexes_new(const StWorld *world)
{
    StIndexes *indexes = g_new0(StIndexes, 1);
    size_t cells = st_world_cell_count(world);
    for (int plane = 0; plane < ST_PLANE_COUNT; plane++)
        indexes->occupants[plane] = g_new0(StId, cells);
    indexes->thing_rows = g_new0(StRow, cells);
    indexes->pawns_at = g_new0(uint16_t, cells);
    indexes->claims_at = g_new0(uint16_t, cells);
    indexes->light = g_new0(int32_t, cells);
    for (int roster = 0; roster < ST_ROSTER_COUNT; roster++)
        indexes->rosters[roster] = g_ptr_array_new();
    indexes->survey.cells = g_array_new(FALSE, FALSE, sizeof(StCell));
    indexes->names = st_name_map_new();
    for (int registry = 0; registry < ST_REGISTRY_DRAWN_COUNT; registry++)
        indexes->counts[registry] = g_new0(int64_t, st_defs_count(world->defs, registry) + 1);
    indexes->visits.cells = cells;
    indexes->items = g_new0(StItemIndex, st_defs_count(world->defs, ST_REGISTRY_ITEMS) + 1);
    indexes->nodes = g_new0(StCellSet *, st_defs_count(world->defs, ST_REGISTRY_THINGS) + 1);
    indexes->work_revision = 1;
    return indexes;
}

void st_indexes_free(StIndexes *indexes, const StDefs *defs)
{
    if (indexes == NULL)
        return;
    for (int plane = 0; plane < ST_PLANE_COUNT; plane++)
        g_free(indexes->occupants[plane]);
    g_free(indexes->thing_rows);
    g_free(indexes->pawns_at);
    g_free(indexes->claims_at);
    g_free(indexes->light);
    for (int roster = 0; roster < ST_ROSTER_COUNT; roster++)
        g_ptr_array_unref(indexes->rosters[roster]);
    g_array_unref(indexes->survey.cells);
    g_hash_table_unref(indexes->names);
    for (int registry = 0; registry < ST_REGISTRY_DRAWN_COUNT; registry++)
        g_free(indexes->counts[registry]);
    st_grid_free(indexes->grid);
    st_components_clear(&indexes->regions);
    st_components_clear(&indexes->rooms);
    g_free(indexes->visits.stamps);
    st_cell_set_free(indexes->shores);
    for (int sites = 0; sites < ST_SITES_COUNT; sites++)
        st_cell_set_free(indexes->sites[sites]);
    for (int rank = 0; rank < ST_RANK_COUNT; rank++) {
        ST_ROWS_FOREACH (category, defs, ST_REGISTRY_CATEGORIES)
            st_cell_set_free(indexes->vacancies[category][rank]);
        ST_ROWS_FOREACH (item, defs, ST_REGISTRY_ITEMS) {
            st_cell_set_free(indexes->items[item].stacks[rank]);
            st_cell_set_free(indexes->items[item].part_stacks[rank]);
        }
    }
    ST_ROWS_FOREACH (thing, defs, ST_REGISTRY_THINGS)
        st_cell_set_free(indexes->nodes[thing]);
    g_free(indexes->nodes);
    g_free(indexes->items);
    st_heap_clear(&indexes->agenda);
    g_free(indexes);
}

void st_indexes_count_tiles(const StRow *tiles, size_t cells, int sign, int64_t *counts)
{
    for (size_t first = 0, end = 0; first < cells; first = end) {
        while (end < cells && tiles[end] == tiles[first])
            end++;
        counts[tiles[first]] += sign * (int64_t)(end - first);
    }
}

static void rebuild_passage(StWorld *world)
{
    StIndexes *indexes = world->indexes;
    StRect bounds = st_world_bounds(world);
    size_t cells = st_world_cell_count(world);
    g_autofree uint16_t *plane = g_new(uint16_t, cells);
    for (size_t offset = 0; offset < cells; offset++)
        plane[offset] = speed_at(world, offset);
    indexes->grid = st_grid_new(bounds.width, bounds.height, plane);
    st_components_init(&indexes->regions, bounds, plane, NULL, &indexes->visits);
    for (size_t offset = 0; offset < cells; offset++)
        plane[offset] = is_room_space(world, offset);
    st_components_init(&indexes->rooms, bounds, plane, world->tiles[ST_LAYER_NO_ROOF],
                       &indexes->visits);
}

void st_indexes_renew_passage(StWorld *world, int32_t first_y, int32_t end_y)
{
    StIndexes *indexes = world->indexes;
    size_t width = (size_t)world->globals.width;
    uint16_t line[ST_MAX_MAP_SIDE] = {0};
    for (int32_t y = first_y; y < end_y; y++) {
        size_t offset = (size_t)y * width;
        for (size_t x = 0; x < width; x++)
            line[x] = speed_at(world, offset + x);
        memcpy(indexes->grid->speeds + st_grid_offset(indexes->grid, (StCell){0, y}), line,
               width * sizeof *line);
        st_components_put_run(&indexes->regions, offset, width, line);
    }
    st_grid_rows_replaced(indexes->grid, first_y, end_y);
}

void st_indexes_renew_rooms(StWorld *world, int32_t first_y, int32_t end_y)
{
    size_t width = (size_t)world->globals.width;
    uint16_t line[ST_MAX_MAP_SIDE] = {0};
    for (size_t offset = (size_t)first_y * width; offset < (size_t)end_y * width; offset += width) {
        for (size_t x = 0; x < width; x++)
            line[x] = is_room_space(world, offset + x);
        st_components_put_run(&world->indexes->rooms, offset, width, line);
    }
}

void st_indexes_begin_batch(StWorld *world)
{
    st_components_begin_batch(&world->indexes->regions);
    st_components_begin_batch(&world->indexes->rooms);
}

void st_indexes_end_batch(StWorld *world)
{
    uint64_t generation = world->indexes->regions.generation;
    st_components_end_batch(&world->indexes->regions);
    world->indexes->regions.generation = generation + 1;
    st_components_end_batch(&world->indexes->rooms);
    st_world_touch_work(world);
}

void st_indexes_reset_ledgers(StWorld *world)
{
    StIndexes *indexes = world->indexes;
    ST_ROWS_FOREACH (item, world->defs, ST_REGISTRY_ITEMS) {
        memset(indexes->items[item].ledger, 0, sizeof indexes->items[item].ledger);
        indexes->items[item].ledger[ST_CAUSE_EDITED] = indexes->counts[ST_REGISTRY_ITEMS][item];
    }
}

static void rebuild_candidates(StWorld *world)
{
    StId *const *occupants = world->indexes->occupants;
    size_t offset = 0;
    size_t last = st_world_cell_count(world) - 1;
    ST_RECT_FOREACH (cell, st_world_bounds(world)) {
        /* Things that came from a file lie in key order, so this pass leaps about among them. */
        uint32_t ahead = occupants[ST_PLANE_THINGS][MIN(offset + PREFETCH_CELLS, last)].bits;
        if (ahead != 0) {
            const StThing *thing = (StThing *)st_pool_slot(&world->entities.pools[ST_POOL_THINGS],
                                                           ahead % (1U << ST_ID_SLOT_BITS));
            __builtin_prefetch(thing);
            __builtin_prefetch(&thing->bills);
        }
        uint32_t anything = world->tiles[ST_LAYER_COUNT + ST_AMOUNT_DIRT][offset];
        for (int plane = 0; plane < ST_PLANE_COUNT; plane++)
            anything |= occupants[plane][offset].bits;
        if (anything != 0)
            st_candidates_put(world, cell, true);
        offset++;
    }
}

void st_indexes_rebuild(StWorld *world)
{
    st_indexes_free(world->indexes, world->defs);
    StIndexes *indexes = world->indexes = indexes_new(world);

    for (int pool = 0; pool < ST_POOL_COUNT; pool++) {
        const StPool *records = &world->entities.pools[pool];
        for (StEntity *each = NULL; (each = st_pool_next(records, each)) != NULL;) {
            each->first_held = ST_NO_ID;
            each->claimed = 0;
        }
    }
    ST_ENTITIES_FOREACH (StPawn, pawn, world, ST_POOL_PAWNS) {
        pawn->fruitless_revision = 0;
        pawn->first_equipped = ST_NO_ID;
    }
    for (int pool = 0; pool < ST_POOL_COUNT; pool++) {
        const StPool *records = &world->entities.pools[pool];
        for (StEntity *each = NULL; (each = st_pool_next(records, each)) != NULL;)
            st_indexes_put(world, each, true);
    }

    for (int layer = 0; layer < ST_ROW_LAYER_COUNT; layer++)
        st_indexes_count_tiles(world->tiles[layer], st_world_cell_count(world), 1,
                               indexes->counts[layer]);
    st_indexes_reset_ledgers(world);
    rebuild_passage(world);
    rebuild_candidates(world);
}
