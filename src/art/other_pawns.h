/* The pawns of another run, shown as ghosts where they differ from a world's own. */
#pragma once

#include "art/quads.h"
#include "world/world.h"

/* Where the ghost of `pawn`, who is in `other`, stands. False if it has none, since it is just
 * where it is in `world`. */
bool st_other_pawn_place(const StWorld *world, const StWorld *other, const StPawn *pawn,
                         double tick_fraction, StPlace *place);
/* Each with a line to its own self. `other` may lie under other data than the atlas is of. Above
 * 0, `dot_cells` makes them dots of that size. */
void st_other_pawns_add_quads(StQuadWriter writer, const StWorld *world, const StWorld *other,
                              double tick_fraction, float dot_cells);
