/* Walking, a stride at a time. A pawn stays on its cell until the stride into the next one ends. */
#pragma once

#include "sim/ai/reach.h"
#include "sim/sim.h"

/* Sets off for the cheapest of `stands`: at least one, and the pawn is on none. In a chase it
 * goes only the first part of the way, to aim again from there. */
void st_walk_begin(StSim *sim, StPawn *pawn, const StStands *stands, bool chasing);
/* Ends the stride if it is due, and begins the next. False once the path is over or blocked. */
bool st_walk_continue(StWorld *world, StPawn *pawn);
void st_walk_stop(StWorld *world, StPawn *pawn);

void st_pawn_face(StPawn *pawn, StCell cell);
bool st_can_stride(const StWorld *world, StCell from, int heading);
