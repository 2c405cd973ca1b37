/* Going after one item that a pawn wants for itself. */
#pragma once

#include "sim/work/providers.h"

/* The best node that yields it, however much of it the colony has. */
StJob st_forage_for(StWorkSearch *search, StRow item);
/* Whether that ingredient is short for some of the pawn's kit whose station is to hand. */
bool st_kit_awaits(const StWorld *world, const StPawn *pawn, StRow item);
