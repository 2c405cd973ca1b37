/* The cells of dragged shapes, scatterings, mirror images and selections by tile. */
#pragma once

#include "edit/area_algebra.h"
#include "world/world.h"

/* It touches all four sides of `rect`. An outline joins by straight steps, so that it encloses. */
StArea *st_shape_ellipse(StRect rect, bool outline);

/* About that share of its cells. The same seed keeps or drops a cell whatever the area. */
StArea *st_shape_scatter(const StArea *area, int32_t percent, uint64_t seed);

/* Every cell with the same tile in `layer` as `like`, which is on the map. */
StArea *st_shape_same_tile(const StWorld *world, StLayer layer, StCell like);
/* The footprints of every thing of that row. */
StArea *st_shape_same_thing(const StWorld *world, StRow row);

/* Flags: the map's middle lines that strokes are mirrored in. */
typedef enum {
    ST_MIRROR_NONE,
    ST_MIRROR_ACROSS,
    ST_MIRROR_DOWN,
    ST_MIRROR_BOTH,
} StMirror;

enum {
    ST_MAX_MIRROR_IMAGES = 4,
};

/* Fills `images`, the first with the one that changes nothing, and says how many there are. */
int st_mirror_images(StMirror mirror, StRect map, StTransform images[ST_MAX_MIRROR_IMAGES]);
