/* What miners and pumps draw on. */
#pragma once

#include "world/world.h"

/* The next rock in the strip that it faces, nearest row first; a built wall ends the strip. Or
 * ST_NO_CELL. */
StCell st_miner_face(const StWorld *world, const StThing *miner);
/* All of that strip, to its end; it may be empty. */
StRect st_miner_strip(const StWorld *world, const StThing *miner);

bool st_pump_touches_water(const StWorld *world, const StThing *pump);
/* It gets the water that it sits against, unless another pump has that already. */
void st_pump_claim_water(StWorld *world, StThing *pump);
