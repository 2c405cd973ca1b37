/* Patients, and the doctors who rescue, treat and feed them. */
#pragma once

#include "sim/work/providers.h"

/* What a pawn does for its own health: go to bed, or treat itself if nobody else can. */
StJob st_patient_find_job(const StWorld *world, const StPawn *pawn, bool life_threatening,
                          StRecorder *recorder);
/* Doctoring that can't wait, whatever its priority, as long as it isn't off. */
StJob st_emergency_find_job(const StWorld *world, const StPawn *pawn, StRecorder *recorder);
