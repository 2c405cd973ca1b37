/* The recorded commands, to be gone to, moved or deleted; those that are skipped say why. */
#pragma once

#include "app/panel.h"

#define ST_TYPE_COMMANDS_PANEL (st_commands_panel_get_type())
G_DECLARE_FINAL_TYPE(StCommandsPanel, st_commands_panel, ST, COMMANDS_PANEL, StPanel)
