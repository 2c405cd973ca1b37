/* The add-on's records.gd: a typed GDScript class for each field table. */
#pragma once

#include "defs/defs.h"

/* The same for any data. */
GBytes *st_godot_records_script(const StDefs *defs);
