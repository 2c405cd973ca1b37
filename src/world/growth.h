/* Plants grow by daylight outside winter, worked out from the clock and never ticked. */
#pragma once

#include "world/world.h"

/* 0 to ST_FULL_GROWTH, now. Whatever doesn't grow is fully grown. */
int32_t st_thing_growth(const StWorld *world, const StThing *thing);
/* ST_NEVER if its growth is recorded as full already. */
StTick st_thing_ripens_at(const StWorld *world, const StThing *thing);
