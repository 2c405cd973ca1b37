#include "sim/ai/decide.h"

#include "sim/ai/needs.h"
#include "sim/ai/orders.h"
#include "sim/ai/vitals.h"
#include "sim/work/providers.h"
#include "world/candidates.h"

static StJob find_work(const StWorld *world, StPawn *pawn, StRecorder *recorder)
{
    /* With nothing changed, a second search would find no more than the first. */
    uint64_t revision = st_world_work_revision(world);
    if (recorder == NULL && pawn->fruitless_revision == revision)
        return ST_NO_JOB;
    StJob job = st_work_find_job(world, pawn, recorder);
    if (job.kind == ST_JOB_NONE)
        pawn->fruitless_revision = revision;
    return job;
}

static StJob offer(StSim *sim, StPawn *pawn, StMotive motive, StRecorder *recorder)
{
    const StWorld *world = sim->world;
    switch (motive) {
    case ST_MOTIVE_INCAPACITATED:
        return st_pawn_incapacitated(world, pawn) ? st_job_at(ST_JOB_DOWNED, ST_NO_CELL)
                                                  : ST_NO_JOB;
    case ST_MOTIVE_FORCED:
        return st_orders_take_job(sim, pawn, recorder);
    case ST_MOTIVE_CRITICAL_NEED:
    case ST_MOTIVE_NEED:
        return st_needs_find_job(world, pawn, motive == ST_MOTIVE_CRITICAL_NEED, recorder);
    case ST_MOTIVE_WORK:
        return find_work(world, pawn, recorder);
    case ST_MOTIVE_IDLE:
        return st_job_at(ST_JOB_IDLE, ST_NO_CELL);
    default:
        return ST_NO_JOB;
    }
}

StJob st_decide(StSim *sim, StPawn *pawn)
{
    bool asked = sim->recorder != NULL && sim->recorder->pawn == pawn->entity.key;
    StRecorder *recorder = asked ? sim->recorder : NULL;
    st_recorder_begin(recorder, sim->world);
    StJob job = ST_NO_JOB;
    for (StMotive motive = 0; job.kind == ST_JOB_NONE; motive++) {
        st_recorder_motive(recorder, motive);
        job = offer(sim, pawn, motive, recorder);
        job.motive = motive;
    }
    st_recorder_choose(recorder, sim->world, &job);
    return job;
}
