/* The decision pipeline: what a pawn does next. The first rung to offer a job wins. */
#pragma once

#include "sim/ai/job.h"

StJob st_decide(StSim *sim, StPawn *pawn);
