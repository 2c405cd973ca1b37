/* Strewing a generated map with the resource nodes that have an abundance. */
#pragma once

#include "world/world.h"

void st_generate_nodes(StWorld *world, StRect clearing);
