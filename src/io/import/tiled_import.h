/* Turning a Tiled map into a world. */
#pragma once

#include "io/import/draft.h"
#include "io/import/tiled_map.h"

/* What the tile and object halves of the conversion share. */
typedef struct {
    const StTiledMap *map;
    const StDefs *defs;
    const StLegend *legend;
    StLosses *losses;
    StDraft *draft;
    StCell origin;        /* The map's cell that becomes 0,0. */
    int64_t object_cells; /* Rastered so far. */
} StTiledImport;

StWorld *st_tiled_import(const StTiledMap *map, const StDefs *defs, const StLegend *legend,
                         StLosses *losses, GError **error);

bool st_tiled_import_object(StTiledImport *import, const StTiledLayer *layer,
                            const StTiledObject *object, GError **error);
