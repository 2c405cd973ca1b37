#include "sim/fronts.h"

#include "sim/weather.h"

static int32_t draw(const StWorld *world, const char *purpose, int32_t counter)
{
    return (int32_t)st_random_below(st_random(world->globals.seed, purpose, 0, (uint64_t)counter),
                                    1000);
}

bool st_day_is_cold(const StWorld *world, StTick tick)
{
    int32_t share = world->defs->tuning.cold_day_permille;
    int32_t day = st_clock_day(tick);
    return share > 0 && day > 1 && draw(world, "cold day", day) < share;
}

/* In thousandths. It moves evenly from one draw to the next. */
static int32_t strength_at(const StWorld *world, StTick tick)
{
    const StTuning *tuning = &world->defs->tuning;
    if (tick < tuning->calm_ticks)
        return 0;
    int32_t turn = tick / tuning->front_ticks;
    int64_t from = draw(world, "front", turn);
    int64_t to = draw(world, "front", turn + 1);
    return (int32_t)(from + (to - from) * (tick % tuning->front_ticks) / tuning->front_ticks);
}

StRow st_front_weather(const StWorld *world, StTick tick)
{
    int32_t strength = strength_at(world, tick);
    StRow best = 0;
    int32_t best_from = -1;
    ST_ROWS_FOREACH (row, world->defs, ST_REGISTRY_WEATHER) {
        int32_t from = st_defs_weather(world->defs, row)->front_permille;
        if (from <= strength && from > best_from) {
            best = row;
            best_from = from;
        }
    }
    StRow cold = st_defs_weather(world->defs, best)->when_cold;
    return cold != 0 && st_day_is_cold(world, tick) ? cold : best;
}

void st_fronts_pulse(StSim *sim)
{
    const StWorld *world = sim->world;
    StTick now = world->globals.tick;
    StRow weather = st_front_weather(world, now);
    if (weather != 0 && weather != st_front_weather(world, now - world->defs->tuning.pulse_ticks))
        st_weather_set(sim, weather);
}
