/* A pawn's turn: interrupts, then its job, then a decision if it needs one. */
#pragma once

#include "sim/sim.h"

void st_pawn_wake(StSim *sim, StPawn *pawn);

/* After an edit: drops a job that can't go on, and wakes the pawn in this tick. */
void st_pawn_review(StSim *sim, StPawn *pawn);
/* Whoever has claimed what this pawn's next order is about gives it up. */
void st_pawn_clear_way_for_order(StSim *sim, const StPawn *pawn);
