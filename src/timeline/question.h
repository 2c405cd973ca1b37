/* Asking a run "why?". */
#pragma once

#include "sim/why/explanation.h"
#include "timeline/replay.h"

#include <gio/gio.h>

/* With no pawn and no event, it is about the cell. */
typedef struct {
    StTick tick;
    StKey pawn;
    StRow event;
    StCell cell;
    bool next_roll; /* For an event: the first roll after the tick. */
} StQuestion;

/* Winds `replay`, so it should be a fork. An event's roll is the last at or before the tick, or the
 * first if there is none. At a start where nobody has a job yet, a cell is asked about a tick
 * later.
 *
 * Where there is no answer, such as for a job chosen before the start, the code is ST_UNANSWERED
 * and the answer says so. NULL only if cancelled. */
StExplanation *st_replay_answer(StReplay *replay, StQuestion question, GCancellable *cancellable);

#define ST_UNANSWERED "unanswered"
