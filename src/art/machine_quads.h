/* What a machine is doing, shown on it. */
#pragma once

#include "art/quads.h"
#include "world/world.h"

/* Its progress, its troubles, its upgrade and what waits to be collected. */
void st_machine_add_signs(StQuadWriter writer, const StWorld *world, const StThing *machine,
                          double tick_fraction);
/* The strip that it will dig and the rock that comes next, if it is a miner. */
void st_machine_add_strip(StQuadWriter writer, const StWorld *world, const StThing *thing);
