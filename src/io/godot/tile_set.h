/* The atlas as a Godot TileSet, and a world's cells as the data of TileMapLayers that use it. */
#pragma once

#include "art/atlas.h"
#include "world/world.h"

/* Lowest first. */
typedef enum {
    ST_GODOT_TERRAIN = ST_LAYER_TERRAIN,
    ST_GODOT_FLOOR = ST_LAYER_FLOOR,
    ST_GODOT_WALL = ST_LAYER_WALL,
    ST_GODOT_DESIGNATION,
    ST_GODOT_ROOF,
    ST_GODOT_FOG,
    ST_GODOT_LAYER_COUNT,
} StGodotLayer;

typedef struct StGodotTileSet StGodotTileSet;

StGodotTileSet *st_godot_tile_set_new(const StAtlas *atlas); /* Borrows `atlas`. */
void st_godot_tile_set_free(StGodotTileSet *set);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StGodotTileSet, st_godot_tile_set_free)

/* The text of a .tres file that lies beside the image `atlas_name`. */
GBytes *st_godot_tile_set_print(const StGodotTileSet *set, const char *atlas_name);

/* A layer's `tile_map_data`; no bytes at all if it has no cells. */
GBytes *st_godot_tile_set_encode(const StGodotTileSet *set, const StWorld *world,
                                 StGodotLayer layer);
