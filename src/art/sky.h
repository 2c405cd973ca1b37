/* The light and the weather over a world. All of it follows from the state and the time, so a
 * paused or scrubbed world always looks the same. */
#pragma once

#include "art/daylight.h"
#include "world/world.h"

typedef struct {
    StDaylight light;
    StDaylight lamp;  /* What full lamplight multiplies by. */
    float rain, snow; /* How thickly each falls, from 0 to 1. */
    float high_snow;  /* What falls in the rain's place above the snowline. */
    bool blizzard;
    float flash;     /* Of lightning, from 0 to 1. */
    uint32_t strike; /* Differs from one flash to the next. */
    float ticks;     /* Since the last whole day of them, to move what falls. */
} StSky;

#define ST_CLEAR_NOON ((StSky){.light = {1, 1, 1, 0}})

StSky st_sky(const StWorld *world, double tick_fraction);
/* Whether the light differs from cell to cell. */
bool st_sky_is_uneven(const StSky *sky);

/* How far a cell's light is from the sky's toward a lamp's, from 0 to 1, in full darkness. */
float st_lamp_share(const StWorld *world, StCell cell);
/* A light that is carried from one cell to the next. The rules move it a whole cell at a time. */
typedef struct {
    StCell from, to;
    int32_t radius;
    float share; /* Of the way. */
} StMovingLight;

/* StMovingLight: those that reach `cells`. */
GArray *st_moving_lights(const StWorld *world, StRect cells, double tick_fraction);
/* As st_lamp_share, with those lights gliding. */
float st_lamp_share_among(const StWorld *world, StCell cell, const GArray *moving);

/* At a point of the map, as shaders/light.frag has it. */
StDaylight st_sky_light_at(const StSky *sky, const StWorld *world, float x, float y);
