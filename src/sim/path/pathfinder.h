/* Cheapest paths: 8 directions, no corner cutting, each stride divided by the speed of the cell
 * entered. The path found depends on the grid's speeds and the question alone. */
#pragma once

#include "world/grid.h"

enum {
    ST_PATH_STRAIGHT_COST = 1000000, /* One stride on grass. */
    ST_PATH_DIAGONAL_COST = 1414214,
    ST_PATH_NONE = -1,
};

/* Working memory, good for any grid, on one thread at a time. */
typedef struct StPathfinder StPathfinder;

StPathfinder *st_pathfinder_new(void);
void st_pathfinder_free(StPathfinder *pathfinder);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StPathfinder, st_pathfinder_free)

static inline int64_t st_path_stride_cost(int direction, uint16_t speed_permille)
{
    int64_t length = direction % 2 == 0 ? ST_PATH_STRAIGHT_COST : ST_PATH_DIAGONAL_COST;
    return (length * 1000 + speed_permille / 2) / speed_permille;
}

/* The cost to the cheapest of `goals`, a few walkable cells close together, or ST_PATH_NONE. Ask
 * the regions first: a hopeless search is slow. Unless NULL, `path` is set to a digit a stride,
 * indexing st_directions. */
int64_t st_pathfinder_find(StPathfinder *pathfinder, const StGrid *grid, StCell from,
                           const StCell *goals, size_t goal_count, GString *path);
