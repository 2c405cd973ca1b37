#include "sim/ai/decide.h"

#include "sim/ai/leisure.h"
#include "sim/ai/needs.h"
#include "sim/ai/orders.h"
#include "sim/combat/animal.h"
#include "sim/combat/threats.h"
#include "sim/work/doctor.h"
#include "sim/work/equipping.h"
#include "world/pawns.h"

static StJob find_work(const StWorld *world, StPawn *pawn, StRecorder *recorder)
{
    /* With nothing changed, a second search would find no more than the first. Animals and
     * patients change all the time, and no revision follows them. */
    uint64_t revision = st_world_work_revision(world);
    bool restless = st_world_roster(world, ST_ROSTER_ANIMALS)->len > 0 ||
                    st_world_roster(world, ST_ROSTER_PATIENTS)->len > 0;
    if (recorder == NULL && !restless && pawn->fruitless_revision == revision)
        return ST_NO_JOB;
    StJob job = st_work_find_job(world, pawn, recorder);
    pawn->fruitless_revision = job.kind == ST_JOB_NONE ? revision : 0;
    return job;
}

static StJob see_to_self(const StWorld *world, const StPawn *pawn, StRecorder *recorder)
{
    StJob job = st_needs_find_job(world, pawn, ST_MOTIVE_NEED, recorder);
    if (job.kind != ST_JOB_NONE)
        return job;
    st_recorder_close_topic(recorder);
    job = st_patient_find_job(world, pawn, false, recorder);
    if (job.kind == ST_JOB_NONE)
        job = st_assigned_find_job(world, pawn, recorder);
    return job.kind != ST_JOB_NONE ? job : st_bedtime_find_job(world, pawn);
}

/* The rungs that change nothing by being asked. */
static StJob offer(const StWorld *world, const StPawn *pawn, StMotive motive, StRecorder *recorder)
{
    switch (motive) {
    case ST_MOTIVE_INCAPACITATED:
        return st_downed_find_job(world, pawn);
    case ST_MOTIVE_DANGER:
        return st_danger_find_job(world, pawn, recorder);
    case ST_MOTIVE_WOUNDS:
        return st_patient_find_job(world, pawn, true, recorder);
    case ST_MOTIVE_EMERGENCY:
        return st_emergency_find_job(world, pawn, recorder);
    case ST_MOTIVE_BREAK:
        return st_break_find_job(world, pawn);
    case ST_MOTIVE_NEED:
        return see_to_self(world, pawn, recorder);
    case ST_MOTIVE_CRITICAL_NEED:
    case ST_MOTIVE_RECREATION:
        return st_needs_find_job(world, pawn, motive, recorder);
    default:
        return st_idle_find_job(world, pawn);
    }
}

static StJob decide(StSim *sim, StPawn *pawn, StRecorder *recorder)
{
    const StWorld *world = sim->world;
    st_recorder_begin(recorder, world);
    StJob job =
        st_pawn_is_colonist(world, pawn) ? ST_NO_JOB : st_animal_find_job(world, pawn, recorder);
    for (StMotive motive = 0; job.kind == ST_JOB_NONE; motive++) {
        st_recorder_motive(recorder, motive);
        if (motive == ST_MOTIVE_FORCED)
            job = st_orders_take_job(sim, pawn, recorder);
        else if (motive == ST_MOTIVE_WORK)
            job = find_work(world, pawn, recorder);
        else
            job = offer(world, pawn, motive, recorder);
        job.motive = motive;
    }
    st_recorder_choose(recorder, &job);
    return job;
}

StJob st_decide(StSim *sim, StPawn *pawn)
{
    if (sim->recorder != NULL && sim->recorder->pawn == pawn->entity.key)
        return decide(sim, pawn, sim->recorder);
    if (sim->listener == NULL || sim->listener->hear_decision == NULL)
        return decide(sim, pawn, NULL);
    g_autoptr(StRecorder) recorder = st_recorder_new(pawn->entity.key);
    StJob job = decide(sim, pawn, recorder);
    sim->listener->hear_decision(sim->listener, pawn, recorder);
    return job;
}

/* Jobs that a rung leaves alone although it outranks them. */
static bool spares(const StWorld *world, const StPawn *pawn, StMotive motive)
{
    StJobKind kind = pawn->job.kind;
    switch (motive) {
    case ST_MOTIVE_WOUNDS:
        return kind == ST_JOB_REST;
    case ST_MOTIVE_EMERGENCY:
        return st_needs_being_met(world, pawn) || kind >= ST_JOB_RESCUE;
    case ST_MOTIVE_BREAK:
        return (kind >= ST_JOB_EAT && kind <= ST_JOB_WARM) || kind == ST_JOB_SLEEP ||
               kind == ST_JOB_REST;
    default:
        return false;
    }
}

bool st_decision_is_overtaken(const StWorld *world, const StPawn *pawn)
{
    static const StMotive urgent[] = {ST_MOTIVE_DANGER, ST_MOTIVE_WOUNDS, ST_MOTIVE_EMERGENCY,
                                      ST_MOTIVE_BREAK};
    const StJob *job = &pawn->job;
    /* A sleep begun in exhaustion is an ordinary one as soon as the worst is over. */
    bool eased = job->motive == ST_MOTIVE_CRITICAL_NEED &&
                 offer(world, pawn, ST_MOTIVE_CRITICAL_NEED, NULL).kind == ST_JOB_NONE;
    StMotive motive = eased ? ST_MOTIVE_NEED : job->motive;
    for (size_t i = 0; i < G_N_ELEMENTS(urgent); i++) {
        /* In danger, a fight can turn to flight, and the other way round. */
        bool outranks =
            urgent[i] < motive || (urgent[i] == ST_MOTIVE_DANGER && motive == urgent[i]);
        if (!outranks || spares(world, pawn, urgent[i]))
            continue;
        StJobKind offered = offer(world, pawn, urgent[i], NULL).kind;
        if (offered != ST_JOB_NONE)
            return offered != job->kind;
    }
    return st_needs_interrupt(world, pawn, false);
}
