/* Pawns in motion: walking, carrying, working, fighting and sleeping. All of it follows from the
 * world's state and the time, so a paused or scrubbed world always looks the same. */
#pragma once

#include "art/quads.h"
#include "world/world.h"

/* The middle of the pawn, that fraction of a tick after the world's. */
StPlace st_pawn_place(const StWorld *world, const StPawn *pawn, double tick_fraction);
void st_pawn_add_quads(StQuadWriter writer, const StWorld *world, const StPawn *pawn,
                       double tick_fraction);
