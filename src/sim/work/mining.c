#include "sim/ai/hands.h"
#include "sim/ai/job_types.h"
#include "sim/work/plant.h"
#include "sim/work/providers.h"
#include "sim/work/roofing.h"
#include "world/inventory.h"
#include "world/lookup.h"
#include "world/tiles.h"

static StJob mining_job_at(StWorkSearch *search, StCell cell)
{
    const StMark *mark = st_world_mark_at(search->world, ST_MARK_SLOT_ABOVE, cell);
    if (mark == NULL || mark->kind != ST_MARK_MINE)
        return ST_NO_JOB;
    StRowRef wall = {ST_REGISTRY_WALLS, st_world_tile(search->world, ST_LAYER_WALL, cell)};
    const StThing *boulder = st_world_thing_at(search->world, cell);
    if (wall.row == 0)
        return boulder != NULL && st_thing_is_plant(search->world, boulder)
                   ? st_node_gather_job(search, boulder)
                   : ST_NO_JOB;
    bool open = st_work_is_open(search, &mark->entity, st_cell_rect(cell), ST_REACH_BESIDE) &&
                st_work_has_tool(search, cell, wall,
                                 &st_defs_wall(search->world->defs, wall.row)->yield.tool);
    return open ? st_job_on(ST_JOB_MINE, &mark->entity) : ST_NO_JOB;
}

static StJob find_mining_job(StWorkSearch *search)
{
    return st_work_nearest(search, mining_job_at, 1U << ST_SITES_MINING);
}

const StProvider st_mining_provider = {find_mining_job, mining_job_at};

static StCell face_of(const StWorld *world, const StPawn *pawn)
{
    return st_work_mark(world, pawn, ST_MARK_MINE)->entity.cell;
}

static const StYield *yield_of(const StWorld *world, const StPawn *pawn)
{
    return &st_defs_wall(world->defs, st_world_tile(world, ST_LAYER_WALL, face_of(world, pawn)))
                ->yield;
}

static StReason check_mining(const StWorld *world, const StPawn *pawn)
{
    if (st_work_mark(world, pawn, ST_MARK_MINE) == NULL || yield_of(world, pawn)->work_ticks == 0)
        return ST_REASON_TARGET_GONE;
    const StToolDef *tool = st_job_tool(world, &pawn->job);
    return tool == NULL || st_pawn_tool(world, pawn, tool) != NULL ? ST_REASON_NONE
                                                                   : ST_REASON_NO_TOOL;
}

static StStands mining_stands(const StWorld *world, const StPawn *pawn)
{
    return st_stands(world, pawn->entity.cell, st_cell_rect(face_of(world, pawn)), ST_REACH_BESIDE,
                     NULL);
}

static int32_t mining_ticks(const StWorld *world, const StPawn *pawn)
{
    return st_hands_gathering_ticks(world, pawn, yield_of(world, pawn));
}

static StOutcome finish_mining(StSim *sim, StPawn *pawn)
{
    StWorld *world = sim->world;
    StCell cell = face_of(world, pawn);
    StSpan items = yield_of(world, pawn)->items;
    StCell too_large = st_roofing_find_too_large(world, st_cell_rect(cell));
    st_job_release_target(world, pawn);
    st_world_set_tile(world, ST_LAYER_WALL, cell, 0);
    st_work_yield(world, items, 1000, cell, ST_CAUSE_GATHERED);
    st_roofing_report(sim, st_cell_rect(cell), too_large);
    return ST_OUTCOME_DONE;
}

const StJobType st_mine_job = {check_mining, mining_stands, mining_ticks, finish_mining};
