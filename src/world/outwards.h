/* Cells outwards from a place, for finding somewhere to put things down. Those that can be walked
 * to come before any behind a wall. One such search runs in a world at a time. */
#pragma once

#include "world/world.h"

typedef struct {
    const StWorld *world;
    uint32_t stamp;
    GArray *queues[2]; /* Walkable cells, and blocked ones to go on from when those run out. */
    guint taken[2];
} StOutwards;

StOutwards st_outwards(const StWorld *world, StCell from);
/* Gives walkable cells only. */
bool st_outwards_next(StOutwards *outwards, StCell *cell);
void st_outwards_clear(StOutwards *outwards);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(StOutwards, st_outwards_clear)
