/* The generator's landscape: water, rock, ore, woods and forage. */
#pragma once

#include "edit/generate.h"

/* On a blank world. `clearing` is left as bare, level ground. */
void st_generate_land(StWorld *world, const StGenerateOptions *options, StRect clearing);
