/* Game time. Tick 0 is day 1, 06:00, in spring. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

typedef int32_t StTick;

enum {
    ST_TICKS_PER_SECOND = 20, /* At 1× speed; also one game minute. */
    ST_TICKS_PER_HOUR = 1200,
    ST_TICKS_PER_DAY = 28800,
    ST_DAYS_PER_SEASON = 12,
    ST_NEVER = INT32_MAX,
};

typedef enum {
    ST_SEASON_SPRING,
    ST_SEASON_SUMMER,
    ST_SEASON_AUTUMN,
    ST_SEASON_WINTER,
    ST_SEASON_COUNT,
} StSeason;

extern const char *const st_season_names[];

StTick st_clock_since_midnight(StTick tick);
int32_t st_clock_day(StTick tick); /* From 1; turns at midnight. */
int32_t st_clock_hour(StTick tick);
int32_t st_clock_minute(StTick tick);
StSeason st_clock_season(StTick tick);

/* `ticks` after `tick`, or ST_NEVER where that would overflow. */
StTick st_clock_after(StTick tick, int64_t ticks);
