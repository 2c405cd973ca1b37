/* Warmth: a need that eases towards what a pawn's surroundings and clothes give it. Levels are in
 * thousandths. */
#pragma once

#include "world/world.h"

/* What a pawn's target is the sum of. */
typedef struct {
    int32_t air, weather, ground, body, fire;
} StWarmthSources;

StWarmthSources st_warmth_sources(const StWorld *world, const StPawn *pawn);

int32_t st_warmth_target(const StWorld *world, const StPawn *pawn);
/* The same if it stood there, with that slot of its hotbar in hand (0 for none). */
int32_t st_warmth_target_at(const StWorld *world, const StPawn *pawn, StCell cell, int32_t hand);
/* NULL if the data has none. */
const StNeedDef *st_warmth_need(const StWorld *world);
/* Sets that need's rate, and gives the tick at which it reaches the target, or ST_NEVER. */
StTick st_warmth_update(const StWorld *world, StPawn *pawn, StRow need);

/* Gives the statuses that come of comfort to one who has been in shelter by a fire long enough.
 * The result is when that will be, or ST_NEVER. */
StTick st_comfort_update(const StWorld *world, StPawn *pawn);
/* Dry, warm and rested, as after a night in a sheltered bed. */
void st_comfort_restore(const StWorld *world, StPawn *pawn);
