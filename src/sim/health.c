#include "sim/health.h"

#include "sim/ai/beds.h"
#include "sim/ai/job.h"
#include "sim/ai/vitals.h"
#include "sim/dirt.h"
#include "sim/returning.h"
#include "sim/story/storyteller.h"
#include "sim/wild/factions.h"
#include "sim/wild/spawning.h"
#include "world/entities.h"
#include "world/items.h"
#include "world/lookup.h"
#include "world/pawns.h"

void st_pawn_alert(StWorld *world, StPawn *pawn)
{
    pawn->checks_at = world->globals.tick;
    st_world_wake_pawn(world, pawn, MIN(pawn->wakes_at, world->globals.tick + 1));
}

static void change_health(StWorld *world, StPawn *pawn, int64_t thousandths)
{
    int64_t change = thousandths * 100 / st_pawn_def(world, pawn)->hp;
    st_gauge_add(&pawn->health, (int32_t)CLAMP(change, -ST_FULL_LEVEL, ST_FULL_LEVEL),
                 world->globals.tick);
    st_pawn_alert(world, pawn);
}

void st_health_heal(StWorld *world, StPawn *pawn, int32_t points)
{
    change_health(world, pawn, points * 1000L);
}

void st_health_give_status(StWorld *world, StPawn *pawn, StRow status)
{
    const StStatusDef *def = st_defs_status(world->defs, status);
    pawn->statuses[status - 1] = (StStatus){world->globals.tick + def->duration_ticks, def->benign};
    st_pawn_alert(world, pawn);
}

/* It takes the pawn's texts. */
static StSpan make_remains(StWorld *world, StPawn *pawn)
{
    g_autofree char *name = g_strdup(st_world_text(world, pawn->name));
    StRemains remains = {
        .name = st_arena_add_text(&world->arena, name),
        .creature = pawn->row,
        .backstory = pawn->backstory,
        .died_at = world->globals.tick,
        .days_lived = MAX(world->globals.tick - pawn->arrived_at, 0) / ST_TICKS_PER_DAY,
        .cause = pawn->harm,
        .killer = pawn->attacker,
    };
    pawn->backstory = (StSpan){0};
    memcpy(remains.skills, pawn->skills, sizeof remains.skills);
    return st_arena_add(&world->arena, &remains, sizeof remains);
}

static bool returns(const StWorld *world, const StPawn *pawn)
{
    return st_pawn_is_colonist(world, pawn) && st_pawn_def(world, pawn)->grave_bag != 0;
}

/* Others die where they would fall. */
static bool can_be_downed(const StWorld *world, const StPawn *pawn)
{
    return st_pawn_is_colonist(world, pawn) && !returns(world, pawn);
}

static void die(StSim *sim, StPawn *pawn)
{
    StWorld *world = sim->world;
    StCell cell = pawn->entity.cell;
    bool colonist = st_pawn_is_colonist(world, pawn);
    StItem corpse = {
        .row = st_pawn_def(world, pawn)->corpse, .count = 1, .quality = ST_QUALITY_NORMAL};
    world->globals.deaths += colonist && world->globals.deaths < INT32_MAX;
    st_sim_notify_of(sim, colonist ? ST_NOTICE_PAWN_DIED : ST_NOTICE_ANIMAL_DIED, pawn);
    st_factions_mourn(world, pawn);
    st_spawning_mourn(world, pawn);
    if (returns(world, pawn)) {
        st_pawn_return(sim, pawn);
        return;
    }
    if (corpse.row != 0)
        corpse.remains = make_remains(world, pawn);
    st_beds_disown(world, pawn);
    st_world_remove(world, &pawn->entity);
    if (corpse.row != 0)
        st_world_make_like(world, corpse, cell, ST_CAUSE_DIED);
    if (colonist && st_world_colonist_count(world) == 0)
        st_story_begin_ghost(sim);
}

void st_health_kill(StSim *sim, StPawn *pawn, StHarm harm)
{
    pawn->harm = harm;
    pawn->attacker = 0;
    die(sim, pawn);
}

static void fall(StSim *sim, StPawn *pawn)
{
    StWorld *world = sim->world;
    pawn->downed = true;
    pawn->tended = false;
    st_job_abandon(sim, pawn, ST_REASON_INTERRUPTED);
    StItem *weapon = st_pawn_equipment(world, pawn, ST_SLOT_WEAPON);
    if (weapon != NULL)
        st_world_drop_item(world, weapon, pawn->entity.cell);
    st_sim_notify_of(sim, ST_NOTICE_PAWN_DOWNED, pawn);
}

