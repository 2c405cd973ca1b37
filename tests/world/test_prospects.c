/* Whatever has been written off, a search must give every cell that is in reach now. */
#include "sim/ai/reach.h"
#include "support/support.h"
#include "world/candidates.h"
#include "world/entities.h"
#include "world/lookup.h"
#include "world/prospects.h"
#include "world/tiles.h"

enum {
    SIDE = 24,
};

static StCell any_cell(GRand *rand)
{
    int32_t x = g_rand_int_range(rand, 0, SIDE);
    return (StCell){x, g_rand_int_range(rand, 0, SIDE)};
}

static void put_rock(StWorld *world, StCell cell, bool rock)
{
    StRow row = rock ? st_defs_find(world->defs, ST_REGISTRY_WALLS, "rock") : 0;
    st_world_set_tile(world, ST_LAYER_WALL, cell, row);
    if (rock && st_world_mark_at(world, ST_MARK_SLOT_ABOVE, cell) == NULL)
        st_world_add_mark(world, ST_MARK_MINE, (StRowRef){0}, cell, ST_FACING_SOUTH);
}

/* How many it left out. */
static int assert_nothing_in_reach_is_missed(const StWorld *world, StCell walker)
{
    const StCellSet *sites = st_world_sites(world, ST_SITES_MINING);
    g_auto(StNearest) all = st_nearest(sites, walker);
    g_auto(StProspects) prospects = st_prospects(world, walker, walker, false);
    st_prospects_include(&prospects, sites);
    int left_out = 0;
    StCell given;
    for (StCell cell; st_nearest_next(&all, &cell);) {
        if (!st_can_reach(world, walker, st_cell_rect(cell), ST_REACH_AROUND)) {
            left_out++;
            continue;
        }
        do
            g_assert_true(st_prospects_next(&prospects, &given));
        while (!st_can_reach(world, walker, st_cell_rect(given), ST_REACH_AROUND));
        g_assert_true(st_cell_equal(given, cell));
    }
    while (st_prospects_next(&prospects, &given))
        g_assert_false(st_can_reach(world, walker, st_cell_rect(given), ST_REACH_AROUND));
    return left_out;
}

static void test_misses_nothing_as_walls_come_and_go(void)
{
    int left_out = 0;
    for (guint32 seed = 0; seed < 8; seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        g_autoptr(StDefs) defs = st_test_defs();
        g_autoptr(StWorld) world = st_world_new(defs, SIDE, SIDE, seed);
        ST_RECT_FOREACH (cell, st_world_bounds(world))
            put_rock(world, cell, cell.x > 2 && g_rand_int_range(rand, 0, 10) < 8);
        for (int step = 0; step < 300; step++) {
            put_rock(world, any_cell(rand), g_rand_int_range(rand, 0, 3) == 0);
            StCell walker = step % 3 == 0 ? any_cell(rand) : (StCell){0, 0};
            if (st_world_walkable(world, walker))
                left_out += assert_nothing_in_reach_is_missed(world, walker);
        }
    }
    g_assert_cmpint(left_out, >, 10000);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/prospects/misses-nothing-as-walls-come-and-go",
                    test_misses_nothing_as_walls_come_and_go);
    return g_test_run();
}
