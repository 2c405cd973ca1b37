#include "sim/work/roofing.h"

#include "world/lookup.h"

StCell st_roofing_find_too_large(const StWorld *world, StRect rect)
{
    StRect around = st_rect_intersect(st_rect_grow(rect, 1), st_world_bounds(world));
    ST_RECT_FOREACH (cell, around)
        if (st_world_room_at(world, cell).too_large)
            return cell;
    return ST_NO_CELL;
}

void st_roofing_report(StSim *sim, StRect rect, StCell before)
{
    StCell after = st_roofing_find_too_large(sim->world, rect);
    if (st_cell_equal(before, ST_NO_CELL) && !st_cell_equal(after, ST_NO_CELL))
        st_sim_notify(sim, (StNotice){.kind = ST_NOTICE_ROOM_TOO_LARGE, .cell = after});
}
