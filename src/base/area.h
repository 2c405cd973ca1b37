/* A set of cells of any shape, as runs along rows: sorted, and neither touching nor overlapping. */
#pragma once

#include "base/cell.h"

typedef struct {
    GArray *runs; /* StRect, each one cell high. */
} StArea;

/* From rectangles in any order, which may overlap. */
StArea *st_area_new(const StRect *rects, size_t count);
StArea *st_area_new_cell(StCell cell);
StArea *st_area_new_rect(StRect rect, bool outline);
StArea *st_area_copy(const StArea *area);
StArea *st_area_clip(const StArea *area, StRect rect);
void st_area_free(StArea *area); /* Accepts NULL. */
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StArea, st_area_free)

/* `cell` must come after all of the area, in reading order. */
void st_area_append(StArea *area, StCell cell);

size_t st_area_size(const StArea *area);
StRect st_area_bounds(const StArea *area);
bool st_area_contains(const StArea *area, StCell cell);
/* The same cells in few rectangles (StRect): equal runs of neighbouring rows are joined. */
GArray *st_area_to_rects(const StArea *area);

/* Row by row. `break` leaves only the current run. */
#define ST_AREA_FOREACH(cell, area)                                                                \
    for (guint cell##_run = 0; cell##_run < (area)->runs->len; cell##_run++)                       \
        ST_RECT_FOREACH (cell, g_array_index((area)->runs, StRect, cell##_run))
