#include "sim/shortages.h"
#include "support/support.h"
#include "world/lookup.h"

static StWorld *corridor_with_wood(void)
{
    StWorld *world = st_test_world_new("@.........\n"
                                       "..........\n");
    st_test_do(world, "{'do':'place','what':'wood','count':30,'at':[1,0]}");
    return world;
}

static void test_goes_to_the_best_priority_that_accepts_it(void)
{
    g_autoptr(StWorld) world = corridor_with_wood();
    st_test_do(world, "{'do':'zone','kind':'stockpile','at':[2,0],'priority':'low'}");
    st_test_do(
        world,
        "{'do':'zone','kind':'stockpile','at':[3,0],'priority':'critical','accepts':['meal']}");
    st_test_do(world, "{'do':'place','what':'crate','at':[9,0]}");
    st_test_run_until(world, "stock('wood') == 30", 300);
    g_assert_cmpint(st_test_ask(world, "items_at(9,0,'wood')"), ==, 30);
}

static void test_flows_upwards_and_never_between_equals(void)
{
    g_autoptr(StWorld) world = corridor_with_wood();
    st_test_do(world, "{'do':'zone','name':'Old','kind':'stockpile','at':[1,0]}");
    st_test_do(world, "{'do':'zone','name':'New','kind':'stockpile','at':[5,0]}");
    st_test_run(world, 2000);
    g_assert_cmpint(world->globals.jobs_done, ==, 0);
    st_test_do(world, "{'do':'set','target':'New','field':'priority','value':'preferred'}");
    st_test_run(world, 2000);
    g_assert_cmpint(st_test_ask(world, "items_at(5,0,'wood')"), ==, 30);
    g_assert_cmpint(world->globals.jobs_done, ==, 1);
}

static void test_tops_up_a_stack_before_opening_another(void)
{
    g_autoptr(StWorld) world = corridor_with_wood();
    st_test_do(world, "{'do':'zone','kind':'stockpile','rect':[4,0,6,1]}");
    st_test_do(world, "{'do':'place','what':'wood','count':60,'at':[9,0]}");
    st_test_run_until(world, "stock('wood') == 90", 400);
    g_assert_cmpint(st_test_ask(world, "items_at(9,0,'wood')"), ==, 75);
}

static void test_forbidden_items_stay_until_allowed(void)
{
    g_autoptr(StWorld) world = corridor_with_wood();
    st_test_do(world, "{'do':'zone','kind':'stockpile','at':[5,0]}");
    st_test_run(world, 5);
    st_test_do(world, "{'do':'forbid','at':[1,0]}");
    st_test_run(world, 500);
    g_assert_cmpint(st_test_ask(world, "items_at(1,0,'wood')"), ==, 30);
    st_test_do(world, "{'do':'forbid','at':[1,0],'forbidden':false}");
    st_test_run_until(world, "stock('wood') == 30", 100);
}

static void test_two_haulers_never_share_the_last_cell(void)
{
    g_autoptr(StWorld) world = corridor_with_wood();
    st_test_do(world, "{'do':'place','what':'colonist','at':[0,1]}");
    st_test_do(world, "{'do':'place','what':'cloth','at':[1,1]}");
    st_test_do(world, "{'do':'zone','kind':'stockpile','at':[9,0]}");
    st_test_run(world, 500);
    g_assert_cmpint(world->globals.jobs_done, ==, 1);
    g_assert_true(
        st_test_ask(world, "(items_at(1,0,'wood') == 30) != (items_at(1,1,'cloth') == 1)"));
}

static void test_the_load_is_dropped_when_its_zone_goes(void)
{
    g_autoptr(StWorld) world = corridor_with_wood();
    st_test_do(world, "{'do':'zone','kind':'stockpile','at':[9,0]}");
    st_test_run_until(world, "pawn_x('Ada') == 5", 100);
    st_test_do(world, "{'do':'unzone','at':[9,0]}");
    st_test_run(world, 1);
    g_assert_cmpint(st_test_ask(world, "items_at(5,0,'wood')"), ==, 30);
}

