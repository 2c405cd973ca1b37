/* The run as a strip of days, with its recorded commands and the playhead. */
#pragma once

#include "app/panel.h"

#define ST_TYPE_TIMELINE_PANEL (st_timeline_panel_get_type())
G_DECLARE_FINAL_TYPE(StTimelinePanel, st_timeline_panel, ST, TIMELINE_PANEL, StPanel)
