/* The day's weather, the snow that it leaves, and pawns getting wet. */
#pragma once

#include "sim/sim.h"

static inline const StWeatherDef *st_weather_now(const StWorld *world)
{
    return st_defs_weather(world->defs, st_world_weather(world));
}

void st_weather_set(StSim *sim, StRow weather);
void st_weather_pass_sunrise(StSim *sim);

/* After the pawn has moved, or the weather or the roofs may have changed. */
void st_weather_update_wetness(const StWorld *world, StPawn *pawn);
/* The same for fires that the rain can get at. */
void st_weather_update_fires(StWorld *world);