bool st_health_review(StSim *sim, StPawn *pawn)
{
    StWorld *world = sim->world;
    StTick now = world->globals.tick;
    int32_t health = st_gauge_level(&pawn->health, now);
    bool lingers = can_be_downed(world, pawn);
    if (pawn->downed && health >= world->defs->tuning.rise_at_health) {
        pawn->downed = pawn->tended = false;
        st_sim_notify_of(sim, ST_NOTICE_PAWN_RECOVERED, pawn);
    }
    if (health == 0 && lingers && !pawn->downed)
        fall(sim, pawn);
    st_vitals_update(world, pawn);
    if (lingers ? pawn->dies_at == 0 || pawn->dies_at > now : health > 0)
        return true;
    /* Left lying, it was the loss of blood rather than the blow. */
    if (lingers && pawn->harm == ST_HARM_ATTACK)
        pawn->harm = ST_HARM_BLEEDING;
    die(sim, pawn);
    return false;
}

static void give_wounds(StWorld *world, StPawn *victim, bool attacked)
{
    ST_ROWS_FOREACH (row, world->defs, ST_REGISTRY_STATUSES) {
        StStatusCause cause = st_defs_status(world->defs, row)->cause;
        if (cause == ST_STATUS_FROM_BLOWS || (cause == ST_STATUS_FROM_WOUNDS && attacked))
            st_health_give_status(world, victim, row);
    }
}

/* A hunter that doesn't charge has its own mind about fighting. */
static void rouse(const StWorld *world, StPawn *animal, const StPawn *attacker)
{
    const StCreatureDef *def = st_pawn_def(world, animal);
    if (def->hostile && def->charge_ticks == 0)
        return;
    animal->animal.grudge = attacker->entity.key;
    animal->animal.roused_until =
        world->globals.tick +
        (def->charge_ticks > 0 ? def->charge_ticks : world->defs->tuning.fright_ticks);
}

void st_health_hurt(StSim *sim, StPawn *victim, int32_t damage, const StPawn *attacker)
{
    StWorld *world = sim->world;
    victim->harm = attacker != NULL ? ST_HARM_ATTACK : ST_HARM_UNKNOWN;
    victim->attacker = attacker != NULL ? attacker->row : 0;
    change_health(world, victim, -(int64_t)damage);
    if (attacker != NULL)
        st_dirt_spill_blood(world, victim->entity.cell);
    if (st_pawn_is_colonist(world, victim))
        give_wounds(world, victim, attacker != NULL);
    else if (attacker != NULL)
        rouse(world, victim, attacker);
    st_sim_notify(sim, (StNotice){.kind = ST_NOTICE_PAWN_HURT,
                                  .cell = victim->entity.cell,
                                  .pawn = victim,
                                  .amount = damage});
    bool spent = st_gauge_level(&victim->health, world->globals.tick) == 0;
    if ((victim->downed && attacker != NULL) || (spent && !can_be_downed(world, victim))) {
        die(sim, victim);
    } else if (spent && !victim->downed) {
        fall(sim, victim);
        st_pawn_alert(world, victim);
    }
}

static bool is_untreated(const StWorld *world, const StPawn *pawn, StRow row)
{
    const StStatus *status = &pawn->statuses[row - 1];
    return status->until > world->globals.tick && !status->treated;
}

bool st_health_untreated(const StWorld *world, const StPawn *pawn, bool life_threatening)
{
    ST_ROWS_FOREACH (row, world->defs, ST_REGISTRY_STATUSES)
        if (is_untreated(world, pawn, row) &&
            (!life_threatening || st_defs_status(world->defs, row)->life_threatening))
            return true;
    return false;
}

void st_health_treat(StSim *sim, StPawn *patient, StRow medicine)
{
    StWorld *world = sim->world;
    StTick now = world->globals.tick;
    ST_ROWS_FOREACH (row, world->defs, ST_REGISTRY_STATUSES) {
        if (!is_untreated(world, patient, row))
            continue;
        StStatus *status = &patient->statuses[row - 1];
        int64_t share = st_defs_status(world->defs, row)->treated_permille;
        /* Bare hands can stop a bleed, but only medicine shortens an illness. */
        if (medicine != 0 || share == 0)
            status->until = now + (StTick)((status->until - now) * share / 1000);
        status->treated = true;
    }
    patient->tended = patient->downed;
    st_health_heal(world, patient, st_defs_item(world->defs, medicine)->heals);
    st_sim_notify_of(sim, ST_NOTICE_PAWN_TREATED, patient);
}
