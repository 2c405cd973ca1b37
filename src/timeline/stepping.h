/* Finding a pawn's next or last decision, or job step, by replaying. */
#pragma once

#include "timeline/replay.h"

#include <gio/gio.h>

typedef enum {
    ST_STRIDE_JOB_STEP,
    ST_STRIDE_DECISION,
} StStride;

enum {
    ST_STRIDE_REACH = 3 * ST_TICKS_PER_DAY,
};

/* The nearest tick after the replay's, or before it, at which the pawn began one. Its coming and
 * its going count too, and so does the start. ST_NEVER if there is none within ST_STRIDE_REACH, or
 * it is cancelled. The replay is left anywhere. */
StTick st_stride_find(StReplay *replay, StKey pawn, StStride stride, bool forwards,
                      GCancellable *cancellable);
