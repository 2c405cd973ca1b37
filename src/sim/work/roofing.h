/* What work on a wall or door does to roofs: a room too large for one, or a collapse. */
#pragma once

#include "sim/sim.h"

/* A cell of such a room that touches `rect`, or ST_NO_CELL. */
StCell st_roofing_find_too_large(const StWorld *world, StRect rect);
/* After the change; `before` is what the function above gave before it. */
void st_roofing_report(StSim *sim, StRect rect, StCell before);
/* Brings down the painted roofs in `rect` that have too little support. */
void st_roofing_collapse(StSim *sim, StRect rect);
