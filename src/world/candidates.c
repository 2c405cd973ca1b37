#include "world/candidates.h"

#include "world/indexes.h"
#include "world/light.h"
#include "world/lookup.h"

const StCellSet *st_world_sites(const StWorld *world, StSites sites)
{
    return world->indexes->sites[sites];
}

GPtrArray *st_world_things_among(const StWorld *world, StSites sites)
{
    GPtrArray *things = g_ptr_array_new();
    g_auto(StNearest) cells = st_nearest(st_world_sites(world, sites), (StCell){0, 0});
    for (StCell cell; st_nearest_next(&cells, &cell);)
        g_ptr_array_add(things, st_world_thing_at(world, cell));
    st_entities_sort(things);
    return things;
}

const StCellSet *st_world_nodes(const StWorld *world, StRow thing)
{
    return world->indexes->nodes[thing];
}

const StCellSet *st_world_stacks(const StWorld *world, StRow item, int rank)
{
    return world->indexes->items[item].stacks[rank];
}

StNearest st_world_all_stacks(const StWorld *world, StRow item, StCell near)
{
    StNearest nearest = st_nearest(NULL, near);
    for (int rank = 0; rank < ST_RANK_COUNT; rank++)
        st_nearest_include(&nearest, st_world_stacks(world, item, rank));
    return nearest;
}

GPtrArray *st_world_list_stacks(const StWorld *world, StRow item)
{
    GPtrArray *stacks = g_ptr_array_new();
    g_auto(StNearest) cells = st_world_all_stacks(world, item, (StCell){0, 0});
    for (StCell cell, last = ST_NO_CELL; st_nearest_next(&cells, &cell); last = cell)
        ST_ITEMS_FOREACH (stack, world,
                          st_cell_equal(cell, last) ? NULL : st_world_item_at(world, cell))
            if (stack->row == item)
                g_ptr_array_add(stacks, stack);
    return stacks;
}

bool st_world_is_building_with(const StWorld *world, StRow item)
{
    return world->indexes->items[item].sites > 0;
}

int64_t st_world_food(const StWorld *world)
{
    int64_t food = 0;
    ST_ROWS_FOREACH (row, world->defs, ST_REGISTRY_ITEMS)
        food += world->indexes->items[row].at_hand * st_defs_item(world->defs, row)->nutrition;
    return food;
}

const StCellSet *st_world_part_stacks(const StWorld *world, StRow item, int rank)
{
    return world->indexes->items[item].part_stacks[rank];
}

const StCellSet *st_world_vacancies(const StWorld *world, StRow item, int rank)
{
    return world->indexes->vacancies[st_defs_item(world->defs, item)->category][rank];
}

int st_world_best_rank_with_space(const StWorld *world, StRow item)
{
    int rank = ST_RANK_BEST;
    while (rank > ST_RANK_LOOSE && st_cell_set_is_empty(st_world_vacancies(world, item, rank)) &&
           st_cell_set_is_empty(st_world_part_stacks(world, item, rank)))
        rank--;
    return rank;
}

int64_t st_world_at_hand(const StWorld *world, StRow item)
{
    return world->indexes->items[item].at_hand;
}

int64_t st_world_supply(const StWorld *world, StRow item)
{
    return world->indexes->items[item].at_hand + world->indexes->items[item].pending;
}

/* A stockpile for corpses alone. It stores nothing: they are buried there. */
static bool is_graveyard(const StWorld *world, const StZone *zone)
{
    StRowSet categories = zone->storage.accepts & ~(StRowSet)1;
    return zone->kind == ST_ZONE_STOCKPILE && categories != 0 &&
           (categories & ~world->defs->grave_filter) == 0;
}

bool st_world_awaits_burial(const StWorld *world, StCell cell)
{
    const StZone *zone = st_world_zone_at(world, cell);
    return zone != NULL && is_graveyard(world, zone) && st_world_walkable(world, cell) &&
           st_world_thing_at(world, cell) == NULL;
}

