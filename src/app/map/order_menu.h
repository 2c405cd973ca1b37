/* Play mode's menu for a cell: the selected colonist's orders and assignments, and forbidding. */
#pragma once

#include "app/map/map_area.h"

/* With nothing to offer, it tells the user why. */
void st_order_menu_show(StMapArea *area, StPoint at);
