#include "base/clock.h"

#include <stddef.h>

enum {
    FIRST_TICK_OF_DAY = 6 * ST_TICKS_PER_HOUR,
};

const char *const st_season_names[] = {"spring", "summer", "autumn", "winter", NULL};

StTick st_clock_since_midnight(StTick tick)
{
    return (StTick)(((int64_t)tick + FIRST_TICK_OF_DAY) % ST_TICKS_PER_DAY);
}

int32_t st_clock_day(StTick tick)
{
    return (int32_t)(((int64_t)tick + FIRST_TICK_OF_DAY) / ST_TICKS_PER_DAY) + 1;
}

int32_t st_clock_hour(StTick tick)
{
    return st_clock_since_midnight(tick) / ST_TICKS_PER_HOUR;
}

int32_t st_clock_minute(StTick tick)
{
    return st_clock_since_midnight(tick) % ST_TICKS_PER_HOUR / ST_TICKS_PER_SECOND;
}

StSeason st_clock_season(StTick tick)
{
    return (StSeason)((st_clock_day(tick) - 1) / ST_DAYS_PER_SEASON % ST_SEASON_COUNT);
}

StTick st_clock_after(StTick tick, int64_t ticks)
{
    return tick + ticks >= ST_NEVER ? ST_NEVER : (StTick)(tick + ticks);
}
