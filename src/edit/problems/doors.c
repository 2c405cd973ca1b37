#include "edit/problems/doors.h"

#include "world/lookup.h"
#include "world/outwards.h"

#include <glib/gi18n.h>

enum {
    CELLS_TRIED = 4096,
};

static const char *door_id(const StDefs *defs)
{
    ST_ROWS_FOREACH (row, defs, ST_REGISTRY_THINGS)
        if (st_defs_thing(defs, row)->door)
            return st_defs_id(defs, ST_REGISTRY_THINGS, row);
    return NULL;
}

/* Of the walls with other ground behind them, the first with the most. */
static StCell find_doorway(const StWorld *world, StCell inside)
{
    StCell best = ST_NO_CELL;
    int32_t most = 0;
    g_auto(StOutwards) outwards = st_outwards(world, inside);
    StCell cell;
    for (int tried = 0; tried < CELLS_TRIED && st_outwards_next(&outwards, &cell) &&
                        st_world_connected(world, inside, cell);
         tried++) {
        for (int direction = 0; direction < ST_DIRECTION_COUNT; direction += 2) {
            StCell wall = st_cell_step(cell, direction);
            StCell beyond = st_cell_step(wall, direction);
            if (!st_world_walkable(world, beyond) || st_world_connected(world, inside, beyond) ||
                st_world_tile(world, ST_LAYER_WALL, wall) == 0 ||
                st_world_region_at(world, beyond).cells <= most)
                continue;
            best = wall;
            most = st_world_region_at(world, beyond).cells;
        }
    }
    return best;
}

void st_audit_offer_door(const StAudit *audit, StProblem *problem, StCell inside)
{
    const char *door = door_id(audit->world->defs);
    if (problem != NULL && door != NULL)
        st_audit_offer_at(audit, problem, _("Add a Door"), "place",
                          find_doorway(audit->world, inside),
                          st_value_object_of("what", st_value_string(door), NULL));
}
