/* Choosing a bed, and owning one. */
#pragma once

#include "sim/ai/job.h"

/* A job of that kind in the bed there, or else on the cell itself. */
StJob st_beds_job_at(const StWorld *world, const StPawn *walker, StJobKind kind, StCell cell,
                     StRecorder *recorder);
/* In the sleeper's own bed, or else the nearest that is nobody's. A patient takes another's too. */
StJob st_beds_find_job(const StWorld *world, const StPawn *sleeper, StJobKind kind,
                       StRecorder *recorder);

/* A bed that is nobody's becomes the pawn's own, in place of any other. */
void st_beds_adopt(StWorld *world, const StPawn *pawn, StThing *bed);
void st_beds_disown(StWorld *world, const StPawn *pawn);
