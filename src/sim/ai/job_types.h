/* Every job type. Each is defined beside the code that offers it. */
#pragma once

#include "sim/ai/job.h"

extern const StJobType st_idle_job, st_downed_job, st_go_job, st_eat_job, st_sleep_job, st_haul_job,
    st_deliver_job, st_build_job, st_deconstruct_job, st_mine_job, st_gather_job, st_sow_job;

/* By StJobKind. */
extern const StJobType *const st_job_types[ST_JOB_KIND_COUNT];

/* Parts that several types share. */
StOutcome st_job_simply_ends(StSim *sim, StPawn *pawn);
StReason st_job_check_cell(const StWorld *world, const StPawn *pawn);
StStands st_job_stands_on_cell(const StWorld *world, const StPawn *pawn);
StStands st_job_stands_around_mark(const StWorld *world, const StPawn *pawn);
/* Before removing its own target, which spares a search for who has claimed it. */
void st_job_release_target(StWorld *world, StPawn *pawn);
