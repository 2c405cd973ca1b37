/* What the inspector says of a cell and of its room. */
#pragma once

#include "app/inspector/facts.h"
#include "world/world.h"

void st_facts_add_cell(StFacts *facts, const StWorld *world, StCell cell);
