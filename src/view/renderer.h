/* Draws worlds with OpenGL 3.2 or OpenGL ES 3.0. Every call, freeing too, needs the GL context
 * that the renderer was made in to be current. */
#pragma once

#include "art/overlay.h"
#include "art/show.h"
#include "view/camera.h"

typedef struct StRenderer StRenderer;

typedef struct {
    unsigned show;        /* StShow flags. */
    unsigned dimmed;      /* The same, for layers that are shown faintly. */
    double tick_fraction; /* 0 up to 1: how far time has run past the world's tick. */
    bool day_and_night;   /* Otherwise it is always a clear noon. */
    bool grid;
    StOverlayQuery overlay;
    uint32_t backdrop; /* 0xRRGGBB, around the map. */

    StCell hovered;              /* Or ST_NO_CELL. */
    const StArea *selected_area; /* Borrowed, or NULL. */
    StKey selected;              /* Any entity, or 0. A pawn also shows its path. */
    StGhost ghost;
    const StWorld *other; /* Borrowed, or NULL: another run, whose pawns show as ghosts. */
} StRenderOptions;

/* Everything shown, by day and night, with no grid, selection or ghost. */
StRenderOptions st_render_options_default(void);

/* Fails, with the driver's words, if the context is too old or won't compile the shaders. */
StRenderer *st_renderer_new(GError **error);
void st_renderer_free(StRenderer *renderer); /* Accepts NULL. */
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StRenderer, st_renderer_free)

/* Fills the bound framebuffer, which has the camera's size in device pixels and needs no depth
 * buffer. Nothing is kept of `world` but a reference to its data, and nothing need be said of
 * changes: each call may bring another world, and only what looks different is drawn again. */
void st_renderer_draw(StRenderer *renderer, const StWorld *world, const StCamera *camera,
                      const StRenderOptions *options);
