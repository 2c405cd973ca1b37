/* Weather that follows from the seed and the time alone, where the data asks for fronts. */
#pragma once

#include "sim/sim.h"

/* Never the first. */
bool st_day_is_cold(const StWorld *world, StTick tick);
/* 0 if no row comes with a front of that tick's strength. */
StRow st_front_weather(const StWorld *world, StTick tick);
/* Weather that an event or an edit has set stays until the front next brings a change. */
void st_fronts_pulse(StSim *sim);
