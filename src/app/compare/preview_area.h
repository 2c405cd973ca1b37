/* A read-only GL picture of a comparison's own world, which looks where a map's camera does. */
#pragma once

#include "app/map/map_area.h"
#include "timeline/comparison.h"

#define ST_TYPE_PREVIEW_AREA (st_preview_area_get_type())
G_DECLARE_FINAL_TYPE(StPreviewArea, st_preview_area, ST, PREVIEW_AREA, GtkGLArea)

GtkWidget *st_preview_area_new(StMapArea *map, StComparison *comparison);
