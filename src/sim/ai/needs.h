/* Jobs that a pawn's needs ask for. */
#pragma once

#include "sim/ai/job.h"

/* For the first need below its critical mark, or else below its ordinary one, that has a remedy. */
StJob st_needs_find_job(const StWorld *world, const StPawn *pawn, bool critical,
                        StRecorder *recorder);
/* Whether a critical need should break into the present job. */
bool st_needs_interrupt(const StWorld *world, const StPawn *pawn, bool between_steps);

/* The remedies. With a cell on the map, they look there alone. */
StJob st_eat_find_job(const StWorld *world, const StPawn *pawn, StCell cell, StRecorder *recorder);
StJob st_sleep_find_job(const StWorld *world, const StPawn *pawn, StCell cell,
                        StRecorder *recorder);
