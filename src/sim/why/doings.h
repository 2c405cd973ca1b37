/* What a machine or a resource node is at, in words. Why and the inspector say the same. */
#pragma once

#include "sim/why/explanation.h"

/* Translated phrases, such as "Smelt iron, 40% done" or "Stopped: out of fuel". */
char *st_machine_doings(const StWorld *world, const StThing *machine);
/* Whether it can be gathered from more than once, grows back or is foraged unasked. */
bool st_thing_def_is_node(const StThingDef *def);

/* Each adds a line or two. The first is false unless it is a machine, burner, node or shelter. */
bool st_explain_thing(StExplanation *explanation, const StWorld *world, const StThing *thing);
/* Who would hunt or feed it, and why not. */
void st_explain_animal(StExplanation *explanation, const StWorld *world, const StPawn *animal);
