/* Where two runs part. */
#pragma once

#include "timeline/replay.h"

#include <gio/gio.h>

/* The first tick, from the later of their starts through `last`, at which the two are in different
 * states, even if they come together again; ST_NEVER if there is none, or if it was cancelled.
 * `differences`, unless NULL, gets the StDifference list of that tick. */
StTick st_parting_find(const StScenario *ours, const StScenario *theirs, StTick last,
                       GCancellable *cancellable, GArray **differences);
