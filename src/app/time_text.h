/* Game time, for people. */
#pragma once

#include "base/clock.h"

/* Such as "Day 3 14:20 · tick 67,600". */
char *st_time_text(StTick tick);
/* Rounded up, such as "40 min", "5 h" or "3 days". */
char *st_duration_text(StTick ticks);
