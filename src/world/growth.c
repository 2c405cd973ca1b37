#include "world/growth.h"

enum {
    DAYS_PER_YEAR = ST_DAYS_PER_SEASON * ST_SEASON_COUNT,
    GROWING_DAYS_PER_YEAR = ST_DAYS_PER_SEASON * ST_SEASON_WINTER,
};

static int64_t sunrise(const StTuning *tuning)
{
    return (int64_t)tuning->sunrise_hour * ST_TICKS_PER_HOUR;
}

static int64_t day_length(const StTuning *tuning)
{
    return (int64_t)tuning->sunset_hour * ST_TICKS_PER_HOUR - sunrise(tuning);
}

/* Ticks of growing light from the midnight before tick 0 until `tick`. */
static int64_t light_until(const StTuning *tuning, StTick tick)
{
    int64_t days = st_clock_day(tick) - 1;
    int64_t day_of_year = days % DAYS_PER_YEAR;
    int64_t whole_days =
        days / DAYS_PER_YEAR * GROWING_DAYS_PER_YEAR + MIN(day_of_year, GROWING_DAYS_PER_YEAR);
    int64_t today = CLAMP(st_clock_since_midnight(tick) - sunrise(tuning), 0, day_length(tuning));
    return whole_days * day_length(tuning) + (day_of_year < GROWING_DAYS_PER_YEAR ? today : 0);
}

/* The first tick by which there has been that much, which must be at least 1. */
static StTick tick_of_light(const StTuning *tuning, int64_t light)
{
    int64_t whole_days = (light - 1) / day_length(tuning);
    int64_t days =
        whole_days / GROWING_DAYS_PER_YEAR * DAYS_PER_YEAR + whole_days % GROWING_DAYS_PER_YEAR;
    int64_t today = light - whole_days * day_length(tuning);
    return st_clock_after(0, days * ST_TICKS_PER_DAY + sunrise(tuning) + today -
                                 st_clock_since_midnight(0));
}

int32_t st_thing_growth(const StWorld *world, const StThing *thing)
{
    int32_t grow_ticks = st_defs_thing(world->defs, thing->row)->grow_ticks;
    if (grow_ticks == 0 || thing->growth_permille == ST_FULL_GROWTH)
        return ST_FULL_GROWTH;
    const StTuning *tuning = &world->defs->tuning;
    int64_t light =
        light_until(tuning, world->globals.tick) - light_until(tuning, thing->growth_since);
    int64_t growth = thing->growth_permille + MAX(light, 0) * ST_FULL_GROWTH / grow_ticks;
    return (int32_t)MIN(growth, ST_FULL_GROWTH);
}

StTick st_thing_ripens_at(const StWorld *world, const StThing *thing)
{
    if (thing->growth_permille == ST_FULL_GROWTH)
        return ST_NEVER;
    const StTuning *tuning = &world->defs->tuning;
    int64_t grow_ticks = st_defs_thing(world->defs, thing->row)->grow_ticks;
    int64_t wanted = ((ST_FULL_GROWTH - thing->growth_permille) * grow_ticks + ST_FULL_GROWTH - 1) /
                     ST_FULL_GROWTH;
    return wanted == 0 ? thing->growth_since
                       : tick_of_light(tuning, light_until(tuning, thing->growth_since) + wanted);
}
