/* What lies along a run of cells, for those who read much of a map at once. `run` is one cell high
 * and on the map, and each fills an entry for each of its cells. */
#pragma once

#include "world/world.h"

/* The row of the thing there, or 0. */
void st_world_things_along(const StWorld *world, StRect run, StRow *rows);
/* 1 where st_world_roofed is true, else 0. */
void st_world_roofs_along(const StWorld *world, StRect run, StRow *flags);
/* Whether any of its cells is in a zone. */
bool st_world_zoned_along(const StWorld *world, StRect run);
