/* Needs, wetness and health move by themselves; this sets their rates, and when they next matter.
 */
#pragma once

#include "world/world.h"

/* After anything that bears on them. Sets `checks_at` and `dies_at`. */
void st_vitals_update(const StWorld *world, StPawn *pawn);

/* Health lost a day to needs that are empty, in thousandths of a point. */
int64_t st_vitals_privation(const StWorld *world, const StPawn *pawn);
