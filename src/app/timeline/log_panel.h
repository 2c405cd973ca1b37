/* Every notice of the run, filtered by text, kind and pawn. A row seeks to its tick. */
#pragma once

#include "app/panel.h"

#define ST_TYPE_LOG_PANEL (st_log_panel_get_type())
G_DECLARE_FINAL_TYPE(StLogPanel, st_log_panel, ST, LOG_PANEL, StPanel)
