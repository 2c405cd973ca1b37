/* The one state machine of animals: approach, engage, flee. Its row, and the table in
 * wild/behaviours.h, say which apply and what it does otherwise. */
#pragma once

#include "sim/ai/job.h"

/* Moves it on to the state that fits. True if its job belongs to another state, or other prey. */
bool st_animal_review(StSim *sim, StPawn *animal);
StJob st_animal_find_job(const StWorld *world, const StPawn *animal, StRecorder *recorder);
