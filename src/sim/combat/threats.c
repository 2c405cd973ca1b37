#include "sim/combat/threats.h"

#include "sim/ai/job_types.h"
#include "sim/ai/walk.h"
#include "sim/combat/escape.h"
#include "sim/combat/strike.h"
#include "sim/stamina.h"
#include "sim/wild/factions.h"
#include "sim/work/work_order.h"
#include "world/lookup.h"
#include "world/pawns.h"

enum {
    AIM_TOLERANCE = 30,
    GLANCE_TICKS = 5,
    LOOSED = 1, /* An attack's phase, while what it has sent flying may yet kill. */
};

bool st_pawn_is_threat(const StWorld *world, const StPawn *pawn)
{
    return (st_pawn_def(world, pawn)->hostile || st_animal_is_charging(world, pawn)) &&
           !st_pawn_is_colonist(world, pawn) && pawn->stance != ST_STANCE_FLEE;
}

bool st_pawn_is_badly_hurt(const StWorld *world, const StPawn *pawn)
{
    return st_gauge_level(&pawn->health, world->globals.tick) <
           st_pawn_def(world, pawn)->flee_below;
}

const StPawn *st_nearest_threat(const StWorld *world, const StPawn *pawn, int32_t tiles)
{
    const GPtrArray *animals = st_world_roster(world, ST_ROSTER_FIERCE);
    StCell here = pawn->entity.cell;
    const StPawn *nearest = NULL;
    for (guint i = 0; i < animals->len; i++) {
        const StPawn *animal = g_ptr_array_index(animals, i);
        if (st_creature_menaces(world, animal, pawn) &&
            st_cell_distance(here, animal->entity.cell) <= tiles * 10 &&
            st_world_connected(world, here, animal->entity.cell) &&
            st_entity_is_nearer(&animal->entity, (const StEntity *)nearest, here))
            nearest = animal;
    }
    return nearest;
}

StPawn *st_animal_near(const StWorld *world, StCell cell, bool roughly)
{
    const GPtrArray *animals = st_world_roster(world, ST_ROSTER_ANIMALS);
    StEntity *nearest = NULL;
    for (guint i = 0; i < animals->len; i++)
        if (st_entity_is_nearer(animals->pdata[i], nearest, cell))
            nearest = animals->pdata[i];
    bool meant =
        nearest != NULL && st_cell_distance(nearest->cell, cell) <= (roughly ? AIM_TOLERANCE : 0);
    return meant ? (StPawn *)nearest : NULL;
}

StJob st_attack_job_on(const StWorld *world, const StPawn *foe)
{
    return (StJob){.kind = ST_JOB_ATTACK,
                   .foe = foe->entity.id,
                   .cell = ST_NO_CELL,
                   .work = st_work_row(world->defs, ST_PROVIDER_COMBAT)};
}

/* A cornered pawn's attack names the cell that it holds. */
static bool is_at_bay(const StWorld *world, const StPawn *pawn)
{
    return pawn->job.kind == ST_JOB_ATTACK && st_world_contains(world, pawn->job.cell);
}

StJob st_danger_find_job(const StWorld *world, const StPawn *pawn, StRecorder *recorder)
{
    const StPawn *threat = st_nearest_threat(world, pawn, world->defs->tuning.threat_tiles);
    if (threat == NULL)
        return ST_NO_JOB;
    /* Ways seem to open and close as its foe moves, and to try each is to be bitten for nothing. */
    if (is_at_bay(world, pawn))
        return pawn->job;
    StRow combat = st_work_row(world->defs, ST_PROVIDER_COMBAT);
    bool willing = combat != 0 && pawn->work[combat - 1] != ST_WORK_OFF;
    bool armed = st_pawn_is_armed(world, pawn);
    if (willing && armed && !st_pawn_is_badly_hurt(world, pawn))
        return st_attack_job_on(world, threat);
    StReason unfit = armed ? ST_REASON_BADLY_HURT : ST_REASON_NO_WEAPON;
    st_recorder_reject(recorder, threat->entity.cell, willing ? unfit : ST_REASON_COMBAT_OFF);
    StCell refuge = st_find_escape(world, pawn->entity.cell, threat->entity.cell);
    if (st_world_contains(world, refuge))
        return st_job_at(ST_JOB_FLEE, refuge);
    st_recorder_reject(recorder, pawn->entity.cell, ST_REASON_CORNERED);
    StJob stand = st_attack_job_on(world, threat);
    stand.cell = pawn->entity.cell;
    return armed ? stand : ST_NO_JOB;
}

