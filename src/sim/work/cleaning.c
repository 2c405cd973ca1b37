#include "sim/ai/job_types.h"
#include "sim/work/providers.h"
#include "world/amounts.h"
#include "world/lookup.h"
#include "world/prospects.h"

static StJob cleaning_job_at(StWorkSearch *search, StCell cell)
{
    const StWorld *world = search->world;
    if (st_world_amount(world, ST_AMOUNT_DIRT, cell) == 0)
        return ST_NO_JOB;
    if (st_world_cell_claimed(world, cell))
        return st_work_reject(search, cell, ST_REASON_CLAIMED);
    if (!st_can_reach_cell(world, search->pawn->entity.cell, cell))
        return st_work_reject(search, cell, ST_REASON_UNREACHABLE);
    return st_job_at(ST_JOB_CLEAN, cell);
}

/* The nearest, with a cell outdoors counting as further than it is. */
static StJob find_cleaning_job(StWorkSearch *search)
{
    const StWorld *world = search->world;
    StCell here = search->pawn->entity.cell;
    StJob outdoors = ST_NO_JOB;
    int32_t furthest = INT32_MAX;
    g_auto(StProspects) dirty = st_prospects(world, here, here, search->recorder != NULL);
    st_prospects_include(&dirty, st_world_sites(world, ST_SITES_DIRTY));
    for (StCell cell;
         st_prospects_next(&dirty, &cell) && st_cell_distance(here, cell) <= furthest;) {
        bool indoors = st_world_roofed(world, cell) || st_world_room_at(world, cell).cells > 0;
        StJob job =
            indoors || outdoors.kind == ST_JOB_NONE ? cleaning_job_at(search, cell) : ST_NO_JOB;
        if (job.kind == ST_JOB_NONE)
            continue;
        if (indoors)
            return job;
        outdoors = job;
        furthest = st_cell_distance(here, cell) + world->defs->tuning.clean_indoor_tiles * 10;
    }
    return outdoors;
}

const StProvider st_cleaning_provider = {find_cleaning_job, cleaning_job_at};

static int32_t cleaning_ticks(const StWorld *world, const StPawn *pawn G_GNUC_UNUSED)
{
    return world->defs->tuning.clean_ticks;
}

static StOutcome finish_cleaning(StSim *sim, StPawn *pawn)
{
    st_world_set_amount(sim->world, ST_AMOUNT_DIRT, pawn->job.cell, 0);
    st_world_set_amount(sim->world, ST_AMOUNT_BLOOD, pawn->job.cell, 0);
    return ST_OUTCOME_DONE;
}

const StJobType st_clean_job = {st_job_check_cell, st_job_stands_on_cell, cleaning_ticks,
                                finish_cleaning};
