/* What a row's id stands for beyond its own registry, and beyond its present spelling. */
#pragma once

#include "defs/defs.h"

/* Registries that one bare id is looked up in, in order. */
typedef struct {
    size_t count;
    StRegistry registries[ST_REGISTRY_DRAWN_COUNT];
} StRegistryGroup;

extern const StRegistryGroup st_placed_registries, st_built_registries, st_counted_registries;

/* The id itself, if there is no such row. */
static inline const char *st_row_label(const StDefs *defs, StRegistry registry, const char *id)
{
    StRow row = st_defs_find(defs, registry, id);
    return row != 0 ? st_defs_label(defs, registry, row) : id;
}

/* The row is 0, with an error, for an unknown id. */
static inline StRowRef st_defs_find_in(const StDefs *defs, const StRegistryGroup *group,
                                       const char *id, GError **error)
{
    return st_defs_find_among(defs, group->registries, group->count, id, error);
}

/* The id that it had before any renaming: the first of `was`. Keys and luck are drawn from it, so
 * that a rename changes no run. */
const char *st_defs_first_id(const StDefs *defs, StRegistry registry, StRow row);

/* Whether `row` could go by `id` without being taken for another, here or in an old file. */
bool st_defs_check_new_id(const StDefs *defs, StRowRef row, const char *id, GError **error);