static StPawn *foe_of(const StWorld *world, const StPawn *pawn)
{
    return st_world_pawn(world, pawn->job.foe);
}

/* Unless ordered to, nobody chases a beast that is running away. */
static StReason check_attack(const StWorld *world, const StPawn *pawn)
{
    const StPawn *foe = foe_of(world, pawn);
    if (foe == NULL || foe == pawn)
        return foe == NULL && pawn->job.phase == LOOSED ? ST_REASON_NONE : ST_REASON_TARGET_GONE;
    if (st_pawn_is_colonist(world, pawn) && !st_pawn_is_armed(world, pawn) &&
        pawn->strike.ready_at <= world->globals.tick)
        return ST_REASON_NO_WEAPON;
    if (pawn->job.kind == ST_JOB_HUNT)
        return foe->animal.spared_until > world->globals.tick ? ST_REASON_TOO_SKITTISH
                                                              : ST_REASON_NONE;
    bool escapes = foe->stance == ST_STANCE_FLEE && pawn->job.motive != ST_MOTIVE_FORCED;
    return escapes && !st_strike_in_range(world, pawn, foe) ? ST_REASON_TARGET_GONE
                                                            : ST_REASON_NONE;
}

/* It lets its foe come to it, unless that can strike from where it is. */
static bool waits_for(const StWorld *world, const StPawn *pawn, const StPawn *foe)
{
    return is_at_bay(world, pawn) && !st_strike_in_range(world, pawn, foe) &&
           !st_strike_in_range(world, foe, pawn);
}

static StStands attack_stands(const StWorld *world, const StPawn *pawn)
{
    const StPawn *foe = foe_of(world, pawn);
    if (foe == NULL || st_strike_in_range(world, pawn, foe) || waits_for(world, pawn, foe))
        return st_stands_here(pawn);
    return st_stands(world, pawn->entity.cell, st_cell_rect(foe->entity.cell), ST_REACH_BESIDE,
                     NULL);
}

static int32_t ticks_until_ready(const StWorld *world, const StPawn *pawn)
{
    const StPawn *foe = foe_of(world, pawn);
    if (foe == NULL)
        return 0;
    StTick winded = st_stamina_ticks_until(world, pawn, st_strike_blow(world, pawn, foe).stamina);
    return MAX(pawn->strike.ready_at - world->globals.tick, winded);
}

static int32_t ticks_until_blow(const StWorld *world, const StPawn *pawn)
{
    const StPawn *foe = foe_of(world, pawn);
    if (foe != NULL && waits_for(world, pawn, foe))
        return GLANCE_TICKS;
    return ticks_until_ready(world, pawn) +
           (foe != NULL ? st_strike_blow(world, pawn, foe).draw_ticks : 0);
}

static StOutcome attack(StSim *sim, StPawn *pawn)
{
    StWorld *world = sim->world;
    StPawn *foe = foe_of(world, pawn);
    if (foe == NULL || (waits_for(world, pawn, foe) &&
                        st_nearest_threat(world, pawn, world->defs->tuning.threat_tiles) != foe))
        return ST_OUTCOME_DONE;
    if (!st_strike_in_range(world, pawn, foe) || ticks_until_ready(world, pawn) > 0)
        return ST_OUTCOME_AGAIN;
    st_pawn_face(pawn, foe->entity.cell);
    pawn->job.phase = st_strike_blow(world, pawn, foe).missile != NULL ? LOOSED : 0;
    st_strike(sim, pawn, foe);
    foe = foe_of(world, pawn);
    return foe == NULL || foe->downed ? ST_OUTCOME_DONE : ST_OUTCOME_AGAIN;
}

const StJobType st_attack_job = {.check = check_attack,
                                 .stands = attack_stands,
                                 .work_ticks = ticks_until_blow,
                                 .finish = attack,
                                 .chases = true};
