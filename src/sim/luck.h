/* The simulation's random draws. Each is a hash of the seed, a purpose, a subject and the tick. */
#pragma once

#include "world/world.h"

/* 0 to bound - 1. */
static inline int32_t st_roll(const StWorld *world, const char *purpose, StKey subject,
                              int32_t bound)
{
    uint64_t draw = st_random(world->globals.seed, purpose, subject, (uint64_t)world->globals.tick);
    return (int32_t)st_random_below(draw, (uint32_t)bound);
}

/* A weighted pick in one pass over the entrants. */
typedef struct {
    uint64_t draw;
    uint64_t total;
    StRow winner; /* 0 while no entrant has any weight. */
} StLottery;

static inline StLottery st_lottery(const StWorld *world, const char *purpose)
{
    return (StLottery){st_random(world->globals.seed, purpose, 0, (uint64_t)world->globals.tick)};
}

static inline void st_lottery_enter(StLottery *lottery, StRow row, int64_t weight)
{
    lottery->total += (uint64_t)weight;
    if (weight > 0 && st_hash_mix(lottery->draw, row) % lottery->total < (uint64_t)weight)
        lottery->winner = row;
}

enum {
    ST_QUALITY_ROLLS = 1000,
};

/* The spec's roll, from 0 up to 1, plus what `skill` (0 to 10) adds. */
static inline StQuality st_quality_of_roll(const StTuning *tuning, int32_t roll_permille,
                                           int32_t skill)
{
    int32_t total = roll_permille + skill * tuning->quality_per_level + tuning->quality_bonus;
    StQuality quality = ST_QUALITY_LEGENDARY;
    while (quality > ST_QUALITY_SHODDY && total < tuning->quality_above[quality])
        quality--;
    return quality;
}
