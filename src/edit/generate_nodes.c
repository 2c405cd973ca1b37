#include "edit/generate_nodes.h"

#include "base/bounds.h"
#include "defs/ids.h"
#include "world/entities.h"
#include "world/lookup.h"
#include "world/water.h"

/* With open ground all round, a solid one can't close a way. */
static bool has_room(const StWorld *world, StRow row, StCell corner)
{
    StRect rect = st_rect_grow(st_footprint(world->defs, row, corner, ST_FACING_SOUTH),
                               st_defs_thing(world->defs, row)->speed_permille == 0);
    ST_RECT_FOREACH (cell, rect)
        if (!st_world_walkable(world, cell) || st_world_is_water(world, cell))
            return false;
    return st_world_check_thing(world, row, corner, ST_FACING_SOUTH, NULL);
}

void st_generate_nodes(StWorld *world, StRect clearing)
{
    const StDefs *defs = world->defs;
    size_t cells = st_world_cell_count(world);
    /* Half of the limit is left for the camp and for play. */
    size_t spare = ST_MAX_ENTITIES / 2;
    ST_ROWS_FOREACH (row, defs, ST_REGISTRY_THINGS) {
        StKey kind = st_hash_text(st_defs_first_id(defs, ST_REGISTRY_THINGS, row));
        size_t tries = cells * (size_t)st_defs_thing(defs, row)->node.abundance / 1000000;
        for (size_t i = 0; i < tries && st_world_check_room(world, spare, 0, NULL); i++) {
            int32_t offset = (int32_t)st_random_below(
                st_random(world->globals.seed, "node", kind, i), (uint32_t)cells);
            StCell cell = {offset % world->globals.width, offset / world->globals.width};
            if (!st_rect_contains(st_rect_grow(clearing, ST_MAX_FOOTPRINT / 2), cell) &&
                has_room(world, row, cell))
                st_world_add_thing(world, row, cell, ST_FACING_SOUTH);
        }
    }
}
