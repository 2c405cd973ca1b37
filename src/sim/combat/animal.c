#include "sim/combat/animal.h"

#include "sim/ai/job_types.h"
#include "sim/ai/leisure.h"
#include "sim/combat/escape.h"
#include "sim/combat/strike.h"
#include "sim/combat/threats.h"
#include "sim/health.h"
#include "sim/story/strangers.h"
#include "sim/wild/behaviours.h"
#include "sim/wild/factions.h"
#include "world/entities.h"
#include "world/items.h"
#include "world/lookup.h"
#include "world/pawns.h"

static bool spares(const StWorld *world, const StPawn *animal, const StPawn *other)
{
    return other->downed &&
           (st_behaviour_of(world, animal)->spares_downed || st_animal_is_charging(world, animal));
}

/* Whoever it is charging; else the nearest who is standing, or else the nearest who is down. */
static const StPawn *find_prey(const StWorld *world, const StPawn *hunter)
{
    StCell here = hunter->entity.cell;
    if (st_animal_is_charging(world, hunter)) {
        const StPawn *foe = st_world_pawn_keyed(world, hunter->animal.grudge);
        return foe != NULL && foe != hunter && !spares(world, hunter, foe) &&
                       st_world_connected(world, here, foe->entity.cell)
                   ? foe
                   : NULL;
    }
    const StEntity *nearest[2] = {NULL, NULL};
    ST_ENTITIES_FOREACH (StPawn, pawn, world, ST_POOL_PAWNS)
        if (st_creature_menaces(world, hunter, pawn) && !spares(world, hunter, pawn) &&
            st_world_connected(world, here, pawn->entity.cell) &&
            st_entity_is_nearer(&pawn->entity, nearest[pawn->downed], here))
            nearest[pawn->downed] = &pawn->entity;
    return (const StPawn *)(nearest[0] != NULL ? nearest[0] : nearest[1]);
}

static bool notices(const StWorld *world, const StPawn *animal, const StPawn *other)
{
    const StCreatureDef *def = st_pawn_def(world, animal);
    int32_t reach =
        other->walk.sprints ? MAX(def->sprint_notice_tiles, def->notice_tiles) : def->notice_tiles;
    /* The cheap distance is within a tenth of the true one. */
    return st_cell_distance(animal->entity.cell, other->entity.cell) * 90 <= reach &&
           st_cell_range(animal->entity.cell, other->entity.cell) <= reach;
}

/* Of those on that roster who would frighten it, unless `nearest` is nearer still. */
static const StPawn *nearest_noticed(const StWorld *world, const StPawn *animal, StRoster roster,
                                     const StPawn *nearest)
{
    const GPtrArray *others = st_world_roster(world, roster);
    for (guint i = 0; i < others->len; i++) {
        const StPawn *other = others->pdata[i];
        if (notices(world, animal, other) &&
            (roster == ST_ROSTER_COLONISTS ? !st_pawn_is_lying(other)
                                           : st_creature_menaces(world, other, animal)) &&
            st_entity_is_nearer(&other->entity, (const StEntity *)nearest, animal->entity.cell))
            nearest = other;
    }
    return nearest;
}

/* Whoever has hit it, or else the nearest that it fears and has noticed; or NULL. */
static const StPawn *find_feared(const StWorld *world, const StPawn *animal)
{
    StCell here = animal->entity.cell;
    bool shy = st_behaviour_of(world, animal)->fears_colonists;
    /* Livestock stands still for slaughter. */
    if (animal->animal.roused_until > world->globals.tick &&
        (shy || animal->entity.claimed == 0 || !animal->hunted)) {
        const StPawn *attacker = st_world_pawn_keyed(world, animal->animal.grudge);
        if (attacker != NULL &&
            st_cell_distance(here, attacker->entity.cell) <= world->defs->tuning.threat_tiles * 10)
            return attacker;
    }
    if (st_pawn_def(world, animal)->notice_tiles == 0)
        return NULL;
    const StPawn *nearest = nearest_noticed(world, animal, ST_ROSTER_FIERCE, NULL);
    return shy ? nearest_noticed(world, animal, ST_ROSTER_COLONISTS, nearest) : nearest;
}

/* Off to one side or the other, if the way there is clear. */
static StCell swerve(const StWorld *world, const StPawn *animal, StCell refuge)
{
    StCell here = animal->entity.cell;
    int32_t side = st_roll(world, "zigzag", animal->entity.key, 2) * 2 - 1;
    StCell cell = {refuge.x + side * (refuge.y - here.y) / 2,
                   refuge.y - side * (refuge.x - here.x) / 2};
    bool clear = st_world_contains(world, cell) && st_world_connected(world, here, cell) &&
                 st_world_in_sight(world, here, cell);
    return clear ? cell : refuge;
}

static StJob bolt(const StWorld *world, const StPawn *animal, const StPawn *feared,
                  StRecorder *recorder)
{
    StCell here = animal->entity.cell;
    StCell refuge = st_find_escape(world, here, feared->entity.cell);
    if (st_world_contains(world, refuge))
        return st_job_at(ST_JOB_FLEE, st_pawn_def(world, animal)->zigzags
                                          ? swerve(world, animal, refuge)
                                          : refuge);
    st_recorder_reject(recorder, here, ST_REASON_CORNERED);
    return ST_NO_JOB;
}

