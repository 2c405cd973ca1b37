/* The run as a lane of jobs for each pawn, with buttons to step through them and to zoom. */
#pragma once

#include "app/panel.h"

#define ST_TYPE_TIMELINE_PANEL (st_timeline_panel_get_type())
G_DECLARE_FINAL_TYPE(StTimelinePanel, st_timeline_panel, ST, TIMELINE_PANEL, StPanel)
