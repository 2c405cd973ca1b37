/* The undo history: whole states of a scenario, which share whatever they have in common. Undo
 * therefore can't miss a part of a change. */
#pragma once

#include "timeline/scenario.h"
#include "world/snapshot.h"

typedef struct StRevisions StRevisions;

StRevisions *st_revisions_new(const StScenario *scenario);
void st_revisions_free(StRevisions *revisions);

/* After the present one; any that could have been redone go, and past a budget the oldest. */
void st_revisions_push(StRevisions *revisions, const StScenario *scenario, bool start_changed);
/* The present one takes on the scenario's start. */
void st_revisions_amend(StRevisions *revisions, const StScenario *scenario);
/* `steps` is negative to undo and positive to redo. */
bool st_revisions_can_move(const StRevisions *revisions, int steps);
/* What the data folder should be after that move, or NULL for none. Other windows and programs
 * change it too, so only these steps' own changes are taken back or made again. */
StFolder *st_revisions_folder_after(const StRevisions *revisions, int steps);
/* Makes `scenario` so, and says whether its start changed. */
bool st_revisions_move(StRevisions *revisions, int steps, StScenario *scenario);
/* Takes back changes that were never pushed. */
void st_revisions_revert(const StRevisions *revisions, StScenario *scenario);

/* Positions count from 0, the oldest that is kept. The very first has no title. The title set is
 * the present one's. */
guint st_revisions_count(const StRevisions *revisions);
guint st_revisions_position(const StRevisions *revisions);
void st_revisions_set_title(StRevisions *revisions, const char *title);
const char *st_revisions_title(const StRevisions *revisions, guint position);
const StSnapshot *st_revisions_start(const StRevisions *revisions, guint position);
const StHistory *st_revisions_history(const StRevisions *revisions, guint position);

/* Different for every revision there has been, and never 0. */
uint64_t st_revisions_number(const StRevisions *revisions);
/* Whether the present one has that number, or had it before it was amended. */
bool st_revisions_is_at(const StRevisions *revisions, uint64_t number);
