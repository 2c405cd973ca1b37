/* The data packs built into the programs. */
#pragma once

#include "defs/defs.h"

/* `names` is NULL-terminated, or NULL for the base pack alone, which is always included. `own` is
 * the file's own rows, or NULL. */
StValue *st_packs_read(const char *const *names, GError **error); /* For StLayers. */
StDefs *st_packs_load(const char *const *names, const StValue *own, GError **error);
