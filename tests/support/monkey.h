/* Seeded random maps and commands, for property tests. */
#pragma once

#include "timeline/scenario.h"

/* A small generated map with a few pawns; half of them have some of the optional packs. */
StScenario *st_monkey_scenario(GRand *rand);
/* Well formed and untimed, and as likely as not to be refused. */
StCommand *st_monkey_command(GRand *rand, const StWorld *world);
/* One that takes no tick: it changes the data or the expectations. */
StCommand *st_monkey_data_command(GRand *rand, const StWorld *world);
