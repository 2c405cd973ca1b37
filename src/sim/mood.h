/* Thoughts and mental breaks. What causes a thought is data: a condition, or a notice. */
#pragma once

#include "sim/sim.h"

/* Pawns take their turns at different ticks, so that no tick has them all. */
StTick st_mood_next_pass(const StWorld *world, const StPawn *pawn);
bool st_mood_pass_is_due(const StWorld *world, const StPawn *pawn);
void st_mood_pass(StSim *sim, StPawn *pawn);

void st_mood_hear(StSim *sim, const StNotice *notice);
/* One more stack, which lasts for the thought's duration. */
void st_mood_add_thought(StWorld *world, StPawn *pawn, StRow row);
