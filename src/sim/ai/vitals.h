/* Needs and health move by themselves; this sets their rates, and when they next matter. */
#pragma once

#include "world/world.h"

/* After anything that bears on them. Sets `checks_at`. */
void st_vitals_update(const StWorld *world, StPawn *pawn);

bool st_pawn_incapacitated(const StWorld *world, const StPawn *pawn);
