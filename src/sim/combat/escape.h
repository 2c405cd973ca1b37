/* Where to run. */
#pragma once

#include "world/world.h"

/* A cell `flee_steps` away on the way that leads furthest from the threat, looking twice as far to
 * keep out of dead ends; or ST_NO_CELL if the pawn is cornered. */
StCell st_find_escape(const StWorld *world, StCell from, StCell threat);
