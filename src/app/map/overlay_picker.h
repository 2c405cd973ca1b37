/* Chooses the map's overlay, and shows its legend. The property "overlay" holds its name. */
#pragma once

#include "app/map/map_area.h"

#include <adwaita.h>

#define ST_TYPE_OVERLAY_PICKER (st_overlay_picker_get_type())
G_DECLARE_FINAL_TYPE(StOverlayPicker, st_overlay_picker, ST, OVERLAY_PICKER, AdwBin)

/* `area` must be attached already. */
void st_overlay_picker_attach(StOverlayPicker *self, StMapArea *area);
/* A menu section, kept up to date, of the overlays that only some data offers. */
GMenuModel *st_overlay_picker_get_optional(StOverlayPicker *self);
