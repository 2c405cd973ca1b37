#include "support/monkey.h"
#include "support/support.h"
#include "world/cell_set.h"
#include "world/lookup.h"
#include "world/state.h"
#include "world/tiles.h"
#include "world/verify.h"

static void test_nearest_gives_every_cell_in_order(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(1);
    for (int round = 0; round < 50; round++) {
        StRect map = {0, 0, g_rand_int_range(rand, 1, 300), g_rand_int_range(rand, 1, 40)};
        g_autofree bool *members = g_new0(bool, (size_t)map.width *(size_t)map.height);
        StCellSet *set = NULL;
        int count = 0;
        for (int i = 0; i < 400; i++) {
            StCell cell = st_test_random_cell(rand, map);
            bool member = g_rand_int_range(rand, 0, 3) > 0;
            count += member - members[cell.y * map.width + cell.x];
            members[cell.y * map.width + cell.x] = member;
            st_cell_set_put(&set, map, cell, member);
        }
        g_auto(StNearest) nearest = st_nearest(set, st_test_random_cell(rand, map));
        int64_t last = -1;
        for (StCell cell; st_nearest_next(&nearest, &cell); count--) {
            int32_t offset = cell.y * map.width + cell.x;
            int64_t order = (int64_t)st_cell_distance(nearest.origin, cell) << 32 | offset;
            g_assert_true(members[offset]);
            g_assert_cmpint(order, >, last);
            last = order;
        }
        g_assert_cmpint(count, ==, 0);
        st_cell_set_free(set);
    }
}

static void test_regions_and_rooms_follow_single_changes(void)
{
    g_autoptr(StDefs) defs = st_test_defs();
    g_autoptr(StWorld) world = st_world_new(defs, 14, 11, 1);
    g_autoptr(GRand) rand = g_rand_new_with_seed(2);
    for (int i = 0; i < 3000; i++) {
        StLayer layer = i % 7 == 0 ? ST_LAYER_NO_ROOF : ST_LAYER_WALL;
        StCell cell = st_test_random_cell(rand, st_world_bounds(world));
        st_world_set_tile(world, layer, cell, g_rand_int_range(rand, 0, 100) < 42);
        g_autoptr(GError) error = NULL;
        st_world_verify(world, &error);
        g_assert_no_error(error);
    }
}

static void test_a_door_bounds_a_room_and_a_diagonal_gap_keeps_it(void)
{
    g_autoptr(StWorld) world = st_test_world_new(".##.\n"
                                                 "#..#\n"
                                                 ".+#.\n"
                                                 "....\n");
    g_assert_cmpint(st_world_room_at(world, (StCell){1, 1}).cells, ==, 2);
    g_assert_true(st_world_connected(world, (StCell){2, 1}, (StCell){0, 3}));
    g_assert_false(st_world_connected(world, (StCell){2, 1}, (StCell){3, 0}));
    g_assert_true(st_test_ask(world, "roofed(1,1) and roofed(2,1)"));

    st_test_do(world, "{'do':'paint','layer':'roof','with':true,'at':[2,1]}");
    st_test_do(world, "{'do':'remove','at':[1,2]}");
    g_assert_true(st_test_ask(world, "not roofed(1,1) and roofed(2,1) and rooms == 0"));
}

static void test_roofs_stop_at_64_cells_and_at_a_no_roof_cell(void)
{
    g_autoptr(StDefs) defs = st_test_defs();
    g_autoptr(StWorld) world = st_world_new(defs, 14, 14, 1);
    st_test_do(world, "{'do':'paint','layer':'wall','with':'rock','rect':[0,0,14,14]}");
    st_test_do(world, "{'do':'paint','layer':'wall','with':null,'rect':[1,1,8,8]}");
    g_assert_true(st_world_roofed(world, (StCell){1, 1}));
    st_test_do(world, "{'do':'paint','layer':'no_roof','with':true,'at':[8,8]}");
    g_assert_false(st_world_roofed(world, (StCell){1, 1}));
    st_test_do(world, "{'do':'paint','layer':'no_roof','with':null,'at':[8,8]}");
    st_test_do(world, "{'do':'paint','layer':'wall','with':null,'at':[9,8]}");
    g_assert_true(st_world_room_at(world, (StCell){1, 1}).too_large);
    st_test_do(world,
               "{'do':'define','registry':'tuning','row':{'id':'max_roofed_cells','value':65}}");
    g_assert_true(st_world_roofed(world, (StCell){1, 1}));
}

static void test_verify_sees_a_change_behind_the_indexes(void)
{
    g_autoptr(StWorld) world = st_test_world_new("@..\n");
    world->tiles[ST_LAYER_WALL][1] = 1;
    g_autoptr(GError) error = NULL;
    g_assert_false(st_world_verify(world, &error));
    st_assert_says(error, "differs from a fresh one");
}

static void test_the_hash_ignores_the_order_of_edits(void)
{
    g_autoptr(StWorld) one = st_test_world_new("T.C\n");
    g_autoptr(StWorld) other = st_test_world_new(".TC\n");
    g_assert_cmphex(st_world_hash(one), !=, st_world_hash(other));
    st_test_do(other, "{'do':'place','what':'tree','at':[0,0]}");
    st_test_do(other, "{'do':'remove','at':[1,0]}");
    g_assert_cmphex(st_world_hash(one), ==, st_world_hash(other));
}

static void test_zones_over_a_whole_map_keep_them_true(void)
{
    static const char *const zones[] = {"'stockpile'", "'stockpile','accepts':['corpse']",
                                        "'growing'", "'sleeping'"};
    for (guint32 seed = 0; seed < G_N_ELEMENTS(zones); seed++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed(seed);
        g_autoptr(StScenario) scenario = st_monkey_scenario(rand);
        StWorld *world = scenario->start;
        StRect map = st_world_bounds(world);
        g_autofree char *unzone =
            g_strdup_printf("{'do':'unzone','rect':[0,0,%d,%d]}", map.width, map.height);
        g_autofree char *zone = g_strdup_printf("{'do':'zone','kind':%s,'rect':[1,0,%d,%d]}",
                                                zones[seed], map.width - 1, map.height);
        const char *steps[] = {unzone, zone, "{'do':'unzone','rect':[3,3,9,9]}", unzone};
        for (size_t i = 0; i < G_N_ELEMENTS(steps); i++) {
            g_autoptr(GError) error = NULL;
            st_test_do(world, steps[i]);
            st_world_verify(world, &error);
            g_assert_no_error(error);
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/indexes/nearest-gives-every-cell-in-order",
                    test_nearest_gives_every_cell_in_order);
    g_test_add_func("/indexes/regions-and-rooms-follow-single-changes",
                    test_regions_and_rooms_follow_single_changes);
    g_test_add_func("/indexes/a-door-bounds-a-room-and-a-diagonal-gap-keeps-it",
                    test_a_door_bounds_a_room_and_a_diagonal_gap_keeps_it);
    g_test_add_func("/indexes/roofs-stop-at-64-cells-and-at-a-no-roof-cell",
                    test_roofs_stop_at_64_cells_and_at_a_no_roof_cell);
    g_test_add_func("/indexes/verify-sees-a-change-behind-the-indexes",
                    test_verify_sees_a_change_behind_the_indexes);
    g_test_add_func("/indexes/the-hash-ignores-the-order-of-edits",
                    test_the_hash_ignores_the_order_of_edits);
    g_test_add_func("/indexes/zones-over-a-whole-map-keep-them-true",
                    test_zones_over_a_whole_map_keep_them_true);
    return g_test_run();
}
