/* The undo steps by name. Choosing one undoes or redoes as far as that. */
#pragma once

#include "app/panel.h"

#define ST_TYPE_HISTORY_PANEL (st_history_panel_get_type())
G_DECLARE_FINAL_TYPE(StHistoryPanel, st_history_panel, ST, HISTORY_PANEL, StPanel)
