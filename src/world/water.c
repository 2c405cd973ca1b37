#include "world/water.h"

#include "world/indexes.h"

bool st_world_is_water(const StWorld *world, StCell cell)
{
    return st_world_contains(world, cell) &&
           st_defs_terrain(world->defs, st_world_tile(world, ST_LAYER_TERRAIN, cell))->water &&
           st_world_tile(world, ST_LAYER_FLOOR, cell) == 0 &&
           st_world_tile(world, ST_LAYER_WALL, cell) == 0;
}

static bool is_shore(const StWorld *world, StCell cell)
{
    if (!st_world_is_water(world, cell))
        return false;
    for (int direction = 0; direction < ST_DIRECTION_COUNT; direction += 2) {
        StCell beside = st_cell_step(cell, direction);
        if (st_world_contains(world, beside) && !st_world_is_water(world, beside))
            return true;
    }
    return false;
}

/* Most worlds never ask, so they are found on demand. */
const StCellSet *st_world_shores(const StWorld *world)
{
    StIndexes *indexes = world->indexes;
    if (indexes->shores_known)
        return indexes->shores;
    g_clear_pointer(&indexes->shores, st_cell_set_free);
    ST_RECT_FOREACH (cell, st_world_bounds(world))
        if (is_shore(world, cell))
            st_cell_set_put(&indexes->shores, st_world_bounds(world), cell, true);
    indexes->shores_known = true;
    return indexes->shores;
}
