/* A Tiled tileset, and what it says of its tiles. Texts are borrowed from its tree. Lengths are in
 * pixels. */
#pragma once

#include "base/cell.h"
#include "base/value.h"
#include "io/import/losses.h"

#include <gio/gio.h>

/* The other bits of a global tile id say how it is flipped. */
#define ST_TILED_ID_MASK 0x0fffffffU

typedef struct {
    const char *class_name; /* These three may be NULL. */
    char *name;
    const char *image; /* In a collection of images. */
    StRect region;     /* Of its own image; empty for the whole. */
    bool animated;
    bool collides;
    /* In our own export: what its class is an id of, and the way that it faces. Else NULL. */
    const char *kind;
    StFacing facing;
} StTiledTile;

typedef struct {
    char *name;
    StValue *tree;
    GFile *file;       /* That it is written in, which its images are relative to. */
    const char *image; /* NULL in a collection of images. */
    int32_t tile_width, tile_height, margin, spacing;
    int64_t transparent;       /* 0xRRGGBB, or -1. */
    double anchor_x, anchor_y; /* Where on its tile an object's position lies, from 0 to 1. */
    GHashTable *tiles;         /* Id to StTiledTile, for those that it says something about. */
} StTileset;

typedef struct {
    const StTileset *tileset; /* NULL for no tile. */
    uint32_t id;
} StTileRef;

/* With no name in `tree`, it takes that of `file`. */
StTileset *st_tileset_read(const StValue *tree, GFile *file, StLosses *losses, GError **error);
void st_tileset_free(StTileset *tileset);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StTileset, st_tileset_free)

/* All zeros for no tile, and for one that its tileset says nothing about. */
const StTiledTile *st_tileset_tile(StTileRef tile);
