/* Scripts: commands, one JSON object a line. */
#pragma once

#include "timeline/scenario.h"

/* Errors name the line. After one, `scenario` is sound but holds only some of the script. */
bool st_script_apply(StScenario *scenario, const char *text, size_t size, GError **error);
