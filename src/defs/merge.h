/* Joining two sets of changes to the same rows, field by field, as git joins them line by line. */
#pragma once

#include "base/value.h"

/* Each is {"registry": [rows]}. Gives `theirs` with what changed from `base` to `mine`; a list that
 * only one side changed stays the very same. Where both changed one thing, `mine_wins` decides,
 * and its place, like "recipes.stew.label", is added to `clashes` unless that is NULL. */
StValue *st_data_merge(const StValue *base, const StValue *mine, const StValue *theirs,
                       bool mine_wins, GPtrArray *clashes);
