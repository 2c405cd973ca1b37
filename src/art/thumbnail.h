/* A whole map in a few pixels, at a cost that follows the pixels alone. */
#pragma once

#include "world/world.h"

/* Fills `pixels`, row by row, with 0xffRRGGBB. It shows terrain, floors, walls, things and snow. */
void st_thumbnail_draw(const StWorld *world, int32_t width, int32_t height, uint32_t *pixels);
