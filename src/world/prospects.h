/* Candidate cells, nearest first, less those that a pawn can't get near. What is found to be out of
 * reach is remembered for that region, so thousands of such cells cost one search and not each. */
#pragma once

#include "world/cell_set.h"
#include "world/world.h"

typedef struct {
    const StWorld *world;
    StNearest nearest;
    uint32_t region; /* 0 leaves nothing out. */
    uint32_t misses;
    const StCellSet *sets[ST_MAX_NEAREST_SETS];
} StProspects;

/* With `all`, nothing is left out: an explanation wants those too. A cell that it gives may still
 * be out of reach, by the rule of the job in question. */
StProspects st_prospects(const StWorld *world, StCell walker, StCell origin, bool all);
/* One of the world's own, before the first `next`. */
void st_prospects_include(StProspects *prospects, const StCellSet *set);
bool st_prospects_next(StProspects *prospects, StCell *cell);

static inline void st_prospects_clear(StProspects *prospects)
{
    st_nearest_clear(&prospects->nearest);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(StProspects, st_prospects_clear)
