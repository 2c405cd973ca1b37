/* The art of a game's data as one regular grid of square tiles, which the view, the palettes and
 * the exports share. One tile covers one cell. The same data gives the same layout and pixels.
 *
 * Making an atlas only lays it out, which is quick; pixels are drawn when they are asked for. It
 * never changes, so any thread may use it. art/look.h says which tiles a world's cells and entities
 * have. */
#pragma once

#include "art/signs.h"
#include "world/records.h"

#include <cairo.h>

typedef struct StAtlas StAtlas;

/* A place in the grid, counted along its rows. Tile 0 is empty, and stands for none. */
typedef uint32_t StTile;

/* A block of tiles. It may overhang what it shows, as a tree's crown does. */
typedef struct {
    StTile tile; /* Its top left. */
    int32_t columns, rows;
    float x, y; /* From the top left of the entity's cell to its own, in cells. */
} StSprite;

/* The sides on which a tile joins a like neighbour. */
enum {
    ST_JOIN_NORTH = 1,
    ST_JOIN_EAST = 2,
    ST_JOIN_SOUTH = 4,
    ST_JOIN_WEST = 8,
    ST_JOIN_MASKS = 16,
};

enum {
    ST_ATLAS_TILE_PIXELS = 64,
    ST_ATLAS_MAX_PIXELS = 4096,     /* A side: what phones and every GL driver take. */
    ST_GROWTH_STAGES = 4,           /* The last is ripe. */
    ST_STACK_SIZES = 3,             /* One, a few, a heap. */
    ST_STACK_BARE = ST_STACK_SIZES, /* One piece with no shadow, to be held or worn. */
    ST_PAWN_LOOKS = 24,
};

/* A machine's stages. */
enum {
    ST_STAGE_IDLE,
    ST_STAGE_BROKEN,
    ST_STAGE_RUNNING,
};

/* The first four are the facings. */
typedef enum {
    ST_POSE_SOUTH = ST_FACING_SOUTH,
    ST_POSE_WEST = ST_FACING_WEST,
    ST_POSE_NORTH = ST_FACING_NORTH,
    ST_POSE_EAST = ST_FACING_EAST,
    ST_POSE_LYING,
    ST_POSE_IN_BED,  /* Only what shows above the blanket. */
    ST_POSE_LEAPING, /* These two are for beasts, and face east. */
    ST_POSE_BITING,
    ST_POSE_COUNT,
} StPose;

static inline StSprite st_tile_sprite(StTile tile)
{
    return (StSprite){.tile = tile, .columns = 1, .rows = 1};
}

StAtlas *st_atlas_new(const StDefs *defs); /* Keeps a reference to `defs`. */
void st_atlas_free(StAtlas *atlas);        /* Accepts NULL. */
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StAtlas, st_atlas_free)

const StDefs *st_atlas_defs(const StAtlas *atlas);
int32_t st_atlas_columns(const StAtlas *atlas); /* A power of two. */
int32_t st_atlas_rows(const StAtlas *atlas);
StCell st_atlas_place(const StAtlas *atlas, StTile tile); /* Its column and row. */

/* ST_ATLAS_TILE_PIXELS, halved until the grid fits ST_ATLAS_MAX_PIXELS each way. */
int32_t st_atlas_tile_pixels(const StAtlas *atlas);
/* Each draws a new ARGB32 image: the whole grid at that size, or one sprite at any size. */
cairo_surface_t *st_atlas_draw(const StAtlas *atlas);
cairo_surface_t *st_atlas_draw_sprite(const StAtlas *atlas, StSprite sprite, int32_t tile_pixels);
/* As st_atlas_draw, but it copies from `old_image`, which is of `old`, whatever looks the same, and
 * gives a reference to that very image if all of it does. Both may be NULL. */
cairo_surface_t *st_atlas_redraw(const StAtlas *atlas, const StAtlas *old,
                                 cairo_surface_t *old_image);

/* Rows that look alike share their tiles. Once some hundreds of a registry's rows look different,
 * the rest get a single tile for every variant and join. Row 0 has tile 0. */

/* A terrain's, floor's or wall's variants; st_atlas_variant_at picks a cell's. */
int32_t st_atlas_variant_count(const StAtlas *atlas, StRowRef what);
int32_t st_atlas_variant_at(const StAtlas *atlas, StRowRef what, StCell cell);
/* `joins` matters only to walls. Terrain and floors are opaque. */
StTile st_atlas_tile(const StAtlas *atlas, StRowRef what, int32_t variant, unsigned joins);

/* Plants and machines have stages; for plants `facing` chooses among four forms. A fire at stage 0
 * is out. */
StSprite st_atlas_thing(const StAtlas *atlas, StRow thing, StFacing facing, int32_t stage);
StSprite st_atlas_item(const StAtlas *atlas, StRow item, int32_t stack_size);
/* `look` is below ST_PAWN_LOOKS; look 0 has the cue's own colours. */
StSprite st_atlas_pawn(const StAtlas *atlas, StRow creature, int32_t look, StPose pose);

/* These are translucent, to lie over the map. */
StTile st_atlas_mark(const StAtlas *atlas, StMarkKind kind);
StTile st_atlas_zone(const StAtlas *atlas, StZoneKind kind, unsigned joins);
StTile st_atlas_roof(const StAtlas *atlas, unsigned joins);
StTile st_atlas_fog(const StAtlas *atlas, unsigned joins);

/* Any of the tiles that belong to no row. Like those of terrain, floors and walls, these are all
 * below 65,536. */
StTile st_atlas_sign(const StAtlas *atlas, StSign sign, int32_t index);
