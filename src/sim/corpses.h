/* Corpses, and how they rot. */
#pragma once

#include "world/world.h"

bool st_corpse_is_animal(const StWorld *world, const StItem *item);
bool st_corpse_is_rotting(const StWorld *world, const StItem *item);

/* The nearest of a person's that a waking pawn can see, or NULL. */
const StItem *st_corpse_in_sight(const StWorld *world, const StPawn *pawn);

/* Rotting ones foul the ground, and an animal's is gone in the end. */
void st_corpses_pass_hour(StWorld *world);
