/* The named stamps: keeping one, taking one up and deleting one. */
#pragma once

#include "app/panel.h"
#include "app/window.h"

#define ST_TYPE_STAMPS_PANEL (st_stamps_panel_get_type())
G_DECLARE_FINAL_TYPE(StStampsPanel, st_stamps_panel, ST, STAMPS_PANEL, StPanel)

/* Shows the window's stamps, ready for a name to be typed. */
void st_stamps_panel_ask_name(StWindow *window);
