/* What the map shows. */
#pragma once

#include "app/panel.h"

#define ST_TYPE_LAYERS_PANEL (st_layers_panel_get_type())
G_DECLARE_FINAL_TYPE(StLayersPanel, st_layers_panel, ST, LAYERS_PANEL, StPanel)
