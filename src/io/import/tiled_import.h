/* Turning a Tiled map into a world. */
#pragma once

#include "io/import/draft.h"
#include "io/import/tiled_records.h"

/* What the tile and object halves of the conversion share. */
typedef struct {
    const StTiledMap *map;
    const StDefs *defs;
    const StLegend *legend;
    StLosses *losses;
    StDraft *draft;
    StCell origin; /* The map's cell that becomes 0,0. */
    StTiledRecords *records;
    int64_t object_cells; /* Rastered so far. */
} StTiledImport;

StWorld *st_tiled_import(const StTiledMap *map, const StDefs *defs, const StLegend *legend,
                         StLosses *losses, GError **error);

bool st_tiled_import_object(StTiledImport *import, const StTiledLayer *layer,
                            const StTiledObject *object, GError **error);

/* What a legend is told of each. */
StSource st_tiled_tile_source(const StTiledLayer *layer, StTileRef tile);
StSource st_tiled_object_source(const StTiledLayer *layer, const StTiledObject *object);
