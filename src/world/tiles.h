/* Changing tile layers. */
#pragma once

#include "world/world.h"

/* Neither touches entities, though marks that lose their subject go. */
void st_world_set_tile(StWorld *world, StLayer layer, StCell cell, StRow row);
void st_world_paint(StWorld *world, StLayer layer, const StArea *area, StRow row);

/* For importers and generators: fill `world->tiles` directly, then call this once. */
void st_world_tiles_replaced(StWorld *world);

/* A row's letter in files, or 0 if it was never used. */
gunichar st_world_legend_code(const StWorld *world, StLayer layer, StRow row);
void st_world_set_legend_code(StWorld *world, StLayer layer, StRow row, gunichar code);
