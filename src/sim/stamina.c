#include "sim/stamina.h"

#include "sim/ai/hands.h"
#include "world/pawns.h"

enum {
    SECONDS_PER_DAY = ST_TICKS_PER_DAY / ST_TICKS_PER_SECOND,
};

static StRow stamina_row(const StWorld *world, const StPawn *pawn)
{
    StRow row = world->defs->digest.need_with[ST_REMEDY_BREATH];
    return row != 0 && st_pawn_is_colonist(world, pawn) ? row : 0;
}

StTick st_stamina_ticks_until(const StWorld *world, const StPawn *pawn, int64_t amount)
{
    StRow row = stamina_row(world, pawn);
    StTick now = world->globals.tick;
    StTick then =
        row != 0 ? st_gauge_reaches(&pawn->needs[row - 1], (int32_t)MIN(amount, ST_FULL_LEVEL), now)
                 : now;
    return then != ST_NEVER ? then - now : 0;
}

void st_stamina_spend(const StWorld *world, StPawn *pawn, int32_t amount, StTick ticks)
{
    StRow row = stamina_row(world, pawn);
    if (row == 0 || amount == 0)
        return;
    StGauge *gauge = &pawn->needs[row - 1];
    st_gauge_add(gauge, -amount, world->globals.tick);
    if (gauge->per_day > 0)
        gauge->since =
            st_clock_after(gauge->since, (int64_t)ticks + world->defs->tuning.stamina_pause_ticks);
}

bool st_stamina_sprint(const StWorld *world, StPawn *pawn, StTick ticks)
{
    int64_t cost = (int64_t)world->defs->tuning.sprint_stamina * ticks / ST_TICKS_PER_SECOND;
    if (cost > ST_FULL_LEVEL || st_stamina_ticks_until(world, pawn, cost) > 0)
        return false;
    st_stamina_spend(world, pawn, (int32_t)cost, ticks);
    return true;
}

void st_stamina_update(const StWorld *world, StPawn *pawn, StRow need)
{
    const StTuning *tuning = &world->defs->tuning;
    StGauge *gauge = &pawn->needs[need - 1];
    bool swings = pawn->job.step == ST_STEP_WORK && st_job_tool(world, &pawn->job) != NULL;
    bool was_tiring = gauge->per_day < 0;
    int64_t rise = (int64_t)st_defs_need(world->defs, need)->rise_per_day *
                   st_pawn_factor(world, pawn, ST_FACTOR_STAMINA) / 1000;
    st_gauge_set_rate(gauge, swings ? -tuning->swing_stamina * SECONDS_PER_DAY : (int32_t)rise,
                      world->globals.tick);
    if (was_tiring && !swings)
        gauge->since += tuning->stamina_pause_ticks;
}
