/* A world drawn without GL, as the view shows it by day but for names. It comes in pieces, so that
 * a picture may be larger than memory. */
#pragma once

#include "art/show.h"

#include <cairo.h>

typedef struct StPicture StPicture;

/* `world` is borrowed, and must not change meanwhile. `show` is StShow flags. */
StPicture *st_picture_new(const StWorld *world, unsigned show, int32_t tile_pixels);
void st_picture_free(StPicture *picture);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StPicture, st_picture_free)

/* A new RGB24 image of those cells, which must be on the map and at most 32,767 pixels a side.
 * Neighbouring pieces fit together exactly. */
cairo_surface_t *st_picture_draw(StPicture *picture, StRect cells);
