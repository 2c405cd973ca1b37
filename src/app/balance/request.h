/* All that a balance is made from, gathered on the main thread so that a worker can make it. */
#pragma once

#include "timeline/balance/balance.h"

#include <gio/gio.h>

/* In the order of the set-up's list. */
typedef enum {
    ST_AGAINST_NOTHING,
    ST_AGAINST_SAVED_DATA,
    ST_AGAINST_CHANGED_FIELD,
    ST_AGAINST_FILE,
    ST_AGAINST_SWEEP,
} StAgainst;

/* It owns its members. Those that its kind doesn't need may be NULL. */
typedef struct {
    StScenario *scenario;
    uint64_t revision; /* Of the document that the scenario is a copy of. */
    StBalancePlan plan;
    GStrv expressions;
    StAgainst against;
    StDefs *opened_data;     /* Stands for the saved data of a document that has no file. */
    StFolder *shared_folder; /* Its latest state, which knows what is on disk. */
    GFile *file;             /* The other one, or the document's own for its saved data. */
    char *field, *values;
    char *description; /* Of the variants, for people. */

    StBalance *balance; /* Once it is fulfilled, one of these is set. */
    GError *error;
} StBalanceRequest;

void st_balance_request_free(StBalanceRequest *request);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StBalanceRequest, st_balance_request_free)

/* On any thread. The balance isn't started. */
void st_balance_request_fulfil(StBalanceRequest *request);
