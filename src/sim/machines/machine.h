/* Machines: things that work in batches by themselves. Whatever is brought to one, and whatever it
 * makes, is held by it until it is used or collected. */
#pragma once

#include "sim/sim.h"

static inline const StMachineDef *st_machine_def(const StWorld *world, const StThing *machine)
{
    return &st_defs_thing(world->defs, machine->row)->machine;
}

/* A processor whose every batch is started by a pawn. */
static inline bool st_machine_is_manual(const StWorld *world, const StThing *machine)
{
    return st_machine_def(world, machine)->kind == ST_MACHINE_PROCESSOR &&
           !machine->machine.automatic;
}

/* Banks its progress, ends and starts batches, and sets its fire and its next wake-up. False if it
 * has worn away. */
bool st_machine_review(StSim *sim, StThing *machine);
/* Has that happen in the next tick, after a pawn has done something to it. */
void st_machine_nudge(StWorld *world, StThing *machine);
/* It has been moved or turned: a pump gives up its water, and a miner the cut that it had begun.
 * Takes any thing. */
void st_machine_uproot(const StWorld *world, StThing *thing);
/* By hand. Its obstacle must be ST_REASON_NEEDS_START. */
void st_machine_start(StSim *sim, StThing *machine);
/* Of its present batch or rest, in thousandths. */
int32_t st_machine_progress(const StWorld *world, const StThing *machine);
/* How long its present or next batch takes, in its mode and with its upgrade and fuel; or 0. */
StTick st_machine_batch_ticks(const StWorld *world, const StThing *machine);

/* For time_away.h, in which nobody is lost and what is made adds to `gains`, by item. The first is
 * as st_machine_review; the second gives it `ticks` of work and fire while the clock stands. */
bool st_machine_review_away(StSim *sim, StThing *machine, int64_t *gains);
bool st_machine_work_away(StSim *sim, StThing *machine, int64_t ticks, int64_t *gains);
/* Of the batch or rest of one that is running, and has just been reviewed. At least 1. */
int64_t st_machine_ticks_left(const StWorld *world, const StThing *machine);
