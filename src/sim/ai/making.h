/* Making a recipe from what is in a pack: by hand, or within reach of its workbench. */
#pragma once

#include "sim/ai/job.h"

/* The next step: packing an ingredient, or the making itself. */
StJob st_make_find_job(const StWorld *world, const StPawn *pawn, StRow recipe,
                       StRecorder *recorder);
/* Fetching up to `count` of that stack into the pack. */
StJob st_stow_job_for(const StWorld *world, const StPawn *pawn, const StItem *stack, int32_t count,
                      StRecorder *recorder);
/* The nearest of that row, which must be one that is sought, that works and can be reached. */
StThing *st_nearest_station(const StWorld *world, StRow row, StCell from, StRecorder *recorder);
/* What the recipe chiefly makes; 0 unless it is made from a pack. */
StRow st_recipe_packed_product(const StDefs *defs, StRow recipe);
