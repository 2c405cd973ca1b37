/* Where dirt comes from. Only cleaning takes it away. */
#pragma once

#include "world/world.h"

void st_dirt_add(StWorld *world, StCell cell, int32_t amount);
/* Blood shows on open ground too, unless the data has it soak away far from any bed. */
void st_dirt_spill_blood(StWorld *world, StCell cell);
/* The pawn has just stepped onto its cell. */
void st_dirt_track(StWorld *world, StPawn *pawn);
