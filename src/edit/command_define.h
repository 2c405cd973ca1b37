/* The command `define`, many at a time: putting the data together costs the same for one row as for
 * thousands. */
#pragma once

#include "edit/command.h"

bool st_command_is_definition(const StCommand *command);

/* Lays the rows of all `commands`, and checks only the outcome, so rows may name one another in any
 * order. A failure changes nothing, and `culprit` is the position of the command that brought it.
 */
bool st_definitions_run(const GPtrArray *commands, StWorld *world, guint *culprit, GError **error);
