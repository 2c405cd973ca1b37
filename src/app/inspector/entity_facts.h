/* What the inspector says of an entity, besides the fields that can be set. */
#pragma once

#include "app/inspector/facts.h"
#include "world/world.h"

void st_facts_add_entity(StFacts *facts, const StWorld *world, const StEntity *entity);
void st_facts_add_pawn(StFacts *facts, const StWorld *world, const StPawn *pawn);

/* Parts of those, for the optional packs' systems. Each adds nothing where it doesn't apply. */
void st_facts_add_warmth(StFacts *facts, const StWorld *world, const StPawn *pawn);
void st_facts_add_animal(StFacts *facts, const StWorld *world, const StPawn *animal);
void st_facts_add_node(StFacts *facts, const StWorld *world, const StThing *node);
void st_facts_add_tool(StFacts *facts, const char *name, const StToolDef *tool);
/* It must be one. */
void st_facts_add_machine(StFacts *facts, const StWorld *world, const StThing *machine);
/* How long the stack will keep, or NULL if it doesn't spoil. */
char *st_spoilage_text(const StWorld *world, const StItem *item);
