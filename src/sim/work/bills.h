/* Whether a bench's bills can be worked on. */
#pragma once

#include "sim/ai/reason.h"
#include "world/world.h"

/* Why nobody would take it up, whatever their skill and the ingredients; or ST_REASON_NONE. */
StReason st_bill_obstacle(const StWorld *world, const StThing *bench, const StBill *bill);
/* A translated clause if no colonist has both the work and the skill that it takes; else NULL. */
char *st_bill_describe_lack_of_workers(const StWorld *world, const StThing *bench,
                                       const StBill *bill);

/* Whether a recipe is made at it. */
bool st_row_is_bench(const StDefs *defs, StRow thing);
bool st_thing_is_bench(const StWorld *world, const StThing *thing);

/* After an edit: gives back the ingredients of a bill that is gone. */
void st_bench_review(StWorld *world, StThing *bench);
/* One batch of the bill at that position is done; with no such bill, nothing changes. */
void st_bench_count_down(StWorld *world, StThing *bench, int32_t position);
/* It works only while it burns, and it is out. */
bool st_bench_is_cold(const StWorld *world, const StThing *bench);

/* Whether its output cell is off the map, or can hold nothing. */
bool st_bench_is_blocked(const StWorld *world, const StThing *bench);
/* The kind of work that makes it: the one with its skill, or else the first that takes bills. */
StRow st_recipe_work(const StDefs *defs, const StRecipeDef *recipe);
