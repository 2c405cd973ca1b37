/* Each colonist's priority for each kind of work, in columns whose order is the colony's. */
#pragma once

#include "app/panel.h"

#define ST_TYPE_WORK_GRID (st_work_grid_get_type())
G_DECLARE_FINAL_TYPE(StWorkGrid, st_work_grid, ST, WORK_GRID, StPanel)
