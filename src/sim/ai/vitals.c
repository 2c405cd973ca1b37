#include "sim/ai/vitals.h"

#include "sim/ai/leisure.h"
#include "sim/mood.h"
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
    return permille > 0 ? (int32_t)MAX(need->rise_per_day * permille / 1000, 1)
                        : -need->fall_per_day;
}

/* Each of these gives the next tick at which what it deals with changes. */

static StTick update_needs(const StWorld *world, StPawn *pawn)
{
    StTick now = world->globals.tick;
    StTick next = st_mood_next_pass(world, pawn);
    ST_ROWS_FOREACH (row, world->defs, ST_REGISTRY_NEEDS) {
        const StNeedDef *need = st_defs_need(world->defs, row);
        StGauge *gauge = &pawn->needs[row - 1];
        st_gauge_set_rate(gauge, need_rate(world, pawn, need), now);
        StTick critical = st_gauge_falls_below(gauge, need->critical_below, now);
        StTick empty = st_gauge_falls_below(gauge, 1, now);
        next = MIN(next, MIN(critical > now ? critical : ST_NEVER, empty > now ? empty : ST_NEVER));
    }
    return next;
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

static StTick update_statuses(const StWorld *world, StPawn *pawn, int64_t *damage_per_day)
{
    StTick next = ST_NEVER;
    ST_ROWS_FOREACH (row, world->defs, ST_REGISTRY_STATUSES) {
        const StStatusDef *def = st_defs_status(world->defs, row);
        StStatus *status = &pawn->statuses[row - 1];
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
    int64_t per_day = in_bed ? tuning->bed_heal_per_day : tuning->heal_per_day;
    if (damage_per_day + privation > 0)
        per_day = health > 0 ? -(damage_per_day + privation) : 0;
    else if (dying || health == ST_FULL_LEVEL || (health == 0 && !pawn->downed))
        per_day = 0;
    per_day = per_day * 100 / st_pawn_def(world, pawn)->hp;
    st_gauge_set_rate(&pawn->health, (int32_t)CLAMP(per_day, -INT32_MAX, INT32_MAX), now);

    if (!pawn->downed)
        return st_gauge_falls_below(&pawn->health, 1, now);
    return dying ? pawn->dies_at : st_gauge_reaches(&pawn->health, tuning->rise_at_health, now);
}

void st_vitals_update(const StWorld *world, StPawn *pawn)
{
    StTick next = ST_NEVER;
    if (st_pawn_is_colonist(world, pawn))
        next = update_needs(world, pawn);
    st_weather_update_wetness(world, pawn);
    int64_t damage_per_day = 0;
    StTick statuses = update_statuses(world, pawn, &damage_per_day);
    StTick health = update_health(world, pawn, damage_per_day);
    pawn->checks_at = MIN(next, MIN(statuses, health));
}
