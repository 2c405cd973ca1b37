/* How fast each cell is to enter: all that the pathfinder knows of a world. */
#pragma once

#include "base/cell.h"

typedef struct StGrid StGrid;

/* `speeds` holds thousandths of grass speed, row by row; 0 is blocked. It is copied. */
StGrid *st_grid_new(int32_t width, int32_t height, const uint16_t *speeds);
void st_grid_free(StGrid *grid);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StGrid, st_grid_free)

void st_grid_set_speed(StGrid *grid, StCell cell, uint16_t speed_permille);
/* `cell` must be on the map. */
uint16_t st_grid_speed(const StGrid *grid, StCell cell);

/* Whether both would answer every question alike. */
bool st_grid_equal(const StGrid *a, const StGrid *b);
