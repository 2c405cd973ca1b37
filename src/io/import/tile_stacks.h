/* The tiles that matched no row, piled up cell by cell. Each distinct stack becomes a terrain. */
#pragma once

#include "io/import/draft.h"
#include "io/import/tiled_map.h"

typedef struct StTileStacks StTileStacks;

/* It borrows both. */
StTileStacks *st_tile_stacks_new(const StTiledMap *map, StDraft *draft);
void st_tile_stacks_free(StTileStacks *stacks);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StTileStacks, st_tile_stacks_free)

/* `gid` must be in one of the map's tilesets. Fails once the stacks are far too many. */
bool st_tile_stacks_push(StTileStacks *stacks, StCell cell, uint32_t gid, uint8_t opacity,
                         GError **error);

/* `defs` with a terrain row for each stack, which it lays wherever the draft has no terrain. */
StDefs *st_tile_stacks_finish(StTileStacks *stacks, const StDefs *defs, StLosses *losses,
                              GError **error);
