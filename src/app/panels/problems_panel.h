/* The problem list of the world shown, kept up between edits. Its tab has the count. */
#pragma once

#include "app/panel.h"

#define ST_TYPE_PROBLEMS_PANEL (st_problems_panel_get_type())
G_DECLARE_FINAL_TYPE(StProblemsPanel, st_problems_panel, ST, PROBLEMS_PANEL, StPanel)
