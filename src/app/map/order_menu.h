/* The menu of forced orders that the selected pawn could take at a cell. */
#pragma once

#include "app/map/map_area.h"

/* Without Play mode or a selected pawn, it tells the user what an order needs. */
void st_order_menu_show(StMapArea *area, StPoint at);
