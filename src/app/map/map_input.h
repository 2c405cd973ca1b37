/* The pointer and the keys, over the map. */
#pragma once

#include "app/map/map_area.h"

/* Middle drag, the wheel, pinching and the arrow keys move the camera; the left button uses the
 * tool in hand, and the right one gives orders. */
void st_map_input_attach(StMapArea *area);
