/* Who holds a claim. The indexes only count claims, so these ask every pawn: they are for
 * explanations, not for decisions. Of several claimants they give the one with the lowest key. */
#pragma once

#include "world/world.h"

/* Whether it claims the cell, or a target or stack there. */
bool st_job_claims_at(const StWorld *world, const StJob *job, StCell cell);

/* Or NULL. With an `item`, only a claim on a stack of that counts. */
const StPawn *st_claimant_at(const StWorld *world, StCell cell, StRow item);
const StPawn *st_claimant_of(const StWorld *world, const StEntity *entity);
