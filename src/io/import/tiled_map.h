/* An orthogonal Tiled map, checked, with its tilesets and templates resolved and its groups
 * flattened. Texts are borrowed from the trees that it keeps. Lengths are in pixels. */
#pragma once

#include "base/bounds.h"
#include "io/import/tileset.h"

enum {
    /* The cells of all layers together, and again of all objects' areas. Compression lets a small
     * file ask for any amount of work, so the file's size is no bound. */
    ST_TILED_MAX_CELLS = 64 * ST_MAX_MAP_SIDE * ST_MAX_MAP_SIDE,
};

/* A rectangle of tiles, still encoded. */
typedef struct {
    StRect rect; /* In cells. */
    const char *data;
} StTiledChunk;

typedef enum {
    ST_OUTLINE_RECTANGLE,
    ST_OUTLINE_POINT,
    ST_OUTLINE_ELLIPSE,
    ST_OUTLINE_POLYGON,
    ST_OUTLINE_POLYLINE,
} StOutline;

typedef struct {
    double x, y;
} StTiledPoint;

typedef struct {
    const char *name, *class_name; /* May be NULL. */
    StTileRef tile;
    StOutline outline;
    StTiledPoint position; /* With its layers' offsets. */
    double width, height;
    double degrees; /* Clockwise about its position. */
    GArray *points; /* StTiledPoint, from its position; NULL unless a polygon or polyline. */
    bool visible;
    bool flipped;
    int32_t count;    /* The property "count", or 0. */
    const char *crop; /* The property "crop", or NULL. */
    /* If it is an entity as we export them, the list of its properties. Else NULL. */
    const StValue *record;
} StTiledObject;

typedef struct {
    const char *name;
    bool visible;
    double opacity;
    StTiledPoint offset;
    const char *encoding, *compression;
    GArray *chunks;  /* StTiledChunk; a finite layer is one. */
    GArray *objects; /* StTiledObject */
} StTiledLayer;

typedef struct {
    int32_t width, height; /* In cells. */
    int32_t tile_width, tile_height;
    bool infinite;
    GArray *ranges; /* Which tileset each global id belongs to. */
    GArray *layers; /* StTiledLayer, lowest first. */
    GPtrArray *tilesets;
    GPtrArray *trees;
    /* What our export put in the map's own property, or NULL. Nothing in such a map is hidden. */
    StValue *colony;
    bool has_records;
} StTiledMap;

/* `file` is where `text` came from. Errors in it don't name it. */
StTiledMap *st_tiled_map_read(const char *text, size_t length, GFile *file, StLosses *losses,
                              GError **error);
void st_tiled_map_free(StTiledMap *map);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StTiledMap, st_tiled_map_free)

/* `gid` has no flip bits and isn't 0. Fails if no tileset holds it. */
bool st_tiled_map_find_tile(const StTiledMap *map, uint32_t gid, StTileRef *tile, GError **error);
