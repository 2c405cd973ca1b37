/* What differs between two worlds, or two whole files. Each list is of StDifference. */
#pragma once

#include "timeline/differences.h"
#include "timeline/scenario.h"

/* The first `limit`, pawns first. It is empty exactly when the two have the same hash. */
GArray *st_diff_worlds(const StWorld *ours, const StWorld *theirs, guint limit);
/* For asking again and again: `rows_alike` is what the function below says of their data. */
bool st_worlds_equal(const StWorld *ours, const StWorld *theirs, bool rows_alike);
/* Whether a row's number means the same to both, as far as both have it. */
bool st_defs_number_rows_alike(const StDefs *ours, const StDefs *theirs);

/* Their starts, their data with its layers resolved, their histories, and the keys that belong to
 * the user's game. */
GArray *st_diff_scenarios(const StScenario *ours, const StScenario *theirs);

/* What a designer looks at first, where it differs: colonists, deaths, mean mood, events so far and
 * stock. The paths are labels for people. */
GArray *st_diff_outcomes(const StWorld *ours, const StWorld *theirs);
