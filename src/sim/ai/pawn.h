/* A pawn's turn: interrupts, then its job, then a decision if it needs one. */
#pragma once

#include "sim/sim.h"

void st_pawn_wake(StSim *sim, StPawn *pawn);

/* After an edit: drops a job that can't go on, and wakes the pawn in this tick. */
void st_pawn_review(StSim *sim, StPawn *pawn);
/* A pawn with a new order acts before the others, and whoever has claimed its target gives way. */
void st_pawn_take_order(StSim *sim, StPawn *pawn);
