/* A world as a Tiled map that imports back whole; docs/exchange.md describes it. */
#pragma once

#include "world/world.h"

#include <gio/gio.h>

typedef enum {
    ST_TILED_XML,
    ST_TILED_JSON,
} StTiledSyntax;

/* Writes `file`, and beside it the picture of its tileset. That is named for its contents, so it
 * replaces nothing, and maps with the same art share it. It may run on any thread. */
bool st_tiled_export(const StWorld *world, GFile *file, StTiledSyntax syntax, GError **error);
/* The same, with the `foreign` keys of the scenario that the world comes from. */
bool st_tiled_export_with(const StWorld *world, const StValue *foreign, GFile *file,
                          StTiledSyntax syntax, GError **error);
