#include "art/thumbnail.h"

#include "art/look.h"
#include "art/season.h"
#include "art/shapes.h"
#include "art/stains.h"
#include "world/lookup.h"

/* Each channel halfway between the two. */
static uint32_t halfway(uint32_t a, uint32_t b)
{
    return (a >> 1 & 0x7f7f7f) + (b >> 1 & 0x7f7f7f);
}

static uint32_t color_at(const StWorld *world, StCell cell, uint32_t dye)
{
    const StDefs *defs = world->defs;
    StRow wall = st_world_tile(world, ST_LAYER_WALL, cell);
    if (wall != 0) {
        const StCue *cue = &st_defs_wall(defs, wall)->def.cue;
        /* Built walls are darker than floors of the same stuff. */
        return st_shapes[cue->shape].rugged ? cue->color : halfway(cue->color, 0x302020);
    }
    const StThing *thing = st_world_thing_at(world, cell);
    StRow floor = st_world_tile(world, ST_LAYER_FLOOR, cell);
    const StCue *cue =
        thing != NULL ? &st_defs_thing(defs, thing->row)->def.cue
        : floor != 0
            ? &st_defs_floor(defs, floor)->def.cue
            : &st_defs_terrain(defs, st_world_tile(world, ST_LAYER_TERRAIN, cell))->def.cue;
    uint32_t color = dye >> 24 != 0 ? st_dye_pixel(0xff000000 | cue->color, dye) : cue->color;
    if (thing == NULL && st_look_snow(world, cell) > 0 && st_shapes[cue->shape].lie != ST_LIE_WATER)
        return halfway(halfway(color, ST_SNOW_COLOR), ST_SNOW_COLOR);
    return color;
}

void st_thumbnail_draw(const StWorld *world, int32_t width, int32_t height, uint32_t *pixels)
{
    uint32_t dye = st_season_turf_dye(world->globals.tick);
    StCell last = ST_NO_CELL;
    for (int32_t y = 0; y < height; y++, pixels += width) {
        int32_t row = (2 * y + 1) * world->globals.height / (2 * height);
        if (y > 0 && row == last.y) {
            memcpy(pixels, pixels - width, (size_t)width * sizeof *pixels);
            continue;
        }
        for (int32_t x = 0; x < width; x++) {
            StCell cell = {(2 * x + 1) * world->globals.width / (2 * width), row};
            pixels[x] =
                x > 0 && cell.x == last.x ? pixels[x - 1] : 0xff000000 | color_at(world, cell, dye);
            last = cell;
        }
    }
}
