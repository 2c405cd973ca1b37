/* Who attacks whom, and factions working themselves up to a raid. */
#pragma once

#include "sim/sim.h"

/* It has been hit, and is charging whoever did it. */
bool st_animal_is_charging(const StWorld *world, const StPawn *animal);
/* Whether `creature`, as it is now, is a danger to `other`. */
bool st_creature_menaces(const StWorld *world, const StPawn *creature, const StPawn *other);

void st_factions_pass_hour(StSim *sim);
void st_factions_mourn(StWorld *world, const StPawn *dead);
