/* What holds a roof up, and where a creature is out of the weather or beside a fire. */
#pragma once

#include "world/world.h"

enum {
    /* However little a step costs, no wall holds up a roof from farther than this. */
    ST_MAX_SPAN = 16,
};

/* In thousandths: full on a wall or door, and less for each straight step from the nearest. */
int32_t st_world_support(const StWorld *world, StCell cell);
/* Always, where the data has no rule of support. */
bool st_world_can_bear_roof(const StWorld *world, StCell cell);
/* The same for a cell that many straight steps from the nearest wall. */
bool st_span_bears_roof(const StDefs *defs, int32_t steps);
/* Roofed, with walls near on most sides. */
bool st_world_sheltered(const StWorld *world, StCell cell);
/* In thousandths, from the fire that gives it the most. */
int32_t st_world_heat(const StWorld *world, StCell cell);
/* Above the snowline, what falls is snow. */
const StWeatherDef *st_weather_at(const StWorld *world, StCell cell);
