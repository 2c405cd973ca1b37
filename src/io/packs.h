/* The data packs built into the programs. */
#pragma once

#include "defs/defs.h"

/* `names` is NULL-terminated, or NULL for the base pack alone, which is always included. `own` is
 * the file's own rows, or NULL. */
StDefs *st_packs_load(const char *const *names, const StValue *own, GError **error);
