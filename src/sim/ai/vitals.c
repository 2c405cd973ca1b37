#include "sim/ai/vitals.h"

#include "sim/ai/leisure.h"
#include "sim/mood.h"
#include "sim/stamina.h"
#include "sim/warmth.h"
#include "sim/weather.h"
#include "world/pawns.h"

static int32_t need_rate(const StWorld *world, const StPawn *pawn, const StNeedDef *need)
{
    int64_t permille = 0;
    if (need->remedy == ST_REMEDY_SLEEP && st_pawn_is_lying(pawn)) {
        const StThing *bed = st_pawn_bed(world, pawn);
        permille = bed != NULL ? st_defs_thing(world->defs, bed->row)->rest_permille
                               : world->defs->tuning.floor_rest_permille;
    } else if (need->remedy == ST_REMEDY_RECREATION) {
        permille = st_relax_fun(world, pawn);
    }
    if (permille > 0)
        return (int32_t)MAX(need->rise_per_day * permille / 1000, 1);
    return need->remedy == ST_REMEDY_FOOD
               ? (int32_t)(-(int64_t)need->fall_per_day *
                           st_pawn_factor(world, pawn, ST_FACTOR_HUNGER) / 1000)
               : -need->fall_per_day;
}

/* Each of these gives the next tick at which what it deals with changes. */

static StTick or_never(StTick tick, StTick now)
{
    return tick > now ? tick : ST_NEVER;
}

static StTick update_need(const StWorld *world, StPawn *pawn, StRow row)
{
    const StNeedDef *need = st_defs_need(world->defs, row);
    StGauge *gauge = &pawn->needs[row - 1];
    StTick now = world->globals.tick;
    StTick next = ST_NEVER;
    if (need->remedy == ST_REMEDY_BREATH) {
        st_stamina_update(world, pawn, row);
    } else if (need->remedy == ST_REMEDY_WARMTH) {
        StTick comfy = st_comfort_update(world, pawn);
        next = st_warmth_update(world, pawn, row);
        next = MIN(next, comfy);
    } else {
        st_gauge_set_rate(gauge, need_rate(world, pawn, need), now);
    }
    StTick low =
        need->threshold > 0 ? st_gauge_falls_below(gauge, need->threshold + 1, now) : ST_NEVER;
    StTick critical = or_never(st_gauge_falls_below(gauge, need->critical_below, now), now);
    StTick empty = or_never(st_gauge_falls_below(gauge, 1, now), now);
    return MIN(MIN(next, or_never(low, now)), MIN(critical, empty));
}

static StTick update_needs(const StWorld *world, StPawn *pawn)
{
    StTick next = st_mood_next_pass(world, pawn);
    ST_ROWS_FOREACH (row, world->defs, ST_REGISTRY_NEEDS) {
        StTick changes = update_need(world, pawn, row);
        next = MIN(next, changes);
    }
    return next;
}

static StTick update_animal_hunger(const StWorld *world, StPawn *animal)
{
    StRow hunger = world->defs->digest.need_with[ST_REMEDY_FOOD];
    if (hunger == 0)
        return ST_NEVER;
    StTick now = world->globals.tick;
    st_gauge_set_rate(&animal->needs[hunger - 1], -st_pawn_def(world, animal)->hunger_per_day, now);
    return or_never(st_gauge_falls_below(&animal->needs[hunger - 1], 1, now), now);
}

int64_t st_vitals_privation(const StWorld *world, const StPawn *pawn)
{
    int64_t per_day = 0;
    ST_ROWS_FOREACH (row, world->defs, ST_REGISTRY_NEEDS) {
        const StGauge *gauge = &pawn->needs[row - 1];
        if (gauge->per_day <= 0 && st_gauge_level(gauge, world->globals.tick) == 0)
            per_day += st_defs_need(world->defs, row)->damage_per_hour * 24L;
    }
    return per_day;
}

