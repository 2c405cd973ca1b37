#include "world/records.h"

static int64_t divide_up(int64_t dividend, int64_t divisor)
{
    return (dividend + divisor - 1) / divisor;
}

int32_t st_gauge_level(const StGauge *gauge, StTick now)
{
    int64_t elapsed = MAX((int64_t)now - gauge->since, 0);
    int64_t level = gauge->level + elapsed * gauge->per_day / ST_TICKS_PER_DAY;
    return (int32_t)CLAMP(level, 0, ST_FULL_LEVEL);
}

StTick st_gauge_falls_below(const StGauge *gauge, int32_t level, StTick now)
{
    if (st_gauge_level(gauge, now) < level)
        return now;
    if (gauge->per_day >= 0 || level <= 0)
        return ST_NEVER;
    int64_t fall = gauge->level - level + 1;
    return st_clock_after(gauge->since,
                          divide_up(fall * ST_TICKS_PER_DAY, -(int64_t)gauge->per_day));
}

StTick st_gauge_reaches(const StGauge *gauge, int32_t level, StTick now)
{
    if (st_gauge_level(gauge, now) >= level)
        return now;
    if (gauge->per_day <= 0)
        return ST_NEVER;
    int64_t rise = level - gauge->level;
    return st_clock_after(gauge->since, divide_up(rise * ST_TICKS_PER_DAY, gauge->per_day));
}

void st_gauge_set_rate(StGauge *gauge, int32_t per_day, StTick now)
{
    if (gauge->per_day != per_day)
        *gauge = (StGauge){st_gauge_level(gauge, now), per_day, per_day != 0 ? now : 0};
}

void st_gauge_add(StGauge *gauge, int32_t amount, StTick now)
{
    int64_t level = (int64_t)st_gauge_level(gauge, now) + amount;
    *gauge = (StGauge){(int32_t)CLAMP(level, 0, ST_FULL_LEVEL), gauge->per_day,
                       gauge->per_day != 0 ? now : 0};
}
