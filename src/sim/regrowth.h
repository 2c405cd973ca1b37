/* Resource nodes running down and growing back. */
#pragma once

#include "world/world.h"

/* It has been gathered once more. It may be gone after, or be what it leaves. */
void st_node_take(StWorld *world, StThing *node);
/* Its time has come; it waits on if something is in the way. */
void st_node_regrow(StWorld *world, StThing *node);
/* After an edit: starts the clock of one that has something to grow back. */
void st_node_review(StWorld *world, StThing *node);
/* Whether anything stands on its cell after the next taking. */
bool st_node_outlasts_taking(const StWorld *world, const StThing *node);
