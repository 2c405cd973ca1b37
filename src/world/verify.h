/* The invariants of a world. */
#pragma once

#include "world/world.h"

/* Items are conserved, claims are within capacity, nothing lies in a blocked cell (once time has
 * run since the last edit), ids resolve, and every index equals a fresh rebuild. */
bool st_world_verify(const StWorld *world, GError **error);

/* Only those that an edit may break, and that the next tick restores. */
bool st_world_verify_settled(const StWorld *world, GError **error);
