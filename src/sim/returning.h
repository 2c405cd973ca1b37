/* Colonists who have a grave bag: death costs them their gear and their place, not their life. */
#pragma once

#include "sim/sim.h"

/* Leaves its gear in a bag, and starts it afresh at its bed or where it first stood. It keeps its
 * name, key and skills, but `pawn` is gone. */
void st_pawn_return(StSim *sim, StPawn *pawn);
/* For a thing that is temporary: removes it if it is empty, or else looks again later. */
void st_bag_review(StWorld *world, StThing *bag);
