/* Draws the tile layers. What it drew is kept in a screen-sized texture that wraps around, so a
 * frame shades only the pixels that changed or scrolled into view, and then lights the whole. */
#pragma once

#include "art/sky.h"
#include "view/cell_sheet.h"
#include "view/renderer.h"

typedef struct StGroundPass StGroundPass;

/* Below this many device pixels a cell, each cell is one colour. */
static inline bool st_is_overview(const StCamera *camera)
{
    return st_camera_cell_pixels(camera) < 6;
}

StGroundPass *st_ground_pass_new(GError **error);
void st_ground_pass_free(StGroundPass *pass); /* Accepts NULL. */
/* Call it before the atlas that it last drew with is freed. */
void st_ground_pass_forget(StGroundPass *pass);

/* Covers the bound framebuffer, and leaves it bound with its viewport set. `lamps` is the
 * weather pass's survey, or NULL. */
void st_ground_pass_draw(StGroundPass *pass, const StGlAtlas *atlas, const StWorld *world,
                         const StCamera *camera, const StRenderOptions *options, const StSky *sky,
                         const StCellSheet *lamps);
