/* What the inspector says of an entity, besides the fields that can be set. */
#pragma once

#include "app/inspector/facts.h"
#include "world/world.h"

void st_facts_add_entity(StFacts *facts, const StWorld *world, const StEntity *entity);
void st_facts_add_pawn(StFacts *facts, const StWorld *world, const StPawn *pawn);
