/* One run of a balance, and what was read from it. */
#pragma once

#include "timeline/balance/metrics.h"
#include "timeline/scenario.h"

typedef struct {
    uint64_t hash; /* Of its last state. */
    guint skipped; /* Recorded commands. */
    char *broken;  /* The invariant that stopped it, or NULL. Then every reading is missing. */
    char *failure; /* Why the first of the user's expressions to fail did so, or NULL. */
    StReading *readings; /* One for each metric. */
    GArray *deaths;      /* Of colonists, for st_trial_place. */
} StTrial;

/* Runs `scenario` on for `ticks`. It gives up, with readings that mean nothing, soon after another
 * thread sets `cancelled`. */
StTrial st_trial_run(const StScenario *scenario, StTick ticks, bool verify,
                     const GPtrArray *metrics, const gint *cancelled);
/* Where the colonist died whose death that reading's tick is the tick of; or ST_NO_CELL. */
StCell st_trial_place(const StTrial *trial, const StMetric *metric, StReading reading);
void st_trial_clear(StTrial *trial);
