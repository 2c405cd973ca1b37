#include "sim/combat/animal.h"

#include "sim/ai/job_types.h"
#include "sim/ai/leisure.h"
#include "sim/combat/strike.h"
#include "sim/combat/threats.h"
#include "sim/health.h"
#include "sim/story/strangers.h"
#include "world/entities.h"
#include "world/lookup.h"
#include "world/pawns.h"

/* The nearest colonist who is standing, or else the nearest who is down. */
static const StPawn *find_prey(const StWorld *world, const StPawn *hunter)
{
    StCell here = hunter->entity.cell;
    const StEntity *nearest[2] = {NULL, NULL};
    ST_ENTITIES_FOREACH (StPawn, pawn, world, ST_POOL_PAWNS)
        if (st_pawn_is_colonist(world, pawn) &&
            st_world_connected(world, here, pawn->entity.cell) &&
            st_entity_is_nearer(&pawn->entity, nearest[pawn->downed], here))
            nearest[pawn->downed] = &pawn->entity;
    return (const StPawn *)(nearest[0] != NULL ? nearest[0] : nearest[1]);
}

static bool has_had_enough(const StWorld *world, const StPawn *animal)
{
    const StCreatureDef *def = st_pawn_def(world, animal);
    StTick now = world->globals.tick;
    return st_pawn_is_badly_hurt(world, animal) ||
           (def->stay_ticks > 0 && now - animal->arrived_at >= def->stay_ticks) ||
           (animal->thwarted_since != 0 && now - animal->thwarted_since >= def->patience_ticks);
}

static void raise_alarm(StSim *sim, StPawn *hunter)
{
    StWorld *world = sim->world;
    if (!hunter->announced)
        st_sim_notify_of(sim, ST_NOTICE_THREAT, hunter);
    hunter->announced = true;
    int32_t reach = world->defs->tuning.threat_tiles * 10;
    ST_ENTITIES_FOREACH (StPawn, pawn, world, ST_POOL_PAWNS)
        if (st_pawn_is_colonist(world, pawn) && pawn->job.motive > ST_MOTIVE_DANGER &&
            st_cell_distance(hunter->entity.cell, pawn->entity.cell) <= reach)
            st_pawn_alert(world, pawn);
}

bool st_animal_review(StSim *sim, StPawn *animal)
{
    const StWorld *world = sim->world;
    if (animal->stance == ST_STANCE_FLEE)
        return false;
    const StPawn *prey = st_pawn_is_threat(world, animal) ? find_prey(world, animal) : NULL;
    if (prey != NULL || !st_pawn_is_threat(world, animal))
        animal->thwarted_since = 0;
    else if (animal->thwarted_since == 0)
        animal->thwarted_since = world->globals.tick;
    if (has_had_enough(world, animal)) {
        animal->stance = ST_STANCE_FLEE;
        return true;
    }
    if (st_pawn_is_threat(world, animal))
        raise_alarm(sim, animal);

    const StPawn *foe = st_world_pawn(world, animal->job.foe);
    bool engaged = foe != NULL && st_strike_in_range(world, animal, foe);
    animal->stance = engaged ? ST_STANCE_ENGAGE : ST_STANCE_APPROACH;
    /* Turning in mid-stride would lose the stride, and two who take turns could hold it still. */
    bool striding = animal->walk.path.size > 0 && animal->job.kind == ST_JOB_ATTACK;
    bool in_reach = prey != NULL && st_strike_in_range(world, animal, prey);
    return !engaged && (in_reach || !striding) && prey != foe;
}

StJob st_animal_find_job(const StWorld *world, const StPawn *animal, StRecorder *recorder)
{
    StJob job = ST_NO_JOB;
    bool flees = animal->stance == ST_STANCE_FLEE;
    if (flees || st_pawn_is_threat(world, animal)) {
        st_recorder_motive(recorder, ST_MOTIVE_DANGER);
        StCell way_out = flees ? st_nearest_exit(world, animal->entity.cell) : ST_NO_CELL;
        const StPawn *prey = flees ? NULL : find_prey(world, animal);
        if (st_world_contains(world, way_out))
            job = st_job_at(ST_JOB_LEAVE, way_out);
        else if (prey != NULL)
            job = (StJob){.kind = ST_JOB_ATTACK, .foe = prey->entity.id, .cell = ST_NO_CELL};
        else
            st_recorder_reject(recorder, ST_NO_CELL, ST_REASON_UNREACHABLE);
        job.motive = ST_MOTIVE_DANGER;
    }
    if (job.kind == ST_JOB_NONE) {
        st_recorder_motive(recorder, ST_MOTIVE_IDLE);
        job = st_idle_find_job(world, animal);
        job.motive = ST_MOTIVE_IDLE;
    }
    return job;
}

static StOutcome leave(StSim *sim, StPawn *pawn)
{
    st_world_remove(sim->world, &pawn->entity);
    return ST_OUTCOME_GONE;
}

const StJobType st_leave_job = {
    .check = st_job_check_cell, .stands = st_job_stands_on_cell, .finish = leave};
