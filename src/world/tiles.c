#include "world/tiles.h"

#include "world/indexes.h"
#include "world/marks.h"

/* Past this share of the map, rebuilding the indexes is quicker than keeping them up. */
enum {
    BULK_SHARE = 32,
};

void st_world_set_tile(StWorld *world, StLayer layer, StCell cell, StRow row)
{
    StRow *tile = &world->tiles[layer][st_world_offset(world, cell)];
    if (*tile == row)
        return;
    st_indexes_put_tiles(world, cell, false);
    *tile = row;
    st_indexes_put_tiles(world, cell, true);
    st_world_prune_marks(world, st_cell_rect(cell));
}

void st_world_paint(StWorld *world, StLayer layer, const StArea *area, StRow row)
{
    if (st_area_size(area) <= st_world_cell_count(world) / BULK_SHARE) {
        ST_AREA_FOREACH (cell, area)
            st_world_set_tile(world, layer, cell, row);
        return;
    }
    ST_AREA_FOREACH (cell, area)
        world->tiles[layer][st_world_offset(world, cell)] = row;
    st_world_tiles_replaced(world);
}

void st_world_tiles_replaced(StWorld *world)
{
    st_indexes_rebuild(world);
    st_world_prune_all_marks(world);
}
