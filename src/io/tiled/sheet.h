/* The tileset of a Tiled export. It isn't the atlas itself: there, rows that look alike share tiles
 * and a sprite spans several, while here each tile must stand for exactly one row. */
#pragma once

#include "world/world.h"

typedef struct StSheet StSheet;

StSheet *st_sheet_new(const StDefs *defs);
void st_sheet_free(StSheet *sheet);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StSheet, st_sheet_free)

int32_t st_sheet_tile_pixels(const StSheet *sheet);
GBytes *st_sheet_draw_png(const StSheet *sheet);
/* In the shape of Tiled's JSON, embedded, and with `image` as its file. */
StValue *st_sheet_write(const StSheet *sheet, const char *image);

/* These give global tile ids, where 0 is none. */
uint32_t st_sheet_cell(const StSheet *sheet, const StWorld *world, StLayer layer, StCell cell);
/* A row of any drawn registry. Only things have a tile for each facing, and not all of them. */
uint32_t st_sheet_row(const StSheet *sheet, StRowRef what, StFacing facing);
uint32_t st_sheet_order(const StSheet *sheet, StMarkKind kind);

StFacing st_sheet_facing(const StSheet *sheet, uint32_t gid);