static void test_alerts_after_three_passes_and_clears_at_once(void)
{
    g_autoptr(StWorld) world = corridor_with_wood();
    StRow wood = st_defs_find(world->defs, ST_REGISTRY_ITEMS, "wood");
    st_test_run(world, 15 * ST_TICKS_PER_SECOND - 1);
    g_assert_false(st_shortage_alerted(world, wood));
    st_test_run(world, 1);
    g_assert_true(st_shortage_alerted(world, wood));
    st_test_do(world, "{'do':'zone','kind':'stockpile','at':[5,0]}");
    g_assert_false(st_shortage_alerted(world, wood));
    st_test_run_until(world, "stock('wood') == 30", 100);
}

static void test_holds_its_load_five_seconds_at_a_blocked_crate(void)
{
    g_autoptr(StWorld) world = corridor_with_wood();
    st_test_do(world, "{'do':'place','what':'crate','at':[9,0]}");
    st_test_run_until(world, "pawn_x('Ada') == 3", 100);
    st_test_do(world, "{'do':'paint','layer':'wall','with':'rock','cells':[[8,0],[9,1]]}");
    StTick stopped = st_test_run_until(world, "pawn_x('Ada') == 7", 100);
    StTick dropped = st_test_run_until(world, "items_at(7,0,'wood') == 30", 200);
    g_assert_cmpint(dropped - stopped, ==, 5 * ST_TICKS_PER_SECOND);
}

static void test_a_crate_holds_four_stacks(void)
{
    g_autoptr(StWorld) world = corridor_with_wood();
    st_test_do(world, "{'do':'place','what':'wood','count':75,'rect':[0,1,5,1]}");
    st_test_do(world, "{'do':'place','what':'crate','at':[9,0]}");
    st_test_run(world, 3000);
    g_assert_cmpint(st_test_ask(world, "stock('wood')"), ==, 4 * 75);
    g_assert_cmpint(st_test_ask(world, "total('wood')"), ==, 30 + 5 * 75);
}

static void test_emptying_a_crate_leaves_its_stacks_loose_beside_it(void)
{
    g_autoptr(StWorld) world = st_test_world_new(".C.\n");
    st_test_do(world, "{'do':'place','what':'wood','count':100,'at':[1,0]}");
    st_test_do(world, "{'do':'empty','at':[1,0]}");
    g_assert_cmpint(st_test_ask(world, "items_at(0,0,'wood') + items_at(2,0,'wood')"), ==, 100);
    g_assert_cmpint(st_test_ask(world, "stock('wood')"), ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/hauling/goes-to-the-best-priority-that-accepts-it",
                    test_goes_to_the_best_priority_that_accepts_it);
    g_test_add_func("/hauling/flows-upwards-and-never-between-equals",
                    test_flows_upwards_and_never_between_equals);
    g_test_add_func("/hauling/tops-up-a-stack-before-opening-another",
                    test_tops_up_a_stack_before_opening_another);
    g_test_add_func("/hauling/forbidden-items-stay-until-allowed",
                    test_forbidden_items_stay_until_allowed);
    g_test_add_func("/hauling/two-haulers-never-share-the-last-cell",
                    test_two_haulers_never_share_the_last_cell);
    g_test_add_func("/hauling/the-load-is-dropped-when-its-zone-goes",
                    test_the_load_is_dropped_when_its_zone_goes);
    g_test_add_func("/hauling/alerts-after-three-passes-and-clears-at-once",
                    test_alerts_after_three_passes_and_clears_at_once);
    g_test_add_func("/hauling/holds-its-load-five-seconds-at-a-blocked-crate",
                    test_holds_its_load_five_seconds_at_a_blocked_crate);
    g_test_add_func("/hauling/a-crate-holds-four-stacks", test_a_crate_holds_four_stacks);
    g_test_add_func("/hauling/emptying-a-crate-leaves-its-stacks-loose-beside-it",
                    test_emptying_a_crate_leaves_its_stacks_loose_beside_it);
    return g_test_run();
}
