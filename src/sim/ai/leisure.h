/* What pawns do when they aren't working: relax, stroll, or have a mental break. */
#pragma once

#include "sim/ai/job.h"

StJob st_idle_find_job(const StWorld *world, const StPawn *pawn);
StJob st_break_find_job(const StWorld *world, const StPawn *pawn);
StJob st_relax_find_job(const StWorld *world, const StPawn *pawn, StRecorder *recorder);

/* Thousandths of the rate of recreation that it is getting now. */
int32_t st_relax_fun(const StWorld *world, const StPawn *pawn);
