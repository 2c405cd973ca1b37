/* The data packs built into the programs. */
#pragma once

#include "defs/defs.h"

/* `names` is NULL-terminated, or NULL for the base pack alone, which is always included. `own` is
 * the file's own rows, or NULL. */
StValue *st_packs_read(const char *const *names, GError **error); /* For StLayers. */
StDefs *st_packs_load(const char *const *names, const StValue *own, GError **error);

enum {
    ST_OPTIONAL_PACKS = 4,
};

/* NULL-terminated, in the order in which they are layered: the base pack, then the optional. */
extern const char *const st_pack_names[];

/* A bit for each optional pack, the lowest for the first. */
typedef unsigned StPackSet;

StDefs *st_packs_load_set(StPackSet packs, GError **error);
StPackSet st_packs_in_use(const StDefs *defs);
