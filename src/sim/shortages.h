/* The alert that nothing accepts an item. Hauling itself needs no such list: it never looks at
 * items that have nowhere to go, and sees new storage at once. */
#pragma once

#include "sim/sim.h"

StTick st_shortages_next_pass(const StWorld *world);
void st_shortages_pass(StSim *sim);

/* Whether the alert for that item is up. It clears the moment that storage opens. */
bool st_shortage_alerted(const StWorld *world, StRow item);
