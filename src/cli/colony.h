/* Colony files named on the command line, and runs of them. */
#pragma once

#include "timeline/replay.h"

/* Warns if it was made under other rules. The second refuses a file that needs repair. */
StScenario *st_cli_open(const char *path, GError **error);
StScenario *st_cli_load(const char *path, GError **error);
bool st_cli_save(const StScenario *scenario, const char *path, GError **error);

/* A run wound to `tick`, the value of --tick, or with NULL to the file's own tick. It keeps
 * keyframes only if it `goes_back`. Warns of the commands that were skipped on the way. */
StReplay *st_cli_replay(const StScenario *scenario, const char *path, const char *tick,
                        bool goes_back, GError **error);
void st_cli_warn_of_skipped(const StReplay *replay, const char *path);
