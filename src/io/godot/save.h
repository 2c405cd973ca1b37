/* The JSON files that the add-on reads. */
#pragma once

#include "art/atlas.h"
#include "io/godot/export.h"

/* Every registry, the tuning numbers, and the description of every record's fields. */
GBytes *st_godot_data_print(const StDefs *defs);

/* A colony file of the map, with what is derived from its state under one more key. That holds the
 * data too, unless `data_file` gives a path to it. `atlas` must have been made from that data. */
GBytes *st_godot_save_print(const StGodotMap *map, const StAtlas *atlas, const char *data_file);
