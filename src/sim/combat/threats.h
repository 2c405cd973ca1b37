/* How colonists meet danger: fight or flee. */
#pragma once

#include "sim/ai/job.h"

bool st_pawn_is_threat(const StWorld *world, const StPawn *pawn);
bool st_pawn_is_badly_hurt(const StWorld *world, const StPawn *pawn);
/* The nearest within that many tiles that it could come to blows with, or NULL. */
const StPawn *st_nearest_threat(const StWorld *world, const StPawn *pawn, int32_t tiles);
/* The animal on that cell, or NULL. With `roughly`, it may have moved a little since it was
 * pointed at. */
StPawn *st_animal_near(const StWorld *world, StCell cell, bool roughly);

StJob st_attack_job_on(const StWorld *world, const StPawn *foe);
/* The danger rung of the pipeline. */
StJob st_danger_find_job(const StWorld *world, const StPawn *pawn, StRecorder *recorder);
