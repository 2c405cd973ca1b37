#include "sim/ai/reach.h"

#include "world/lookup.h"

static void offer(StStands *stands, const StWorld *world, StCell from, StCell cell,
                  const StArea *barred)
{
    if (st_world_connected(world, from, cell) &&
        (barred == NULL || !st_area_contains(barred, cell)))
        stands->cells[stands->count++] = cell;
}

StStands st_stands(const StWorld *world, StCell from, StRect target, StReach reach,
                   const StArea *barred)
{
    StStands stands;
    stands.count = 0;
    StCell corner = {target.x, target.y};
    if (reach == ST_REACH_ON && st_world_walkable(world, corner)) {
        offer(&stands, world, from, corner, barred);
        return stands;
    }
    StRect ring = st_rect_grow(target, 1);
    ST_RECT_FOREACH (cell, ring) {
        bool in_line_across = cell.x >= target.x && cell.x < target.x + target.width;
        bool in_line_down = cell.y >= target.y && cell.y < target.y + target.height;
        if (in_line_across != in_line_down || (reach == ST_REACH_AROUND && !in_line_across))
            offer(&stands, world, from, cell, barred);
    }
    return stands;
}

bool st_stands_include(const StStands *stands, StCell cell)
{
    for (uint32_t i = 0; i < stands->count; i++)
        if (st_cell_equal(stands->cells[i], cell))
            return true;
    return false;
}

bool st_can_reach(const StWorld *world, StCell from, StRect target, StReach reach)
{
    return st_stands(world, from, target, reach, NULL).count > 0;
}

bool st_can_reach_cell(const StWorld *world, StCell from, StCell cell)
{
    return st_can_reach(world, from, st_cell_rect(cell), ST_REACH_ON);
}
