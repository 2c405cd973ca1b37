/* Entities copied into another world by their field tables, so that every field travels. */
#pragma once

#include "edit/area_algebra.h"
#include "world/world.h"

/* A copy (StEntity) of each of `originals`, which are in `from`. The worlds have the same data.
 * Each has a key of its own and a free name, its times count from the present of `onto`, and it
 * refers only to other copies. Pawns forget what they were doing.
 *
 * The copies keep their originals' cells and aren't in the indexes yet: put each in its place, then
 * call st_world_end_change. `transform` only tells their keys apart. */
GPtrArray *st_transplant(const StWorld *from, const GPtrArray *originals,
                         const StTransform *transform, StWorld *onto);
