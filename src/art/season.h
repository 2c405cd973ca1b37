/* The colours of the year. A dye is 0xAARRGGBB: the colour that whatever is green turns, and how
 * far. Each season's comes in over its first days, and spring has none. */
#pragma once

#include "base/cell.h"
#include "base/clock.h"

/* For terrain. */
uint32_t st_season_turf_dye(StTick tick);
/* For a plant; in autumn its cell picks the colour. Under snow, even an evergreen pales. */
uint32_t st_season_leaf_dye(StTick tick, StCell cell, bool evergreen, bool snowed_on);

/* A premultiplied pixel, as `dyed` in shaders/common.glsl has it. */
uint32_t st_dye_pixel(uint32_t pixel, uint32_t dye);
