#include "sim/work/errands.h"

#include "sim/ai/job_types.h"
#include "sim/ai/supplies.h"
#include "sim/machines/machine.h"
#include "sim/work/work_order.h"
#include "world/entities.h"
#include "world/light.h"
#include "world/lookup.h"

/* A miner digs faster on better fuel; the rest only need it to last. */
static int32_t worth_of(const StDefs *defs, const StThingDef *burner, StRow item)
{
    const StItemDef *def = st_defs_item(defs, item);
    return burner->machine.kind == ST_MACHINE_MINER && def->fuel_ticks > 0
               ? def->fuel_quality_permille
               : def->fuel_ticks;
}

/* Its own fuel; or if it burns any, the best other that there is. A miner always takes the best. */
static const StItem *find_fuel(StWorkSearch *search, const StThingDef *def)
{
    const StDefs *defs = search->world->defs;
    const StItem *best = st_work_find_material(search, def->fuel);
    if (!def->any_fuel || (best != NULL && def->machine.kind != ST_MACHINE_MINER))
        return best;
    ST_ROWS_FOREACH (row, defs, ST_REGISTRY_ITEMS) {
        bool better = worth_of(defs, def, row) > worth_of(defs, def, best != NULL ? best->row : 0);
        const StItem *stack = better ? st_work_find_material(search, row) : NULL;
        best = stack != NULL ? stack : best;
    }
    return best;
}

/* How far `count` of that item go to fill it, in the gauge's thousandths. */
static int64_t fuel_from(const StDefs *defs, const StThingDef *def, StRow item, int64_t count)
{
    int32_t ticks = def->any_fuel ? st_defs_item(defs, item)->fuel_ticks : 0;
    return ticks > 0 ? count * ticks * ST_FULL_LEVEL / def->burn_ticks
                     : count * ST_FULL_LEVEL / def->fuel_capacity;
}

static const StItem *require_fuel(StWorkSearch *search, const StThing *burner)
{
    const StThingDef *def = st_defs_thing(search->world->defs, burner->row);
    const StItem *fuel = find_fuel(search, def);
    if (fuel == NULL)
        st_supplies_reject_needy(search->world, search->pawn, &burner->entity, (StWant){def->fuel},
                                 1, search->recorder);
    return fuel;
}

static StJob refuel_job_at(StWorkSearch *search, StCell cell)
{
    const StWorld *world = search->world;
    const StThing *burner = st_world_thing_at(world, cell);
    if (burner == NULL || !st_thing_wants_fuel(world, burner))
        return ST_NO_JOB;
    const StJob *claim = st_work_explained_claim(search, &burner->entity);
    if (claim != NULL && claim->kind != ST_JOB_REFUEL && require_fuel(search, burner) == NULL)
        return ST_NO_JOB;
    if (!st_work_is_open(search, &burner->entity, st_thing_rect(world, burner), ST_REACH_BESIDE))
        return ST_NO_JOB;
    const StThingDef *def = st_defs_thing(world->defs, burner->row);
    const StItem *fuel = require_fuel(search, burner);
    if (fuel == NULL)
        return ST_NO_JOB;
    int64_t empty = ST_FULL_LEVEL - st_gauge_level(&burner->fuel, world->globals.tick);
    int32_t wanted = (int32_t)MIN(
        empty * 1000 / MAX(fuel_from(world->defs, def, fuel->row, 1000), 1), ST_MAX_COUNT);
    StJob job = st_job_on(ST_JOB_REFUEL, &burner->entity);
    job.item = fuel->entity.id;
    job.count = CLAMP(wanted, 1, st_item_available(fuel));
    return job;
}

static StOutcome refuel(StSim *sim, StPawn *pawn)
{
    StWorld *world = sim->world;
    StThing *burner = st_world_thing(world, pawn->job.target);
    StItem *fuel = st_world_held_item(world, &pawn->entity);
    int64_t added =
        fuel_from(world->defs, st_defs_thing(world->defs, burner->row), fuel->row, fuel->count);
    if (st_thing_is_machine(world, burner)) {
        burner->machine.fuel = fuel->row;
        st_machine_nudge(world, burner);
    }
    st_world_stoke(world, burner, (int32_t)MIN(added, ST_FULL_LEVEL));
    st_world_use_items(world, fuel, fuel->count, ST_CAUSE_BURNT);
    return ST_OUTCOME_DONE;
}

