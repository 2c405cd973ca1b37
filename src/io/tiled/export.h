/* A world as a Tiled map that imports back whole; docs/exchange.md describes it. */
#pragma once

#include "world/world.h"

#include <gio/gio.h>

typedef enum {
    ST_TILED_XML,
    ST_TILED_JSON,
} StTiledSyntax;

/* Writes `file`, and beside it the picture of its tileset. That is named for its contents, so it
 * replaces nothing, and maps with the same art share it. It may run on any thread.
 * `foreign` is that of the scenario that the world comes from, or NULL. */
bool st_tiled_export(const StWorld *world, const StValue *foreign, GFile *file,
                     StTiledSyntax syntax, GError **error);
