/* The whole map in small, with its creatures and the part in view. A click or drag looks there. */
#pragma once

#include "app/map/map_area.h"

#define ST_TYPE_MINIMAP (st_minimap_get_type())
G_DECLARE_FINAL_TYPE(StMinimap, st_minimap, ST, MINIMAP, GtkWidget)

/* `area` must be attached already. */
void st_minimap_attach(StMinimap *self, StMapArea *area);
