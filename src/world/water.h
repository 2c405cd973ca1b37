/* Open water, for drinkers and pumps. */
#pragma once

#include "world/cell_set.h"
#include "world/world.h"

/* False off the map, and under a floor or wall. */
bool st_world_is_water(const StWorld *world, StCell cell);
/* The water that has dry land on some side. It is good until a tile next changes. */
const StCellSet *st_world_shores(const StWorld *world);
