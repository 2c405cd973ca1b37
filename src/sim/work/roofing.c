#include "sim/work/roofing.h"

#include "sim/weather.h"
#include "world/lookup.h"
#include "world/shelter.h"
#include "world/tiles.h"

StCell st_roofing_find_too_large(const StWorld *world, StRect rect)
{
    StRect around = st_rect_intersect(st_rect_grow(rect, 1), st_world_bounds(world));
    ST_RECT_FOREACH (cell, around)
        if (st_world_room_at(world, cell).too_large)
            return cell;
    return ST_NO_CELL;
}

void st_roofing_collapse(StSim *sim, StRect rect)
{
    StWorld *world = sim->world;
    if (world->defs->tuning.support_loss_permille == 0)
        return;
    StCell first = ST_NO_CELL;
    rect = st_rect_intersect(rect, st_world_bounds(world));
    ST_RECT_FOREACH (cell, rect) {
        if (st_world_tile(world, ST_LAYER_ROOF, cell) == 0 || st_world_can_bear_roof(world, cell))
            continue;
        st_world_set_tile(world, ST_LAYER_ROOF, cell, 0);
        first = st_world_contains(world, first) ? first : cell;
    }
    if (st_world_contains(world, first))
        st_sim_notify(sim, (StNotice){.kind = ST_NOTICE_ROOF_COLLAPSED, .cell = first});
}

void st_roofing_report(StSim *sim, StRect rect, StCell before)
{
    st_roofing_collapse(sim, st_rect_grow(rect, ST_MAX_SPAN));
    st_weather_update_fires(sim->world);
    StCell after = st_roofing_find_too_large(sim->world, rect);
    if (st_cell_equal(before, ST_NO_CELL) && !st_cell_equal(after, ST_NO_CELL))
        st_sim_notify(sim, (StNotice){.kind = ST_NOTICE_ROOM_TOO_LARGE, .cell = after});
}
