/* A set of cells that can be visited nearest first without looking at the rest. NULL is the empty
 * set, so the many sets that are never used cost nothing. */
#pragma once

#include "base/cell.h"
#include "base/heap.h"

typedef struct StCellSet StCellSet;

enum {
    ST_MAX_NEAREST_SETS = 8,
    ST_MAX_SIEVES = 4,
};

/* A copy of a set from which prospects.h strikes cells. Putting a cell in or out of the set does
 * the same to its sieves. */
typedef struct {
    StCellSet *left; /* NULL if this one isn't in use. */
    uint32_t region;
    uint64_t generation, openings;
} StSieve;

/* `bounds` is the map. */
void st_cell_set_put(StCellSet **set, StRect bounds, StCell cell, bool member);
/* `run` is one cell high. */
void st_cell_set_put_run(StCellSet **set, StRect bounds, StRect run, bool member);
bool st_cell_set_has(const StCellSet *set, StCell cell);
void st_cell_set_free(StCellSet *set);
/* For these two it must not be NULL. A copy has no sieves. */
StCellSet *st_cell_set_copy(const StCellSet *set);
StSieve *st_cell_set_sieves(const StCellSet *set);
bool st_cell_set_is_empty(const StCellSet *set);
bool st_cell_set_equal(const StCellSet *a, const StCellSet *b);

/* Nearest first by st_cell_distance, ties by row and then column. The sets must not change
 * meanwhile. */
typedef struct {
    StCell origin;
    const StCellSet *sets[ST_MAX_NEAREST_SETS];
    uint32_t set_count;
    StHeap queue;
} StNearest;

StNearest st_nearest(const StCellSet *set, StCell origin);
/* Before the first `next`. A cell in two of the sets comes twice. */
void st_nearest_include(StNearest *nearest, const StCellSet *set);
bool st_nearest_next(StNearest *nearest, StCell *cell);
void st_nearest_clear(StNearest *nearest);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(StNearest, st_nearest_clear)
