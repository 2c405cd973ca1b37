/* Draws a scene's quads, and the pawns' names over them, as instances of one square. */
#pragma once

#include "art/sky.h"
#include "view/gl.h"
#include "view/renderer.h"

typedef struct StQuadPass StQuadPass;

StQuadPass *st_quad_pass_new(GError **error);
void st_quad_pass_free(StQuadPass *pass); /* Accepts NULL. */

/* `quads` (StQuad) are in drawing order. */
/* With a sky, the quads that it lights; with NULL, the signs and tools that lie over those. */
void st_quad_pass_draw(StQuadPass *pass, const StGlAtlas *atlas, const GArray *quads,
                       const StCamera *camera, const StWorld *world, const StSky *sky);
/* With a `haunted` world, the names of the ghosts that `world` has there. */
void st_quad_pass_draw_names(StQuadPass *pass, const StWorld *world, const StWorld *haunted,
                             const StCamera *camera, const StRenderOptions *options);
