/* The encodings of a Tiled layer's tiles. */
#pragma once

#include "io/import/tiled_map.h"

/* The chunk's global tile ids, row by row. Data of any other length is refused, and never inflated
 * past the right one. */
uint32_t *st_tiled_data_decode(const StTiledLayer *layer, const StTiledChunk *chunk,
                               GError **error);
