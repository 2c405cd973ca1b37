/* What each verb of an effect does to the world. */
#pragma once

#include "sim/story/effects.h"

void st_verb_do(StSim *sim, const StEffect *effect, StCast cast);
