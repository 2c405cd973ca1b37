/* Taking every use of a row out of a state. */
#pragma once

#include "world/world.h"

/* A new world. Its tiles of that row are erased, entities of that kind are removed, and the other
 * entities lose the bill, thought, job or setting that names it. */
StWorld *st_world_purged(const StWorld *world, StRowRef row, GError **error);
/* The same for every row that `defs` lacks. The new world is under that data. */
StWorld *st_world_purged_for(const StWorld *world, const StDefs *defs, GError **error);
