/* Breakpoints, watches and the detectors' findings, side by side where there is room. */
#pragma once

#include "app/panel.h"

#define ST_TYPE_BREAKPOINTS_PANEL (st_breakpoints_panel_get_type())
G_DECLARE_FINAL_TYPE(StBreakpointsPanel, st_breakpoints_panel, ST, BREAKPOINTS_PANEL, StPanel)
