/* The grids of the Moving AI pathfinding benchmarks. */
#pragma once

#include "io/import/draft.h"

/* Whether `text` begins like one. */
bool st_moving_ai_detect(const char *text, size_t length);

/* Errors name the line; callers add the file. */
StWorld *st_moving_ai_import(const char *text, size_t length, const StDefs *defs,
                             const StLegend *legend, StLosses *losses, GError **error);