static StTick update_status_of_need(const StWorld *world, StPawn *pawn, const StStatusDef *def,
                                    int64_t *damage_per_day)
{
    const StGauge *gauge = &pawn->needs[def->need - 1];
    StTick now = world->globals.tick;
    if (st_gauge_level(gauge, now) >= def->below)
        return st_gauge_falls_below(gauge, def->below, now);
    *damage_per_day += def->damage_per_hour * 24L;
    if (def->damage_per_hour > 0) {
        bool cold = st_defs_need(world->defs, def->need)->remedy == ST_REMEDY_WARMTH;
        pawn->harm = cold ? ST_HARM_COLD : ST_HARM_STARVATION;
        pawn->attacker = 0;
    }
    return st_gauge_reaches(gauge, def->below, now);
}

static StTick update_statuses(const StWorld *world, StPawn *pawn, int64_t *damage_per_day)
{
    StTick next = ST_NEVER;
    ST_ROWS_FOREACH (row, world->defs, ST_REGISTRY_STATUSES) {
        const StStatusDef *def = st_defs_status(world->defs, row);
        StStatus *status = &pawn->statuses[row - 1];
        if (def->cause == ST_STATUS_FROM_NEED && def->need != 0) {
            StTick changes = update_status_of_need(world, pawn, def, damage_per_day);
            next = MIN(next, changes);
        }
        if (status->until <= world->globals.tick) {
            *status = (StStatus){0};
            continue;
        }
        next = MIN(next, status->until);
        if (status->treated || def->damage_per_hour == 0)
            continue;
        *damage_per_day += def->damage_per_hour * 24L;
        pawn->harm = def->cause == ST_STATUS_FROM_WOUNDS ? ST_HARM_BLEEDING : ST_HARM_ILLNESS;
    }
    return next;
}

static int64_t healing_per_day(const StWorld *world, const StPawn *pawn, bool in_bed)
{
    ST_ROWS_FOREACH (row, world->defs, ST_REGISTRY_NEEDS) {
        int32_t least = st_defs_need(world->defs, row)->heals_above;
        if (least > 0 && st_gauge_level(&pawn->needs[row - 1], world->globals.tick) <= least)
            return 0;
    }
    int64_t per_day =
        in_bed ? world->defs->tuning.bed_heal_per_day : world->defs->tuning.heal_per_day;
    return per_day * st_pawn_factor(world, pawn, ST_FACTOR_HEALING) / 1000;
}

static StTick update_health(const StWorld *world, StPawn *pawn, int64_t damage_per_day)
{
    const StTuning *tuning = &world->defs->tuning;
    StTick now = world->globals.tick;
    int64_t privation = st_vitals_privation(world, pawn);
    if (privation > 0) {
        pawn->harm = ST_HARM_STARVATION;
        pawn->attacker = 0;
    }
    /* A bed or a doctor's care stops the clock, but neither feeds anyone. */
    bool in_bed = st_pawn_bed(world, pawn) != NULL;
    bool dying = pawn->downed && (privation > 0 || (!in_bed && !pawn->tended));
    if (!dying || pawn->dies_at == 0)
        pawn->dies_at = dying ? now + tuning->downed_ticks : 0;

    int32_t health = st_gauge_level(&pawn->health, now);
    int64_t per_day = 0;
    if (damage_per_day + privation > 0)
        per_day = health > 0 ? -(damage_per_day + privation) : 0;
    else if (!dying && health < ST_FULL_LEVEL && (health > 0 || pawn->downed))
        per_day = healing_per_day(world, pawn, in_bed);
    per_day = per_day * 100 / st_pawn_def(world, pawn)->hp;
    st_gauge_set_rate(&pawn->health, (int32_t)CLAMP(per_day, -INT32_MAX, INT32_MAX), now);

    if (!pawn->downed)
        return st_gauge_falls_below(&pawn->health, 1, now);
    return dying ? pawn->dies_at : st_gauge_reaches(&pawn->health, tuning->rise_at_health, now);
}

void st_vitals_update(const StWorld *world, StPawn *pawn)
{
    st_weather_update_wetness(world, pawn);
    StTick next = st_pawn_is_colonist(world, pawn) ? update_needs(world, pawn)
                                                   : update_animal_hunger(world, pawn);
    int64_t damage_per_day = 0;
    StTick statuses = update_statuses(world, pawn, &damage_per_day);
    StTick health = update_health(world, pawn, damage_per_day);
    pawn->checks_at = MIN(next, MIN(statuses, health));
}
