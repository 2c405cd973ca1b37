#include "world/outwards.h"

#include "world/indexes.h"
#include "world/lookup.h"

static void visit(StOutwards *outwards, StCell cell)
{
    const StWorld *world = outwards->world;
    if (!st_world_contains(world, cell))
        return;
    uint32_t *stamp = &world->indexes->visits.stamps[st_world_offset(world, cell)];
    if (*stamp != outwards->stamp)
        g_array_append_val(outwards->queues[!st_world_walkable(world, cell)], cell);
    *stamp = outwards->stamp;
}

StOutwards st_outwards(const StWorld *world, StCell from)
{
    StOutwards outwards = {
        .world = world,
        .stamp = st_visits_begin(&world->indexes->visits, 1),
        .queues = {g_array_new(FALSE, FALSE, sizeof(StCell)),
                   g_array_new(FALSE, FALSE, sizeof(StCell))},
    };
    visit(&outwards, from);
    return outwards;
}

bool st_outwards_next(StOutwards *outwards, StCell *cell)
{
    for (;;) {
        int blocked = outwards->taken[0] == outwards->queues[0]->len;
        if (blocked && outwards->taken[1] == outwards->queues[1]->len)
            return false;
        *cell = g_array_index(outwards->queues[blocked], StCell, outwards->taken[blocked]++);
        for (int direction = 0; direction < ST_DIRECTION_COUNT; direction += 2)
            visit(outwards, st_cell_step(*cell, direction));
        if (!blocked)
            return true;
    }
}

void st_outwards_clear(StOutwards *outwards)
{
    g_clear_pointer(&outwards->queues[0], g_array_unref);
    g_clear_pointer(&outwards->queues[1], g_array_unref);
}
