/* The objects of a map that Steading exported. Each is an entity's whole record, which is read just
 * as a colony file's is, once whatever was done to it in Tiled has been allowed for. */
#pragma once

#include "io/import/losses.h"
#include "io/import/tiled_map.h"
#include "timeline/scenario.h"
#include "world/world.h"

typedef struct StTiledRecords StTiledRecords;

/* It borrows all three. `bounds` is the new map. */
StTiledRecords *st_tiled_records_new(const StTiledMap *map, const StDefs *defs, StRect bounds,
                                     StLosses *losses);
void st_tiled_records_free(StTiledRecords *records);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StTiledRecords, st_tiled_records_free)

/* `cells` is its box, which may lie off the map. It has been turned that many quarters clockwise.
 */
void st_tiled_records_add(StTiledRecords *records, const StTiledObject *object, StRect cells,
                          int turns);

/* A world with the tiles of `ground`, which it takes, and the map's state and records. */
StWorld *st_tiled_records_finish(StTiledRecords *records, StWorld *ground, GError **error);

/* For a map with a `colony`: the data and the game's keys that it was exported with, around a
 * blank start. */
StScenario *st_tiled_records_setting(const StTiledMap *map, GError **error);
