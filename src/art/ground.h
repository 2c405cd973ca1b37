/* The tile layers as stacks of atlas tiles: blended, joined, shaded and overlaid. The shader and
 * the picture only lay these stacks down. It keeps its own copy of the layers, so that it can tell
 * what looks different in whichever world it is shown next. */
#pragma once

#include "art/atlas.h"
#include "art/show.h"

typedef struct StGround StGround;

enum {
    ST_STACK_DEPTH = 8,
};

/* Bottom first, and ending at the first 0 unless it is full. */
typedef struct {
    uint16_t tiles[ST_STACK_DEPTH];
} StTileStack;

typedef struct {
    unsigned show;
    const StArea *selected; /* Or NULL. */
    StGhost ghost;
    bool overview;   /* It will be asked for colours rather than stacks. */
    unsigned dimmed; /* StShow flags. */
} StGroundOptions;

/* For maps of that size. `atlas` is borrowed. */
StGround *st_ground_new(const StAtlas *atlas, int32_t width, int32_t height);
void st_ground_free(StGround *ground); /* Accepts NULL. */
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StGround, st_ground_free)

/* Catches up with `world` in and around `cells`, at a cost that follows their number. Gives the
 * rectangles (StRect, good until the next call) that look different since they were last given.
 * They may reach one cell past the map's right and bottom, where only terrain has a stack. */
const GArray *st_ground_update(StGround *ground, const StWorld *world, StRect cells,
                               const StGroundOptions *options);

/* Centred on the cell's top left corner: a terrain, then pairs of an edge mask and the terrain to
 * lay through it. */
StTileStack st_ground_terrain(const StGround *ground, StCell corner);
/* What lies over the terrain. */
StTileStack st_ground_cover(const StGround *ground, StCell cell);
/* One 0xffRRGGBB for each cell, things included, row by row; only for an overview. */
void st_ground_colors(const StGround *ground, StRect cells, uint32_t *colors);
