/* Arrows and thrown spears, which fly tile by tile and can be picked up again. */
#pragma once

#include "sim/combat/weapons.h"
#include "sim/sim.h"

/* `chance` is in thousandths. */
void st_missile_loose(StWorld *world, const StPawn *shooter, const StPawn *target,
                      const StBlow *blow, int32_t chance);
/* Each tick, while there are any. */
void st_missiles_fly(StSim *sim);