uint64_t st_world_work_revision(const StWorld *world)
{
    return world->indexes->work_revision * ST_SEASON_COUNT + st_clock_season(world->globals.tick);
}

void st_world_touch_work(StWorld *world)
{
    world->indexes->work_revision++;
}

static StStorage storage_of(const StThingDef *def, const StThing *container)
{
    StStorage own = container->storage;
    return (StStorage){
        (StPriority)MIN((int32_t)own.priority + def->priority_steps, ST_PRIORITY_CRITICAL),
        own.accepts != 0 ? own.accepts : def->accepts};
}

/* A container, or else the stockpile under open ground: hauling knows no difference. Its filter is
 * always given; with no storage there, it is 0. */
static StStorage storage_at(const StWorld *world, StCell cell)
{
    const StThing *thing = st_world_thing_at(world, cell);
    const StThingDef *def = st_defs_thing(world->defs, thing != NULL ? thing->row : 0);
    const StZone *zone = st_world_zone_at(world, cell);
    StStorage storage = {0};
    if (thing != NULL && def->slots > 0)
        storage = storage_of(def, thing);
    else if (zone != NULL && zone->kind == ST_ZONE_STOCKPILE && !is_graveyard(world, zone) &&
             st_world_walkable(world, cell))
        storage = zone->storage;
    else
        return storage;
    storage.accepts = storage.accepts != 0 ? storage.accepts : world->defs->default_filter;
    return storage;
}

static int rank_in(StStorage storage, StRow category)
{
    return storage.accepts >> category & 1 ? (int)storage.priority + 1 : ST_RANK_LOOSE;
}

int st_world_rank_at(const StWorld *world, StCell cell, StRow item)
{
    return rank_in(storage_at(world, cell), st_defs_item(world->defs, item)->category);
}

static void put_storage(StWorld *world, StCell cell, bool member)
{
    StRect map = st_world_bounds(world);
    StStorage storage = storage_at(world, cell);
    int32_t stacks = 0;
    for (const StItem *item = st_world_item_at(world, cell); item != NULL;
         item = st_world_item(world, item->next), stacks++) {
        const StItemDef *def = st_defs_item(world->defs, item->row);
        StItemIndex *index = &world->indexes->items[item->row];
        int rank = rank_in(storage, def->category);
        st_cell_set_put(&index->stacks[item->forbidden ? ST_RANK_FORBIDDEN : rank], map, cell,
                        member);
        if (rank == ST_RANK_LOOSE)
            continue;
        index->stock += member ? item->count : -item->count;
        if (!item->forbidden && item->count < def->stack)
            st_cell_set_put(&index->part_stacks[rank], map, cell, member);
    }
    if (storage.accepts == 0 || stacks >= st_world_slots_at(world, cell))
        return;
    ST_ROWS_FOREACH (category, world->defs, ST_REGISTRY_CATEGORIES) {
        int rank = rank_in(storage, category);
        if (rank != ST_RANK_LOOSE)
            st_cell_set_put(&world->indexes->vacancies[category][rank], map, cell, member);
    }
}

static unsigned sites_of(const StWorld *world, const StThing *thing)
{
    const StThingDef *def = st_defs_thing(world->defs, thing->row);
    bool machine = def->machine.kind != ST_MACHINE_NONE;
    return (unsigned)(def->rest_permille > 0) << ST_SITES_BEDS |
           (unsigned)def->table << ST_SITES_TABLES |
           (unsigned)(def->fun_permille > 0) << ST_SITES_FUN |
           (unsigned)st_thing_wants_fuel(world, thing) << ST_SITES_FUEL |
           (unsigned)(thing->bills.size > 0 && !machine) << ST_SITES_BENCHES |
           (unsigned)(def->heat > 0 && st_thing_burns(world, thing)) << ST_SITES_FIRES |
           (unsigned)world->defs->digest.sought[thing->row] << ST_SITES_SOUGHT |
           (unsigned)def->shelter << ST_SITES_SHELTERS | (unsigned)machine << ST_SITES_MACHINES;
}