const StJobType st_refuel_job = {.carries = true,
                                 .check = st_job_check_thing,
                                 .stands = st_job_stands_beside_thing,
                                 .finish = refuel};

static StRow grave_row(const StWorld *world)
{
    return st_defs_find_role(world->defs, ST_REGISTRY_THINGS, ST_ROLE_GRAVE);
}

static StJob burial_job(StWorkSearch *search, const StItem *corpse)
{
    const StWorld *world = search->world;
    if (corpse == NULL || grave_row(world) == 0)
        return ST_NO_JOB;
    g_auto(StNearest) plots =
        st_nearest(st_world_sites(world, ST_SITES_GRAVES), corpse->entity.cell);
    for (StCell cell; st_nearest_next(&plots, &cell);)
        if (!st_world_cell_claimed(world, cell) &&
            st_world_connected(world, search->pawn->entity.cell, cell))
            return (StJob){.kind = ST_JOB_BURY,
                           .item = corpse->entity.id,
                           .count = 1,
                           .cell = cell,
                           .work = st_work_row(world->defs, ST_PROVIDER_CONSTRUCTION)};
    return ST_NO_JOB;
}

static bool is_buried(const StWorld *world, StRow item)
{
    return world->defs->grave_filter >> st_defs_item(world->defs, item)->category & 1;
}

static StReason check_burial(const StWorld *world, const StPawn *pawn)
{
    StCell cell = pawn->job.cell;
    return st_world_contains(world, cell) && st_world_awaits_burial(world, cell) &&
                   grave_row(world) != 0
               ? ST_REASON_NONE
               : ST_REASON_TARGET_GONE;
}

static int32_t digging_ticks(const StWorld *world, const StPawn *pawn G_GNUC_UNUSED)
{
    return world->defs->tuning.dig_grave_ticks;
}

static StOutcome bury(StSim *sim, StPawn *pawn)
{
    StWorld *world = sim->world;
    StItem *corpse = st_world_held_item(world, &pawn->entity);
    StSpan remains = corpse->remains;
    corpse->remains = (StSpan){0};
    st_world_use_items(world, corpse, corpse->count, ST_CAUSE_BURIED);
    st_world_add_thing(world, grave_row(world), pawn->job.cell, ST_FACING_SOUTH)->remains = remains;
    return ST_OUTCOME_DONE;
}

const StJobType st_bury_job = {check_burial, st_job_stands_on_cell, digging_ticks, bury,
                               .carries = true};

StJob st_errand_find_job(StWorkSearch *search)
{
    const StWorld *world = search->world;
    StJob job = ST_NO_JOB;
    bool plots = !st_cell_set_is_empty(st_world_sites(world, ST_SITES_GRAVES));
    ST_ROWS_FOREACH (row, world->defs, ST_REGISTRY_ITEMS) {
        StWant want = {.item = row, .kind = ST_WANT_PERSON};
        if (plots && job.kind == ST_JOB_NONE && is_buried(world, row))
            job = burial_job(search,
                             st_supplies_find(world, search->pawn, want, 1, search->recorder));
    }
    return job.kind != ST_JOB_NONE ? job
                                   : st_work_nearest(search, refuel_job_at, 1U << ST_SITES_FUEL);
}

StJob st_errand_job_at(StWorkSearch *search, StCell cell)
{
    const StWorld *world = search->world;
    StJob job = refuel_job_at(search, cell);
    ST_ITEMS_FOREACH (item, world, st_world_item_at(world, cell))
        if (job.kind == ST_JOB_NONE && is_buried(world, item->row))
            job = burial_job(search, st_supplies_at(world, search->pawn, cell, (StWant){item->row},
                                                    search->recorder));
    return job;
}
