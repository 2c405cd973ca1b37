/* The remedies that are a walk and a wait: drinking, visiting a thing and warming up. */
#include "sim/ai/job_types.h"
#include "sim/ai/making.h"
#include "sim/ai/needs.h"
#include "sim/ai/supplies.h"
#include "world/items.h"
#include "world/lookup.h"
#include "world/pawns.h"
#include "world/shelter.h"
#include "world/water.h"

static StStands banks_of(const StWorld *world, StCell from, StCell water)
{
    StStands all = st_stands(world, from, st_cell_rect(water), ST_REACH_BESIDE, NULL);
    StStands dry = {0};
    for (uint32_t i = 0; i < all.count; i++)
        if (!st_world_is_water(world, all.cells[i]))
            dry.cells[dry.count++] = all.cells[i];
    return dry;
}

static const StItem *nearest_drink(const StWorld *world, const StPawn *pawn)
{
    const StItem *nearest = NULL;
    ST_ROWS_FOREACH (row, world->defs, ST_REGISTRY_ITEMS)
        if (st_defs_item(world->defs, row)->drink)
            nearest = st_supplies_nearer(world, pawn, (StWant){row}, nearest, NULL);
    return nearest;
}

StJob st_drink_find_job(const StWorld *world, const StPawn *pawn, StRecorder *recorder)
{
    StCell here = pawn->entity.cell;
    const StItem *drink = nearest_drink(world, pawn);
    int32_t limit = drink != NULL ? st_cell_distance(here, drink->entity.cell) : INT32_MAX;
    g_auto(StNearest) shores = st_nearest(st_world_shores(world), here);
    for (StCell cell; st_nearest_next(&shores, &cell) && st_cell_distance(here, cell) <= limit;) {
        if (banks_of(world, here, cell).count > 0)
            return st_job_at(ST_JOB_DRINK, cell);
        st_recorder_reject(recorder, cell, ST_REASON_UNREACHABLE);
    }
    if (drink != NULL)
        return (StJob){
            .kind = ST_JOB_DRINK, .item = drink->entity.id, .count = 1, .cell = ST_NO_CELL};
    st_recorder_reject(recorder, ST_NO_CELL, ST_REASON_NO_WATER);
    return ST_NO_JOB;
}

static StReason check_drinking(const StWorld *world, const StPawn *pawn)
{
    return pawn->job.step == ST_STEP_FETCH || st_world_is_water(world, pawn->job.cell) ||
                   st_world_held_item(world, &pawn->entity) != NULL
               ? ST_REASON_NONE
               : ST_REASON_TARGET_GONE;
}

static StStands drinking_stands(const StWorld *world, const StPawn *pawn)
{
    return st_world_contains(world, pawn->job.cell)
               ? banks_of(world, pawn->entity.cell, pawn->job.cell)
               : st_stands_here(pawn);
}

static StRow visited_row(const StWorld *world, const StPawn *pawn)
{
    StCell cell = pawn->job.cell;
    const StThing *thing = st_world_find_thing(world, cell);
    return thing != NULL ? thing->row : 0;
}

static bool job_meets(const StWorld *world, const StPawn *pawn, const StNeedDef *need)
{
    return pawn->job.kind == ST_JOB_DRINK
               ? need->remedy == ST_REMEDY_WATER
               : need->remedy == ST_REMEDY_VISIT && need->thing == visited_row(world, pawn);
}

static int32_t remedy_ticks(const StWorld *world, const StPawn *pawn)
{
    int32_t ticks = 1;
    ST_ROWS_FOREACH (row, world->defs, ST_REGISTRY_NEEDS)
        if (job_meets(world, pawn, st_defs_need(world->defs, row)))
            ticks = MAX(ticks, st_defs_need(world->defs, row)->remedy_ticks);
    return ticks;
}

static StOutcome refill(StSim *sim, StPawn *pawn)
{
    StWorld *world = sim->world;
    ST_ROWS_FOREACH (row, world->defs, ST_REGISTRY_NEEDS)
        if (job_meets(world, pawn, st_defs_need(world->defs, row)))
            st_need_refill(world, pawn, row);
    StItem *drink = st_world_held_item(world, &pawn->entity);
    if (drink != NULL)
        st_world_use_items(world, drink, drink->count, ST_CAUSE_EATEN);
    return ST_OUTCOME_DONE;
}

const StJobType st_drink_job = {check_drinking, drinking_stands, remedy_ticks, refill};

StJob st_visit_find_job(const StWorld *world, const StPawn *pawn, StRow thing, StRecorder *recorder)
{
    const StThing *place = st_nearest_station(world, thing, pawn->entity.cell, recorder);
    return place != NULL ? st_job_at(ST_JOB_VISIT, place->entity.cell) : ST_NO_JOB;
}

static StReason check_visit(const StWorld *world, const StPawn *pawn)
{
    return visited_row(world, pawn) != 0 ? ST_REASON_NONE : ST_REASON_TARGET_GONE;
}

const StJobType st_visit_job = {check_visit, st_job_stands_beside_furniture, remedy_ticks, refill};

static StJob warm_at_nearest(const StWorld *world, StSites sites, StCell from, StRecorder *recorder)
{
    g_auto(StNearest) places = st_nearest(st_world_sites(world, sites), from);
    for (StCell cell; st_nearest_next(&places, &cell);) {
        const StThing *thing = st_world_thing_at(world, cell);
        if (sites == ST_SITES_BEDS && !st_world_sheltered(world, cell))
            continue;
        if (st_can_reach(world, from, st_thing_rect(world, thing), ST_REACH_BESIDE))
            return st_job_at(ST_JOB_WARM, cell);
        st_recorder_reject_entity(recorder, &thing->entity, ST_REASON_UNREACHABLE);
    }
    return ST_NO_JOB;
}

/* With no fire, a bedroom at least keeps off the wind and rain. */
StJob st_warm_find_job(const StWorld *world, const StPawn *pawn, StRecorder *recorder)
{
    StCell here = pawn->entity.cell;
    StJob job = warm_at_nearest(world, ST_SITES_FIRES, here, recorder);
    if (job.kind == ST_JOB_NONE && !st_world_sheltered(world, here))
        job = warm_at_nearest(world, ST_SITES_BEDS, here, recorder);
    if (job.kind == ST_JOB_NONE)
        st_recorder_reject(recorder, ST_NO_CELL, ST_REASON_NO_WARMTH);
    return job;
}

static int32_t warming_ticks(const StWorld *world, const StPawn *pawn G_GNUC_UNUSED)
{
    return world->defs->tuning.warm_up_ticks;
}

const StJobType st_warm_job = {check_visit, st_job_stands_beside_furniture, warming_ticks,
                               st_job_simply_ends};
