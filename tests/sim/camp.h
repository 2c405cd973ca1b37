/* Quiet worlds for the rules of the survival pack. As in support.h, ' stands for ". */
#pragma once

#include "sim/lab.h"

enum {
    SECOND = ST_TICKS_PER_SECOND,
    MINUTE = 60 * SECOND,
    NOON = 6 * HOUR,
    MIDNIGHT = 18 * HOUR,
};

/* 24 by 12 cells of grass at that tick, under a clear sky. Ada, a survivor at 1,1, does no work
 * and neither tires nor grows hungry. */
StWorld *camp_new(StTick tick);
void camp_give(StWorld *world, const char *item, int32_t count);
void camp_order(StWorld *world, const char *job, int32_t x, int32_t y);
void camp_move(StWorld *world, int32_t x, int32_t y);
/* Walls round the cells 11,3 to 13,5, and a door at 12,6. */
void camp_add_hut(StWorld *world);
/* A campfire that is full. */
void camp_add_fire(StWorld *world, int32_t x, int32_t y);
/* The ticks from now until that holds, which it must within two days and a half. */
StTick camp_wait(StWorld *world, const char *condition);
