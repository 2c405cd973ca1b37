/* Running a scenario against its expectations. */
#pragma once

#include "timeline/scenario.h"

#include <gio/gio.h>

typedef struct {
    char *title; /* Such as: stock("wood") >= 40 by 6000 */
    bool passed;
    char *detail; /* What happened, and at which tick. */
} StVerdict;

/* StVerdict: one for each expectation, and a failed one for each skipped command and for a broken
 * invariant. They mean nothing if it was cancelled; `cancellable` may be NULL. */
GArray *st_expectations_run(const StScenario *scenario, GCancellable *cancellable);
