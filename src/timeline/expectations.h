/* Running a scenario against its expectations. */
#pragma once

#include "timeline/scenario.h"

typedef struct {
    char *title; /* Such as: stock("wood") >= 40 by 6000 */
    bool passed;
    char *detail; /* What happened, and at which tick. */
} StVerdict;

/* StVerdict: one for each expectation, and a failed one for each skipped command and for a broken
 * invariant. */
GArray *st_expectations_run(const StScenario *scenario);
