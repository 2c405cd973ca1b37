/* Where a designation makes sense. One that stops making sense is removed. */
#pragma once

#include "world/world.h"

/* A mark's fields, without adding it to a world. */
StMark st_mark_draft(StMarkKind kind, StRowRef subject, StCell cell, StFacing facing);
/* The same for whatever is uppermost on a cell. Not for building. */
StMark st_mark_draft_for(const StWorld *world, StMarkKind kind, StCell cell);

/* Whether there is something there for it to do. It may reach off the map. */
bool st_mark_makes_sense(const StWorld *world, const StMark *mark);

void st_world_prune_marks(StWorld *world, StRect rect);
void st_world_prune_all_marks(StWorld *world);
