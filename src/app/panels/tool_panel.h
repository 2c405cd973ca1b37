/* The tools, and the options of the one in hand. */
#pragma once

#include "app/panel.h"

#define ST_TYPE_TOOL_PANEL (st_tool_panel_get_type())
G_DECLARE_FINAL_TYPE(StToolPanel, st_tool_panel, ST, TOOL_PANEL, StPanel)
