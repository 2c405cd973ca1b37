/* Laying footprints over an area in reading order, so that none overlaps an earlier one. */
#pragma once

#include "base/bounds.h"
#include "base/cell.h"

/* For each column, the first row that is still free. Start from all zeros. */
typedef struct {
    int16_t free_from[ST_MAX_MAP_SIDE];
} StFootprints;

/* `rect` must be on the map. False, and nothing is taken, if it overlaps. */
static inline bool st_footprints_take(StFootprints *footprints, StRect rect)
{
    for (int32_t x = rect.x; x < rect.x + rect.width; x++)
        if (rect.y < footprints->free_from[x])
            return false;
    for (int32_t x = rect.x; x < rect.x + rect.width; x++)
        footprints->free_from[x] = (int16_t)(rect.y + rect.height);
    return true;
}
