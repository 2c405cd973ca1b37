/* The decision pipeline: what a pawn does next. The first rung to offer a job wins. */
#pragma once

#include "sim/ai/job.h"

StJob st_decide(StSim *sim, StPawn *pawn);

/* Whether an urgent rung above that of its job now offers something else. */
bool st_decision_is_overtaken(const StWorld *world, const StPawn *pawn);
