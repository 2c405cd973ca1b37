#include "world/runs.h"

#include "world/indexes.h"
#include "world/lookup.h"
#include "world/shelter.h"

static size_t start_of(const StWorld *world, StRect run)
{
    return st_world_offset(world, (StCell){run.x, run.y});
}

void st_world_things_along(const StWorld *world, StRect run, StRow *rows)
{
    memcpy(rows, world->indexes->thing_rows + start_of(world, run),
           (size_t)run.width * sizeof *rows);
}

void st_world_roofs_along(const StWorld *world, StRect run, StRow *flags)
{
    const uint32_t *rooms = world->indexes->rooms.labels + start_of(world, run);
    const StRow *painted = world->tiles[ST_LAYER_ROOF] + start_of(world, run);
    bool needs_support = world->defs->tuning.support_loss_permille > 0;
    bool automatic = false;
    for (int32_t i = 0; i < run.width; i++) {
        if (i == 0 || rooms[i] != rooms[i - 1])
            automatic = st_world_room_at(world, (StCell){run.x + i, run.y}).roofed;
        flags[i] = painted[i] != 0 ||
                   (automatic &&
                    (!needs_support || st_world_can_bear_roof(world, (StCell){run.x + i, run.y})));
    }
}

bool st_world_zoned_along(const StWorld *world, StRect run)
{
    const StId *ids = world->indexes->occupants[ST_PLANE_ZONES] + start_of(world, run);
    uint32_t any = 0;
    for (int32_t i = 0; i < run.width; i++)
        any |= ids[i].bits;
    return any != 0;
}
