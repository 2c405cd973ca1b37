/* What the machines do while the player is away. */
#pragma once

#include "sim/sim.h"

/* Gives every machine but the processors its share of `ticks` away, and notes the gains. The clock
 * doesn't move, and nobody brings fuel or is lost. */
void st_machines_catch_up(StSim *sim, int32_t ticks);
