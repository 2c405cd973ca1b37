#include "sim/machines/workings.h"

#include "world/candidates.h"
#include "world/lookup.h"
#include "world/water.h"

static StRect row_ahead(StRect rect, StFacing facing, int32_t depth)
{
    const StRect rows[] = {
        [ST_FACING_SOUTH] = {rect.x, rect.y + rect.height + depth, rect.width, 1},
        [ST_FACING_WEST] = {rect.x - 1 - depth, rect.y, 1, rect.height},
        [ST_FACING_NORTH] = {rect.x, rect.y - 1 - depth, rect.width, 1},
        [ST_FACING_EAST] = {rect.x + rect.width + depth, rect.y, 1, rect.height},
    };
    return rows[facing];
}

StRect st_miner_strip(const StWorld *world, const StThing *miner)
{
    StRect rect = st_thing_rect(world, miner);
    StRect strip = {0};
    for (int32_t depth = 0; depth < world->defs->tuning.dig_tiles; depth++) {
        StRect row = row_ahead(rect, miner->facing, depth);
        ST_RECT_FOREACH (cell, row) {
            if (!st_world_contains(world, cell))
                return strip;
            StRow wall = st_world_tile(world, ST_LAYER_WALL, cell);
            if (wall != 0 && st_defs_wall(world->defs, wall)->yield.work_ticks == 0)
                return strip;
        }
        strip = st_rect_union(strip, row);
    }
    return strip;
}

StCell st_miner_face(const StWorld *world, const StThing *miner)
{
    StRect rect = st_thing_rect(world, miner);
    for (int32_t depth = 0; depth < world->defs->tuning.dig_tiles; depth++) {
        StRect row =
            st_rect_intersect(row_ahead(rect, miner->facing, depth), st_world_bounds(world));
        ST_RECT_FOREACH (cell, row) {
            StRow wall = st_world_tile(world, ST_LAYER_WALL, cell);
            if (wall != 0)
                return st_defs_wall(world->defs, wall)->yield.work_ticks > 0 ? cell : ST_NO_CELL;
        }
    }
    return ST_NO_CELL;
}

/* Under it, or sharing a side. */
static bool touches(const StWorld *world, const StThing *pump, StCell cell)
{
    StRect rect = st_thing_rect(world, pump);
    return st_rect_contains((StRect){rect.x - 1, rect.y, rect.width + 2, rect.height}, cell) ||
           st_rect_contains((StRect){rect.x, rect.y - 1, rect.width, rect.height + 2}, cell);
}

/* StCell */
static GArray *water_against(const StWorld *world, const StThing *pump)
{
    GArray *cells = g_array_new(FALSE, FALSE, sizeof(StCell));
    StRect around = st_rect_grow(st_thing_rect(world, pump), 1);
    ST_RECT_FOREACH (cell, around)
        if (touches(world, pump, cell) && st_world_is_water(world, cell))
            g_array_append_val(cells, cell);
    return cells;
}

bool st_pump_touches_water(const StWorld *world, const StThing *pump)
{
    g_autoptr(GArray) cells = water_against(world, pump);
    return cells->len > 0;
}

static bool pocket_reaches(const StWorld *world, const StThing *pump, const GPtrArray *rivals)
{
    g_autoptr(GArray) cells = water_against(world, pump);
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    for (guint next = 0; next < cells->len && next < (guint)world->defs->tuning.pocket_cells;
         next++) {
        StCell cell = g_array_index(cells, StCell, next);
        for (guint i = 0; i < rivals->len; i++)
            if (touches(world, rivals->pdata[i], cell))
                return true;
        for (int direction = 0; direction < ST_DIRECTION_COUNT; direction += 2) {
            StCell beside = st_cell_step(cell, direction);
            if (st_world_is_water(world, beside) &&
                g_hash_table_add(seen, GSIZE_TO_POINTER(st_world_offset(world, beside) + 1)))
                g_array_append_val(cells, beside);
        }
    }
    return false;
}

void st_pump_claim_water(StWorld *world, StThing *pump)
{
    /* Only an edit can give two pumps one claim, by copying one or joining their waters. */
    bool *has_water = &pump->machine.has_water;
    if (*has_water && world->globals.settled)
        return;
    g_autoptr(GPtrArray) rivals = st_world_things_among(world, ST_SITES_MACHINES);
    for (guint i = rivals->len; i > 0; i--) {
        const StThing *other = rivals->pdata[i - 1];
        if (!other->machine.has_water || (*has_water && other->entity.key >= pump->entity.key))
            g_ptr_array_remove_index_fast(rivals, i - 1);
    }
    *has_water = st_pump_touches_water(world, pump) &&
                 (rivals->len == 0 || !pocket_reaches(world, pump, rivals));
}
