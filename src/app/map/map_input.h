/* The pointer and the keys, over the map. */
#pragma once

#include "app/map/map_area.h"

/* Middle drag, the wheel, pinching and the arrow keys move the camera; the left button uses the
 * tool in hand, and the right one picks in Design and gives orders in Play. */
void st_map_input_attach(StMapArea *area);

/* The cell cursor: while it shows, the arrows move it and Enter stands for the left button. */
void st_map_input_toggle_cursor(StMapArea *area);
