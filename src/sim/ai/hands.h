/* What a pawn holds for its job, and where it puts what it has picked up. */
#pragma once

#include "world/world.h"

/* The tool that gathering the job's target takes, or NULL. */
const StToolDef *st_job_tool(const StWorld *world, const StJob *job);
/* The work that a yield takes, with the pawn's tool. */
int32_t st_hands_gathering_ticks(const StWorld *world, const StPawn *pawn, const StYield *yield);

/* Takes up its job's tool or weapon, or else a torch against the dark or the cold. */
void st_hands_ready(StWorld *world, StPawn *pawn);
/* After what is in its hand may have changed. */
void st_hands_review(StWorld *world, StPawn *pawn);
/* Wears what it carries if that is better than what it has on, and packs the rest. */
void st_hands_put_away(StWorld *world, StPawn *pawn);
