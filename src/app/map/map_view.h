/* The map, under the badges that say what it shows and what the tool would do. */
#pragma once

#include "app/map/map_area.h"
#include "app/panel.h"

#define ST_TYPE_MAP_VIEW (st_map_view_get_type())
G_DECLARE_FINAL_TYPE(StMapView, st_map_view, ST, MAP_VIEW, StPanel)

StMapArea *st_map_view_get_area(StMapView *self);
GtkWidget *st_map_view_get_minimap(StMapView *self);
GtkWidget *st_map_view_get_overlay_picker(StMapView *self);
