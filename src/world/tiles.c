#include "world/tiles.h"

#include "base/bounds.h"
#include "world/indexes.h"
#include "world/marks.h"

enum {
    /* Looking at a mark costs about as much as looking for one on this many cells. */
    CELLS_A_MARK = 16,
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
    StRow line[ST_MAX_MAP_SIDE] = {0};
    for (int32_t x = 0; x < world->globals.width; x++)
        line[x] = row;
    g_autoptr(GArray) patches = g_array_sized_new(FALSE, FALSE, sizeof(StPatch), area->runs->len);
    for (guint i = 0; i < area->runs->len; i++) {
        StRect run = g_array_index(area->runs, StRect, i);
        StPatch patch = {st_world_offset(world, (StCell){run.x, run.y}), (size_t)run.width, line};
        g_array_append_val(patches, patch);
    }
    st_indexes_begin_batch(world);
    st_indexes_patch_tiles(world, (int)layer, patches);
    st_indexes_end_batch(world);

    if (st_area_size(area) > world->entities.pools[ST_POOL_MARKS].count * (size_t)CELLS_A_MARK) {
        st_world_prune_all_marks(world);
        return;
    }
    for (guint i = 0; i < area->runs->len; i++)
        st_world_prune_marks(world, g_array_index(area->runs, StRect, i));
}

void st_world_tiles_replaced(StWorld *world)
{
    st_indexes_rebuild(world);
    st_world_prune_all_marks(world);
}
