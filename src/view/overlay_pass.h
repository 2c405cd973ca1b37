/* Draws an overlay over the map. */
#pragma once

#include "art/overlay.h"
#include "view/cell_sheet.h"

bool st_overlay_pass_init(StSheetPass *pass, GError **error);
void st_overlay_pass_draw(StSheetPass *pass, const StWorld *world, const StCamera *camera,
                          const StOverlayQuery *query);
