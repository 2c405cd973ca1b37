/* Reading a state that uses ids which its data lacks. */
#pragma once

#include "world/world.h"

/* As st_state_read. If there are such ids, the world gets data of its own: `plain`, with a stand-in
 * row and an ST_FAULT_ID for each. With a data folder, it may get an ST_FAULT_MISFIT too. */
StWorld *st_state_read_for_repair(const StDefs *plain, const StValue *state, GError **error);
