/* What a colony file holds: a start, with its data, and a history. */
#pragma once

#include "timeline/history.h"

typedef struct {
    StWorld *start;
    StHistory *history;
    int32_t rules;    /* The ST_RULES_VERSION that it was made under. */
    StValue *foreign; /* An object of the top-level keys that we don't know. */
} StScenario;

/* Takes `start`. */
StScenario *st_scenario_new(StWorld *start);
StScenario *st_scenario_copy(const StScenario *scenario);
StScenario *st_scenario_with_start(const StScenario *scenario, StWorld *start); /* Takes that. */
void st_scenario_free(StScenario *scenario);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StScenario, st_scenario_free)

/* A save: `world`, from a run of `scenario`, as the start, with only what lies after its tick. */
StScenario *st_scenario_from(const StScenario *scenario, const StWorld *world);

/* A timed command is recorded, unchecked and without branching; any other edits the start. */
bool st_scenario_apply(StScenario *scenario, const StCommand *command, GError **error);
