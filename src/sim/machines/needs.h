/* What a machine is waiting for. Nothing here changes it. */
#pragma once

#include "sim/ai/reason.h"
#include "world/world.h"

enum {
    /* More than this of one output spills around the machine. */
    ST_MAX_HELD_STACKS = 16,
};

/* What its next batch would be: the recipe of its first open bill that can be supplied, or else of
 * its first open one; with no bills, its row's. */
StRow st_machine_recipe(const StWorld *world, const StThing *machine);
/* The position of its first bill for that recipe that is neither paused nor met, or -1. */
int32_t st_machine_bill_for(const StWorld *world, const StThing *machine, StRow recipe);

/* What would stop it even in mid-batch. */
StReason st_machine_halt(const StWorld *world, const StThing *machine);
/* Why no next batch is called for, whatever it holds. */
StReason st_machine_idleness(const StWorld *world, const StThing *machine);
/* Why it wouldn't start a batch by itself now. */
StReason st_machine_obstacle(const StWorld *world, const StThing *machine);

typedef struct {
    StSpan items;
    int32_t times;
} StMachineBill;

/* By materials or by price. It has no items if the machine isn't to be mended that way. */
StMachineBill st_machine_repair_bill(const StWorld *world, const StThing *machine, StRepair way);
/* Whether it holds all of that. */
bool st_machine_holds(const StWorld *world, const StThing *machine, StMachineBill bill);
/* The first stack that it holds and has no use for, or NULL. */
StItem *st_machine_output(const StWorld *world, const StThing *machine);
/* The nearest container that it fills with space for that, or NULL. */
const StThing *st_machine_vessel(const StWorld *world, const StThing *machine, StAmount output);
