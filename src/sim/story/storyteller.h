/* Which events happen, and when. */
#pragma once

#include "sim/sim.h"

/* The tick of the next scheduled effect, or now if a prompt is open. */
StTick st_story_next_due(const StWorld *world);
/* Open prompts take their default choices, and scheduled effects happen. */
void st_story_run_due(StSim *sim);
void st_story_pass_hour(StSim *sim);
void st_story_pass_sunrise(StSim *sim);
/* The last sunrise at or before the present, which may lie before tick 0. */
StTick st_story_last_roll(const StWorld *world);
void st_story_begin_ghost(StSim *sim);

/* NULL if it never has. It is good until the arena next changes. */
StFiring *st_event_firing(const StWorld *world, StRow event);
bool st_event_fired_this_tick(const StWorld *world, StRow event);
/* The name that %pawn% would stand for if it fired now; empty if there is nobody. */
char *st_event_pick_subject(const StWorld *world, StRow row);
/* Whatever its gates say, but not twice in a tick. */
void st_event_fire(StSim *sim, StRow row);

/* Its position among the open prompts, or -1. */
int st_story_find_prompt(const StWorld *world, StRow event);
void st_story_answer(StSim *sim, int position, uint32_t choice);
