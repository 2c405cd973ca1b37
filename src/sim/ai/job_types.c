#include "sim/ai/job_types.h"

#include "world/entities.h"
#include "world/lookup.h"

const StJobType *const st_job_types[ST_JOB_KIND_COUNT] = {
    [ST_JOB_NONE] = &st_idle_job,      [ST_JOB_IDLE] = &st_idle_job,
    [ST_JOB_DOWNED] = &st_downed_job,  [ST_JOB_GO] = &st_go_job,
    [ST_JOB_EAT] = &st_eat_job,        [ST_JOB_SLEEP] = &st_sleep_job,
    [ST_JOB_HAUL] = &st_haul_job,      [ST_JOB_DELIVER] = &st_deliver_job,
    [ST_JOB_BUILD] = &st_build_job,    [ST_JOB_DECONSTRUCT] = &st_deconstruct_job,
    [ST_JOB_MINE] = &st_mine_job,      [ST_JOB_CHOP] = &st_gather_job,
    [ST_JOB_HARVEST] = &st_gather_job, [ST_JOB_SOW] = &st_sow_job,
};

StOutcome st_job_simply_ends(StSim *sim G_GNUC_UNUSED, StPawn *pawn G_GNUC_UNUSED)
{
    return ST_OUTCOME_DONE;
}

StReason st_job_check_cell(const StWorld *world, const StPawn *pawn)
{
    return st_world_contains(world, pawn->job.cell) ? ST_REASON_NONE : ST_REASON_TARGET_GONE;
}

StStands st_job_stands_on_cell(const StWorld *world, const StPawn *pawn)
{
    return st_stands(world, pawn->entity.cell, st_cell_rect(pawn->job.cell), ST_REACH_ON, NULL);
}

StStands st_job_stands_around_mark(const StWorld *world, const StPawn *pawn)
{
    StRect rect = st_mark_rect(world, st_world_mark(world, pawn->job.target));
    return st_stands(world, pawn->entity.cell, rect, ST_REACH_AROUND, NULL);
}

void st_job_release_target(StWorld *world, StPawn *pawn)
{
    StJob job = pawn->job;
    job.target = ST_NO_ID;
    st_world_set_job(world, pawn, job);
}

static int32_t idle_ticks(const StWorld *world, const StPawn *pawn G_GNUC_UNUSED)
{
    return world->defs->tuning.idle_ticks;
}

const StJobType st_idle_job = {.work_ticks = idle_ticks, .finish = st_job_simply_ends};

const StJobType st_go_job = {
    .check = st_job_check_cell, .stands = st_job_stands_on_cell, .finish = st_job_simply_ends};
