/* The pack of the pawn last selected, the container last selected, and crafting. */
#pragma once

#include "app/panel.h"

#define ST_TYPE_INVENTORY_PANEL (st_inventory_panel_get_type())
G_DECLARE_FINAL_TYPE(StInventoryPanel, st_inventory_panel, ST, INVENTORY_PANEL, StPanel)
