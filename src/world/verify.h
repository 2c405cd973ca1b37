/* The invariants of a world. */
#pragma once

#include "world/world.h"

/* Items are conserved, claims are within capacity, nothing lies in a blocked cell (once time has
 * run since the last edit), ids resolve, and every index equals a fresh rebuild. */
bool st_world_verify(const StWorld *world, GError **error);
