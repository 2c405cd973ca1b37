/* Changing tile layers. */
#pragma once

#include "world/world.h"

/* Neither touches entities, though marks that lose their subject go. */
void st_world_set_tile(StWorld *world, StLayer layer, StCell cell, StRow row);
void st_world_paint(StWorld *world, StLayer layer, const StArea *area, StRow row);

/* For importers and generators: fill `world->tiles` directly, then call this once. */
void st_world_tiles_replaced(StWorld *world);
