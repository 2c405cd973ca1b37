#include "sim/ai/job_types.h"
#include "sim/ai/needs.h"
#include "world/candidates.h"
#include "world/lookup.h"

static bool is_bed(const StWorld *world, const StThing *thing)
{
    return thing != NULL && st_defs_thing(world->defs, thing->row)->rest_permille > 0;
}

/* A bed faces the way its foot points. */
static StCell pillow(const StWorld *world, const StThing *bed)
{
    StRect rect = st_thing_rect(world, bed);
    return (StCell){bed->facing == ST_FACING_WEST ? rect.x + rect.width - 1 : rect.x,
                    bed->facing == ST_FACING_NORTH ? rect.y + rect.height - 1 : rect.y};
}

static StJob sleep_at(const StWorld *world, const StPawn *pawn, StCell cell, StRecorder *recorder)
{
    const StThing *thing = st_world_thing_at(world, cell);
    const StThing *bed = is_bed(world, thing) ? thing : NULL;
    StJob job = st_job_at(ST_JOB_SLEEP, bed != NULL ? pillow(world, bed) : cell);
    job.target = bed != NULL ? bed->entity.id : ST_NO_ID;
    if (st_world_cell_claimed(world, job.cell) || (bed != NULL && bed->entity.claimed > 0))
        st_recorder_reject(recorder, cell, ST_REASON_CLAIMED);
    else if (!st_world_connected(world, pawn->entity.cell, job.cell))
        st_recorder_reject(recorder, cell, ST_REASON_UNREACHABLE);
    else
        return job;
    return ST_NO_JOB;
}

StJob st_sleep_find_job(const StWorld *world, const StPawn *pawn, StCell cell, StRecorder *recorder)
{
    static const StSites best_first[] = {ST_SITES_BEDS, ST_SITES_SLEEPING};
    if (st_world_contains(world, cell))
        return sleep_at(world, pawn, cell, recorder);
    for (size_t i = 0; i < G_N_ELEMENTS(best_first); i++) {
        g_auto(StNearest) places =
            st_nearest(st_world_sites(world, best_first[i]), pawn->entity.cell);
        while (st_nearest_next(&places, &cell)) {
            StJob job = sleep_at(world, pawn, cell, recorder);
            if (job.kind != ST_JOB_NONE)
                return job;
        }
    }
    return st_job_at(ST_JOB_SLEEP, ST_NO_CELL);
}

static StReason check_sleep(const StWorld *world, const StPawn *pawn)
{
    const StJob *job = &pawn->job;
    if (job->target.bits == 0)
        return ST_REASON_NONE;
    const StThing *bed = st_world_thing(world, job->target);
    return is_bed(world, bed) && st_cell_equal(pillow(world, bed), job->cell)
               ? ST_REASON_NONE
               : ST_REASON_TARGET_GONE;
}

static StStands sleep_stands(const StWorld *world, const StPawn *pawn)
{
    return st_world_contains(world, pawn->job.cell) ? st_job_stands_on_cell(world, pawn)
                                                    : (StStands){{pawn->entity.cell}, 1};
}

static int32_t ticks_until_rested(const StWorld *world, const StPawn *pawn)
{
    StTick now = world->globals.tick;
    StTick rested = now + 1;
    ST_ROWS_FOREACH (row, world->defs, ST_REGISTRY_NEEDS)
        if (st_defs_need(world->defs, row)->remedy == ST_REMEDY_SLEEP)
            rested = MAX(rested, st_gauge_reaches(&pawn->needs[row - 1], ST_FULL_LEVEL, now));
    return rested - now;
}

const StJobType st_sleep_job = {.check = check_sleep,
                                .stands = sleep_stands,
                                .work_ticks = ticks_until_rested,
                                .finish = st_job_simply_ends};
