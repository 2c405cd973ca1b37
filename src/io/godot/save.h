/* The JSON files that the add-on reads. */
#pragma once

#include "art/atlas.h"
#include "world/world.h"

/* Every registry, and the description of every record's fields. */
GBytes *st_godot_data_print(const StDefs *defs);

/* A colony file of that world, with the data and what is derived from the state added under one
 * more key. `atlas` must have been made from the world's data. */
GBytes *st_godot_save_print(const StWorld *world, const StAtlas *atlas);
