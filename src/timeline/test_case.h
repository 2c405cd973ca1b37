/* From a run that shows a bug to a file that tests for it. */
#pragma once

#include "timeline/lookout.h"

/* What the designer has in view. */
typedef struct {
    const StWorld *world;
    const StPawn *pawn;    /* Or NULL. */
    StCell cell;           /* Or ST_NO_CELL. */
    const StValue *latest; /* The breakpoint last stopped at, as a file holds it; or NULL. */
} StFocus;

/* StCommand, each an `expect`, the likeliest first. There is always one. */
GPtrArray *st_test_case_propose(const StScenario *scenario, StFocus focus);

/* The run up to the expectation's last tick, with no other expectation, no branches and no need of
 * any other file. It begins at `from`, a world of that run, or with NULL at the start. */
StScenario *st_test_case_new(const StScenario *scenario, const StWorld *from,
                             const StCommand *expectation, GError **error);
