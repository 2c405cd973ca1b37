/* Lying down: asleep, resting for one's health, or downed. */
#include "sim/ai/beds.h"
#include "sim/ai/job_types.h"
#include "sim/ai/needs.h"
#include "world/candidates.h"
#include "world/lookup.h"
#include "world/pawns.h"

StJob st_lie_down_find_job(const StWorld *world, const StPawn *pawn, StJobKind kind, StCell cell,
                           StRecorder *recorder)
{
    if (st_world_contains(world, cell))
        return st_beds_job_at(world, pawn, kind, cell, recorder);
    StJob job = st_beds_find_job(world, pawn, kind, recorder);
    g_auto(StNearest) places =
        st_nearest(st_world_sites(world, ST_SITES_SLEEPING), pawn->entity.cell);
    while (job.kind == ST_JOB_NONE && st_nearest_next(&places, &cell))
        if (!st_thing_is_bed(world, st_world_thing_at(world, cell)))
            job = st_beds_job_at(world, pawn, kind, cell, recorder);
    return job.kind != ST_JOB_NONE ? job : st_job_at(kind, ST_NO_CELL);
}

static StReason check_bed(const StWorld *world, const StPawn *pawn)
{
    const StJob *job = &pawn->job;
    if (job->target.bits == 0)
        return ST_REASON_NONE;
    const StThing *bed = st_world_thing(world, job->target);
    return st_thing_is_bed(world, bed) && st_cell_equal(st_thing_head_cell(world, bed), job->cell)
               ? ST_REASON_NONE
               : ST_REASON_TARGET_GONE;
}

static void fall_asleep(StWorld *world, StPawn *pawn)
{
    StThing *bed = st_world_thing(world, pawn->job.target);
    if (bed != NULL)
        st_beds_adopt(world, pawn, bed);
}

static int32_t ticks_until_rested(const StWorld *world, const StPawn *pawn)
{
    return st_needs_ticks_until_full(world, pawn, ST_REMEDY_SLEEP);
}

const StJobType st_sleep_job = {.check = check_bed,
                                .stands = st_job_stands_on_cell_or_here,
                                .begin = fall_asleep,
                                .work_ticks = ticks_until_rested,
                                .finish = st_job_simply_ends};

static int32_t rest_ticks(const StWorld *world, const StPawn *pawn G_GNUC_UNUSED)
{
    return world->defs->tuning.rest_ticks;
}

const StJobType st_rest_job = {.check = check_bed,
                               .stands = st_job_stands_on_cell_or_here,
                               .work_ticks = rest_ticks,
                               .finish = st_job_simply_ends};

StJob st_downed_find_job(const StWorld *world, const StPawn *pawn)
{
    StCell cell = pawn->entity.cell;
    const StThing *bed = st_world_thing_at(world, cell);
    bool fell_in_bed = st_thing_is_bed(world, bed) &&
                       st_cell_equal(st_thing_head_cell(world, bed), cell) &&
                       !st_world_cell_claimed(world, cell) && pawn->entity.claimed == 0;
    return pawn->downed ? st_job_at(ST_JOB_DOWNED, fell_in_bed ? cell : ST_NO_CELL) : ST_NO_JOB;
}

static StReason check_downed(const StWorld *world, const StPawn *pawn)
{
    bool bed_gone = st_world_contains(world, pawn->job.cell) && st_pawn_bed(world, pawn) == NULL;
    return pawn->downed && !bed_gone ? ST_REASON_NONE : ST_REASON_INTERRUPTED;
}

static int32_t for_good(const StWorld *world G_GNUC_UNUSED, const StPawn *pawn G_GNUC_UNUSED)
{
    return ST_NEVER;
}

const StJobType st_downed_job = {
    .check = check_downed, .work_ticks = for_good, .finish = st_job_simply_ends};
