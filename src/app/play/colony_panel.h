/* The season, the weather and the storyteller: shown, set, and made to fire an event. */
#pragma once

#include "app/panel.h"

#define ST_TYPE_COLONY_PANEL (st_colony_panel_get_type())
G_DECLARE_FINAL_TYPE(StColonyPanel, st_colony_panel, ST, COLONY_PANEL, StPanel)
