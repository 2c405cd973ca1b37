#include "edit/command_type.h"
#include "world/items.h"
#include "world/lookup.h"
#include "world/outwards.h"

static void empty_container(StWorld *world, StCell container)
{
    g_auto(StOutwards) outwards = st_outwards(world, container);
    StCell cell;
    for (StItem *item;
         (item = st_world_item_at(world, container)) != NULL && st_outwards_next(&outwards, &cell);)
        if (!st_cell_equal(cell, container) && st_world_item_at(world, cell) == NULL)
            st_world_put_items(world, item, item->count, cell);
}

static void empty_apply(StWorld *world, const StCall *call)
{
    ST_AREA_FOREACH (cell, call->area) {
        const StThing *thing = st_world_thing_at(world, cell);
        if (thing != NULL && st_defs_thing(world->defs, thing->row)->slots > 0)
            empty_container(world, cell);
    }
}

const StCommandType st_empty_command = {
    .arguments = {.name = "empty"},
    .area = ST_AREA_REQUIRED,
    .apply = empty_apply,
};
