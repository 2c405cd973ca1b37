/* Draws an overlay over the map. */
#pragma once

#include "art/overlay.h"
#include "view/gl.h"

typedef struct StOverlayPass StOverlayPass;

StOverlayPass *st_overlay_pass_new(GError **error);
void st_overlay_pass_free(StOverlayPass *pass); /* Accepts NULL. */
void st_overlay_pass_draw(StOverlayPass *pass, const StWorld *world, const StCamera *camera,
                          const StOverlayQuery *query);
