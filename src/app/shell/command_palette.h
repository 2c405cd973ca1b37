/* Finds any entry of the window's menu by typing, and runs it. */
#pragma once

#include "app/window.h"

#define ST_TYPE_COMMAND_PALETTE (st_command_palette_get_type())
G_DECLARE_FINAL_TYPE(StCommandPalette, st_command_palette, ST, COMMAND_PALETTE, AdwBin)

void st_command_palette_open(StCommandPalette *self);
