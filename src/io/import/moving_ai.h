/* The grids of the Moving AI pathfinding benchmarks. */
#pragma once

#include "io/import/draft.h"

/* Whether `text` begins like one. */
bool st_moving_ai_detect(const char *text, size_t length);

typedef struct {
    int32_t width, height;
    GString *cells; /* A printable ASCII character each, row by row. */
} StGridText;

/* Errors name the line; callers add the file. */
StGridText *st_moving_ai_read(const char *text, size_t length, GError **error);
void st_grid_text_free(StGridText *grid);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StGridText, st_grid_text_free)

StWorld *st_moving_ai_import(const StGridText *grid, const StDefs *defs, const StLegend *legend,
                             StLosses *losses, GError **error);