static void tire_hunter(const StWorld *world, StPawn *animal)
{
    StAnimal *memory = &animal->animal;
    StTick now = world->globals.tick;
    int32_t patience = world->defs->tuning.hunt_ticks;
    if (animal->entity.claimed == 0) {
        memory->chased_since = 0;
    } else if (memory->chased_since == 0) {
        memory->chased_since = now;
    } else if (now - memory->chased_since >= patience) {
        memory->spared_until = st_clock_after(now, patience);
        memory->chased_since = 0;
    }
}

static bool has_had_enough(const StWorld *world, const StPawn *animal)
{
    const StCreatureDef *def = st_pawn_def(world, animal);
    StTick now = world->globals.tick;
    bool beaten =
        st_pawn_is_badly_hurt(world, animal) ||
        (animal->thwarted_since != 0 && now - animal->thwarted_since >= def->patience_ticks);
    return (beaten && st_behaviour_of(world, animal)->leaves) ||
           (def->stay_ticks > 0 && now - animal->arrived_at >= def->stay_ticks);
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
            st_creature_menaces(world, hunter, pawn) &&
            st_cell_distance(hunter->entity.cell, pawn->entity.cell) <= reach)
            st_pawn_alert(world, pawn);
}

bool st_animal_review(StSim *sim, StPawn *animal)
{
    const StWorld *world = sim->world;
    tire_hunter(world, animal);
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
    else if (animal->job.kind != ST_JOB_FLEE && find_feared(world, animal) != NULL)
        return true;

    const StPawn *foe = st_world_pawn(world, animal->job.foe);
    if (foe != NULL && (!st_creature_menaces(world, animal, foe) || spares(world, animal, foe)))
        return true;
    bool engaged = foe != NULL && st_strike_in_range(world, animal, foe);
    animal->stance = engaged ? ST_STANCE_ENGAGE : ST_STANCE_APPROACH;
    /* Turning in mid-stride would lose the stride, and two who take turns could hold it still. */
    bool striding = animal->walk.path.size > 0 && animal->job.kind == ST_JOB_ATTACK;
    bool in_reach = prey != NULL && st_strike_in_range(world, animal, prey);
    return !engaged && (in_reach || !striding) && prey != foe;
}

static StJob make_off(const StWorld *world, const StPawn *animal, StRecorder *recorder)
{
    const StBehaviourInfo *behaviour = st_behaviour_of(world, animal);
    StCell way_out = st_nearest_exit(world, animal->entity.cell);
    if (!st_world_contains(world, way_out)) {
        st_recorder_reject(recorder, ST_NO_CELL, ST_REASON_UNREACHABLE);
        return ST_NO_JOB;
    }
    StJob job = behaviour->parting != NULL ? behaviour->parting(world, animal, way_out) : ST_NO_JOB;
    return job.kind != ST_JOB_NONE ? job : st_job_at(ST_JOB_LEAVE, way_out);
}

static StJob meet_danger(const StWorld *world, const StPawn *animal, StRecorder *recorder)
{
    bool leaving = animal->stance == ST_STANCE_FLEE;
    bool fights = st_pawn_is_threat(world, animal);
    const StPawn *feared = leaving || fights ? NULL : find_feared(world, animal);
    if (!leaving && !fights && feared == NULL)
        return ST_NO_JOB;
    st_recorder_motive(recorder, ST_MOTIVE_DANGER);
    if (!fights)
        return leaving ? make_off(world, animal, recorder) : bolt(world, animal, feared, recorder);
    const StPawn *prey = find_prey(world, animal);
    if (prey != NULL)
        return (StJob){.kind = ST_JOB_ATTACK, .foe = prey->entity.id, .cell = ST_NO_CELL};
    st_recorder_reject(recorder, ST_NO_CELL, ST_REASON_UNREACHABLE);
    return ST_NO_JOB;
}

StJob st_animal_find_job(const StWorld *world, const StPawn *animal, StRecorder *recorder)
{
    const StBehaviourInfo *behaviour = st_behaviour_of(world, animal);
    StJob job = meet_danger(world, animal, recorder);
    job.motive = ST_MOTIVE_DANGER;
    if (job.kind == ST_JOB_NONE && behaviour->pastime != NULL) {
        st_recorder_motive(recorder, ST_MOTIVE_NEED);
        job = behaviour->pastime(world, animal, recorder);
        job.motive = ST_MOTIVE_NEED;
    }
    if (job.kind == ST_JOB_NONE) {
        st_recorder_motive(recorder, ST_MOTIVE_IDLE);
        job = st_idle_find_job(world, animal);
        job.motive = ST_MOTIVE_IDLE;
    }
    return job;
}

/* With whatever it has on it. */
static StOutcome leave(StSim *sim, StPawn *pawn)
{
    StWorld *world = sim->world;
    for (StItem *item; (item = st_world_held_item(world, &pawn->entity)) != NULL ||
                       (item = st_world_item(world, pawn->first_equipped)) != NULL;)
        st_world_use_items(world, item, item->count, ST_CAUSE_STOLEN);
    st_world_remove(world, &pawn->entity);
    return ST_OUTCOME_GONE;
}

const StJobType st_leave_job = {
    .check = st_job_check_cell, .stands = st_job_stands_on_cell, .finish = leave};
const StJobType st_steal_job = {
    .carries = true, .check = st_job_check_cell, .stands = st_job_stands_on_cell, .finish = leave};
