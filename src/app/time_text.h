/* Game time, for people. */
#pragma once

#include "base/clock.h"

/* Such as "Day 3 14:20 · tick 67,600". */
char *st_time_text(StTick tick);
