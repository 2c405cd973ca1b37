/* Switching the optional packs of a map on and off. The packs are resources, which `edit` can't
 * reach, so the `packs` command is carried out here. */
#pragma once

#include "io/packs.h"
#include "timeline/scenario.h"

/* Translated phrases, NULL-terminated, for all that the scenario has which depends on a pack that
 * isn't in `packs`. NULL if it can't have that set. */
GStrv st_pack_switch_losses(const StScenario *scenario, StPackSet packs, GError **error);
/* A new scenario, without those. Its history is kept whole. */
StScenario *st_pack_switch(const StScenario *scenario, StPackSet packs, GError **error);

bool st_is_packs_command(const StValue *command);
/* All or nothing. It refuses to lose anything unless it has "drop". */
bool st_packs_command_run(const StValue *command, StScenario *scenario, GError **error);
