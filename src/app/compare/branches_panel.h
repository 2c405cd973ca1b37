/* The runs that the present one can be compared with or changed for, and how they differ. */
#pragma once

#include "app/panel.h"

#define ST_TYPE_BRANCHES_PANEL (st_branches_panel_get_type())
G_DECLARE_FINAL_TYPE(StBranchesPanel, st_branches_panel, ST, BRANCHES_PANEL, StPanel)
