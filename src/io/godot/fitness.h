/* Whether a map is fit for the phone build. */
#pragma once

#include "io/godot/export.h"

/* Fails with ST_GODOT_ERROR, listing the first few, if the problem list has errors. */
bool st_godot_check_problems(const StGodotMap *map, GError **error);

/* Adds a translated sentence for each way in which it is past the phone's budget. */
void st_godot_check_budget(const StGodotMap *map, GPtrArray *warnings);
