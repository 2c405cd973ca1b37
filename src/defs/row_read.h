/* Reading rows into data that is being built. What can't be read becomes a fault, and the rest of
 * its row is read all the same. For this folder's own use. */
#pragma once

#include "defs/defs.h"

/* `record` is of the registry's type; its spans go into the context's arena. */
void st_row_read(StRegistry registry, StDef *record, const StValue *row,
                 const StFieldContext *context, GPtrArray *faults);
/* From the rows of `tuning`. Those that no mechanism reads belong to the user's game. */
void st_tuning_gather(StDefs *defs);
