/* Lamplight, and the fuel that it burns. As in the game, walls cast no shadow. */
#pragma once

#include "world/world.h"

/* In thousandths, without daylight. */
int32_t st_world_light(const StWorld *world, StCell cell);
/* The same before it is capped, and one lamp's part in that. */
int64_t st_world_light_sum(const StWorld *world, StCell cell);
int32_t st_light_from(StCell source, int32_t radius, StCell cell);
bool st_world_is_night(const StWorld *world);

/* It has whatever fuel it needs. */
bool st_thing_burns(const StWorld *world, const StThing *thing);
/* That, and it gives light. */
bool st_thing_is_lit(const StWorld *world, const StThing *thing);
bool st_thing_wants_fuel(const StWorld *world, const StThing *thing);
/* When either of those next changes. */
StTick st_thing_fuel_matters_at(const StWorld *world, const StThing *thing);

/* Brings a burner's record up to date, with `added` thousandths of fuel more. */
void st_world_stoke(StWorld *world, StThing *thing, int32_t added);
/* The rate that its data asks for. */
int32_t st_thing_burn_rate(const StWorld *world, const StThing *thing);

/* For the indexes. */
void st_light_put(StWorld *world, StCell source, int32_t radius, bool member);
