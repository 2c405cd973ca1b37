/* The first tick after an edit puts right whatever the edit left impossible. */
#pragma once

#include "sim/sim.h"

void st_settle(StSim *sim);
