/* Why the selected pawn does what it does, why nobody works at the selected cell, or why an event
 * did or didn't fire. */
#pragma once

#include "app/panel.h"

#define ST_TYPE_WHY_PANEL (st_why_panel_get_type())
G_DECLARE_FINAL_TYPE(StWhyPanel, st_why_panel, ST, WHY_PANEL, StPanel)
