/* Keeping up the numbers of wild creatures, each in its habitat and out of the colony's sight. */
#pragma once

#include "world/world.h"

/* By the trees around it. */
StHabitat st_habitat_at(const StWorld *world, StCell cell);
StHabitat st_habitat_among(const StDefs *defs, int32_t trees);
void st_spawning_pulse(StWorld *world);
/* Its kind waits before another appears. */
void st_spawning_mourn(StWorld *world, const StPawn *dead);
