#include "sim/ai/vitals.h"

#include "sim/ai/job_types.h"
#include "world/entities.h"
#include "world/items.h"
#include "world/lookup.h"

static int32_t need_rate(const StWorld *world, const StPawn *pawn, const StNeedDef *need)
{
    if (need->remedy != ST_REMEDY_SLEEP || !st_pawn_asleep(pawn))
        return -need->fall_per_day;
    const StThing *bed = st_world_thing(world, pawn->job.target);
    int64_t rest = bed != NULL ? st_defs_thing(world->defs, bed->row)->rest_permille
                               : world->defs->tuning.floor_rest_permille;
    return (int32_t)MAX(need->rise_per_day * rest / 1000, 1);
}

void st_vitals_update(const StWorld *world, StPawn *pawn)
{
    const StTuning *tuning = &world->defs->tuning;
    StTick now = world->globals.tick;
    StTick next = ST_NEVER;
    int32_t damage_per_day = 0;
    ST_ROWS_FOREACH (row, world->defs, ST_REGISTRY_NEEDS) {
        const StNeedDef *need = st_defs_need(world->defs, row);
        StGauge *gauge = &pawn->needs[row - 1];
        st_gauge_set_rate(gauge, need_rate(world, pawn, need), now);
        if (gauge->per_day > 0)
            continue;
        /* A critical need with no remedy at hand is looked at again and again. */
        StTick critical = st_gauge_falls_below(gauge, need->critical_below, now);
        StTick empty = st_gauge_falls_below(gauge, 1, now);
        next = MIN(next, critical > now ? critical : now + tuning->retry_ticks);
        if (empty > now)
            next = MIN(next, empty);
        else
            damage_per_day += need->damage_per_hour * 24;
    }

    int32_t health = st_gauge_level(&pawn->health, now);
    int32_t healing = health < ST_FULL_LEVEL ? tuning->heal_per_day : 0;
    int32_t rate = damage_per_day > 0 ? -damage_per_day : healing;
    st_gauge_set_rate(&pawn->health, health > 0 ? rate : 0, now);
    pawn->checks_at =
        health > 0 ? MIN(next, st_gauge_falls_below(&pawn->health, 1, now)) : ST_NEVER;
}

bool st_pawn_incapacitated(const StWorld *world, const StPawn *pawn)
{
    return st_gauge_level(&pawn->health, world->globals.tick) == 0;
}

static StReason check_downed(const StWorld *world, const StPawn *pawn)
{
    return st_pawn_incapacitated(world, pawn) ? ST_REASON_NONE : ST_REASON_INTERRUPTED;
}

static int32_t ticks_to_live(const StWorld *world, const StPawn *pawn G_GNUC_UNUSED)
{
    return world->defs->tuning.downed_ticks;
}

static StOutcome die(StSim *sim, StPawn *pawn)
{
    StWorld *world = sim->world;
    StCell cell = pawn->entity.cell;
    StRow corpse = st_defs_creature(world->defs, pawn->row)->corpse;
    world->globals.deaths += world->globals.deaths < INT32_MAX;
    st_sim_notify(sim, (StNotice){.kind = ST_NOTICE_PAWN_DIED, .cell = cell, .pawn = pawn});
    st_world_remove(world, &pawn->entity);
    if (corpse != 0)
        st_world_make_items(world, corpse, 1, cell, ST_CAUSE_DIED);
    return ST_OUTCOME_DIED;
}

const StJobType st_downed_job = {.check = check_downed, .work_ticks = ticks_to_live, .finish = die};
