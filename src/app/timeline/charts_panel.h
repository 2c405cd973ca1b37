/* The history's charted expressions, as lines over the run, with their values at the playhead. */
#pragma once

#include "app/panel.h"

#define ST_TYPE_CHARTS_PANEL (st_charts_panel_get_type())
G_DECLARE_FINAL_TYPE(StChartsPanel, st_charts_panel, ST, CHARTS_PANEL, StPanel)
