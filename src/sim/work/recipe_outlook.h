/* What a healthy pawn of some skill would make of a recipe, by the code that times and rolls it. */
#pragma once

#include "world/world.h"

typedef struct {
    bool allowed;
    int64_t ticks;                           /* At the bench. */
    int32_t odds_permille[ST_QUALITY_COUNT]; /* For each product that has a quality. */
} StOutlook;

StOutlook st_recipe_outlook(const StWorld *world, StRow recipe, int32_t level);
/* The skill that counts, or 0. */
StRow st_recipe_skill(const StDefs *defs, StRow recipe);
/* Whether any of its products has one. */
bool st_recipe_has_quality(const StDefs *defs, StRow recipe);