static bool is_bare_site(const StWorld *world, const StMark *mark)
{
    const StBuild *build = st_defs_build(world->defs, st_mark_subject(mark));
    StRect rect = st_mark_rect(world, mark);
    return mark->kind == ST_MARK_BUILD && mark->entity.first_held.bits == 0 && build != NULL &&
           build->cost.size > 0 && rect.width * rect.height == 1 &&
           st_world_thing_at(world, mark->entity.cell) == NULL;
}

/* A bit for each StSites. */
static unsigned sites_at(const StWorld *world, StCell cell)
{
    static const StSites marked[ST_MARK_KIND_COUNT] = {
        [ST_MARK_BUILD] = ST_SITES_CONSTRUCTION, [ST_MARK_DECONSTRUCT] = ST_SITES_CONSTRUCTION,
        [ST_MARK_MINE] = ST_SITES_MINING,        [ST_MARK_CHOP] = ST_SITES_GATHERING,
        [ST_MARK_HARVEST] = ST_SITES_GATHERING,
    };
    unsigned sites = 0;
    for (StMarkSlot slot = 0; slot < ST_MARK_SLOT_COUNT; slot++) {
        const StMark *mark = st_world_mark_at(world, slot, cell);
        if (mark == NULL || !st_cell_equal(mark->entity.cell, cell))
            continue;
        sites |= 1U << marked[mark->kind];
        if (mark->kind <= ST_MARK_DECONSTRUCT && !is_bare_site(world, mark))
            sites |= 1U << ST_SITES_BEGUN;
    }
    const StThing *thing = st_world_thing_at(world, cell);
    if (thing != NULL && st_cell_equal(thing->entity.cell, cell))
        sites |= sites_of(world, thing);
    if (st_world_amount(world, ST_AMOUNT_DIRT, cell) >= world->defs->tuning.clean_from)
        sites |= 1U << ST_SITES_DIRTY;
    ST_ITEMS_FOREACH (item, world, st_world_item_at(world, cell))
        sites |= (unsigned)(item->assigned.size > 0) << ST_SITES_ASSIGNED;

    const StZone *zone = st_world_zone_at(world, cell);
    if (zone != NULL && zone->kind == ST_ZONE_SLEEPING)
        sites |= 1U << ST_SITES_SLEEPING;
    if (st_world_awaits_burial(world, cell))
        sites |= 1U << ST_SITES_GRAVES;
    if (st_world_awaits_sowing(world, cell))
        sites |= 1U << ST_SITES_SOWING;
    if (st_world_awaits_reaping(world, cell))
        sites |= 1U << ST_SITES_GATHERING;
    if (thing != NULL && sites >> ST_SITES_GATHERING & 1) {
        if (st_defs_thing(world->defs, thing->row)->gather != ST_GATHER_HARVEST)
            sites |= 1U << ST_SITES_FELLING;
        else if (st_world_awaits_reaping(world, cell) ||
                 (thing->growth_permille == ST_FULL_GROWTH && !st_thing_is_used_up(world, thing)))
            sites |= 1U << ST_SITES_RIPE;
    }
    return sites;
}

static void put_node(StWorld *world, StCell cell, bool member)
{
    const StThing *thing = st_world_thing_at(world, cell);
    if (thing != NULL && st_defs_thing(world->defs, thing->row)->node.access != ST_ACCESS_MARKED &&
        st_cell_equal(thing->entity.cell, cell) && !thing->off &&
        !st_thing_is_used_up(world, thing))
        st_cell_set_put(&world->indexes->nodes[thing->row], st_world_bounds(world), cell, member);
}

void st_candidates_put(StWorld *world, StCell cell, bool member)
{
    put_storage(world, cell, member);
    put_node(world, cell, member);
    for (unsigned sites = sites_at(world, cell); sites != 0; sites &= sites - 1)
        st_cell_set_put(&world->indexes->sites[__builtin_ctz(sites)], st_world_bounds(world), cell,
                        member);
    st_world_touch_work(world);
}
