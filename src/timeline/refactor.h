/* Renaming a row, or deleting it, throughout a scenario. */
#pragma once

#include "timeline/scenario.h"

/* Carries out `rename` or `delete`, all or nothing. */
bool st_scenario_refactor(StScenario *scenario, const StCommand *command, GError **error);
