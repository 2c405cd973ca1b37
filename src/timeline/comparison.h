/* Two runs side by side at one tick. All the work is done on a worker thread, which keeps both
 * replays, so that moving the tick or changing one run costs only what is new.
 *
 * It emits "changed" when an answer comes, or the one that it has goes stale. */
#pragma once

#include "timeline/run.h"

typedef struct {
    StWorld *ours;
    GArray *skipped;     /* StSkipped: our commands, through that tick at least. */
    StWorld *theirs;     /* These three are NULL with no other run. */
    GArray *outcomes;    /* As st_diff_outcomes gives them. */
    GArray *differences; /* As st_diff_worlds does. */
} StContrast;

#define ST_TYPE_COMPARISON (st_comparison_get_type())
G_DECLARE_FINAL_TYPE(StComparison, st_comparison, ST, COMPARISON, GObject)

/* It lists at most that many differences. Stop it before dropping it. */
StComparison *st_comparison_new(guint most_differences);

/* Work on an earlier question is cancelled. `theirs` may be NULL. */
void st_comparison_ask(StComparison *self, const StRun *ours, const StRun *theirs, StTick tick);
/* Drops the question, the answer and the replays, with no signal. */
void st_comparison_stop(StComparison *self);

/* The last answer, or NULL; good until the next signal or stop. */
const StContrast *st_comparison_get(StComparison *self);
/* Whether the question has yet to be answered. */
bool st_comparison_is_stale(StComparison *self);
