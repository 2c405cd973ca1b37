/* The named stamps: keeping one, taking one up and deleting one. */
#pragma once

#include "app/panel.h"

#define ST_TYPE_STAMPS_PANEL (st_stamps_panel_get_type())
G_DECLARE_FINAL_TYPE(StStampsPanel, st_stamps_panel, ST, STAMPS_PANEL, StPanel)
