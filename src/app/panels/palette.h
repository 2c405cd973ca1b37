/* The materials of one shelf, or those of any shelf that match a search. */
#pragma once

#include "app/panel.h"

#define ST_TYPE_PALETTE (st_palette_get_type())
G_DECLARE_FINAL_TYPE(StPalette, st_palette, ST, PALETTE, StPanel)
