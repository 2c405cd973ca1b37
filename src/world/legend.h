/* Tile layers as files hold them: a string a row, a letter a cell, and a legend. Every row of the
 * data has a letter from the first, and keeps it, so painting a cell changes one line. */
#pragma once

#include "world/world.h"

/* Gives a letter to each row that has none. */
void st_legends_complete(StWorld *world);

/* {"terrain": {"legend": {"g": "grass"}, "rows": ["ggg"]}, …} */
StValue *st_layers_write(const StWorld *world);
/* Into a bare world. `layers` may be NULL. */
bool st_layers_read(StWorld *world, const StValue *layers, GError **error);
