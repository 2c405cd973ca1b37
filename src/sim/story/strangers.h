/* Creatures that come in from the edge of the map. */
#pragma once

#include "sim/story/effects.h"

/* A settler's name that nobody has. */
char *st_stranger_name(const StWorld *world, const char *purpose);
/* Skills and a backstory, for a pawn that has none yet. */
void st_stranger_draw_past(StWorld *world, StPawn *pawn);

/* At an edge from which `scene` can be reached, if there is one. */
void st_strangers_arrive(StSim *sim, const StEffect *effect, StCast cast, StCell scene);

/* The nearest cell on the edge that can be walked to, or ST_NO_CELL. */
StCell st_nearest_exit(const StWorld *world, StCell from);
