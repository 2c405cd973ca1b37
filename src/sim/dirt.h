/* Where dirt comes from. Only cleaning takes it away. */
#pragma once

#include "world/world.h"

/* Floors and roofed ground show dirt; the open ground doesn't. */
bool st_dirt_shows(const StWorld *world, StCell cell);
void st_dirt_add(StWorld *world, StCell cell, int32_t amount);
/* Blood shows anywhere. */
void st_dirt_spill_blood(StWorld *world, StCell cell);
/* The pawn has just stepped onto its cell. */
void st_dirt_track(StWorld *world, StPawn *pawn);
