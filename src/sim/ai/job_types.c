#include "sim/ai/job_types.h"

#include "world/entities.h"
#include "world/lookup.h"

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

StStands st_job_stands_on_cell_or_here(const StWorld *world, const StPawn *pawn)
{
    return st_world_contains(world, pawn->job.cell) ? st_job_stands_on_cell(world, pawn)
                                                    : st_stands_here(pawn);
}

static StStands stands_beside(const StWorld *world, const StPawn *pawn, const StThing *thing)
{
    return st_stands(world, pawn->entity.cell, st_thing_rect(world, thing), ST_REACH_BESIDE, NULL);
}

/* A seat of one's own, if there is one. */
StStands st_job_stands_beside_furniture(const StWorld *world, const StPawn *pawn)
{
    StCell cell = pawn->job.cell;
    const StThing *thing = st_world_find_thing(world, cell);
    StStands all = thing != NULL ? stands_beside(world, pawn, thing) : (StStands){0};
    StStands vacant = {0};
    for (uint32_t i = 0; i < all.count; i++)
        if (st_world_pawns_at(world, all.cells[i]) ==
            st_cell_equal(all.cells[i], pawn->entity.cell))
            vacant.cells[vacant.count++] = all.cells[i];
    if (all.count == 0)
        return st_stands_here(pawn);
    return vacant.count > 0 && pawn->job.step < ST_STEP_WORK ? vacant : all;
}

StReason st_job_check_thing(const StWorld *world, const StPawn *pawn)
{
    return st_world_thing(world, pawn->job.target) != NULL ? ST_REASON_NONE : ST_REASON_TARGET_GONE;
}

StStands st_job_stands_beside_thing(const StWorld *world, const StPawn *pawn)
{
    return stands_beside(world, pawn, st_world_thing(world, pawn->job.target));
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

const StJobType st_go_job = {
    .check = st_job_check_cell, .stands = st_job_stands_on_cell, .finish = st_job_simply_ends};
