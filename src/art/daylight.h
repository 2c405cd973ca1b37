/* The colour of the sky's light through the day. */
#pragma once

#include "defs/defs.h"

typedef struct {
    float red, green, blue; /* To multiply by: all 1 at noon. */
    float darkness;         /* 0 by day and 1 at night. */
} StDaylight;

#define ST_NOON ((StDaylight){1, 1, 1, 0})

StDaylight st_daylight(const StDefs *defs, StTick tick, double tick_fraction);
StDaylight st_daylight_mix(StDaylight from, StDaylight to, float share);
