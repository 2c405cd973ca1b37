/* Where dirt comes from, and cleaning. */
#include "sim/lab.h"

/* Its floor runs from 4,1 to 13,1. */
static StWorld *hall(void)
{
    StWorld *world = lab_new("...############\n"
                             "@..+..........#\n"
                             "...############\n");
    lab_do(world, "'do':'paint','layer':'floor','with':'wood_floor','rect':[4,1,10,1]");
    lab_tune(world, "scuff_chance", "0");
    lab_set(world, "Ada", "work.cleaning", "'off'");
    return world;
}

static int32_t all_dirt(const StWorld *world)
{
    int32_t sum = 0;
    ST_RECT_FOREACH (cell, st_world_bounds(world))
        sum += st_world_amount(world, ST_AMOUNT_DIRT, cell);
    return sum;
}

static void walk_to(StWorld *world, int x)
{
    lab_do(world, "'do':'order','pawn':'Ada','job':'go','at':[%d,1]", x);
    st_test_run(world, 200);
    assert_equals(world, "pawn_x('Ada')", x);
}

static void test_mud_is_tracked_in_from_outdoors(void)
{
    g_autoptr(StWorld) world = hall();
    lab_tune(world, "mud_steps", "3");
    lab_tune(world, "mud_dirt", "5");
    walk_to(world, 13);
    g_assert_cmpint(all_dirt(world), ==, 3 * 5);
    assert_holds(world, "dirt_at(4,1) == 5 and dirt_at(7,1) == 0");
    walk_to(world, 4);
    g_assert_cmpint(all_dirt(world), ==, 3 * 5);
}

static void test_clean_feet_scuff_a_floor_now_and_then(void)
{
    g_autoptr(StWorld) world = hall();
    lab_tune(world, "scuff_chance", "0.25");
    lab_set(world, "Ada", "at", "[4,1]");
    for (int trip = 0; trip < 100; trip++)
        walk_to(world, trip % 2 == 0 ? 13 : 4);
    assert_chance(all_dirt(world), 100 * 9, 25);
}

static void test_it_never_goes_by_itself(void)
{
    g_autoptr(StWorld) world = hall();
    lab_do(world, "'do':'paint','layer':'dirt','with':80,'at':[8,1]");
    st_test_run(world, 5 * DAY);
    assert_equals(world, "dirt_at(8,1)", 80);
}

static void test_cleaning_is_timed_by_labour_and_leaves_nothing(void)
{
    g_autoptr(StWorld) world = hall();
    lab_tune(world, "clean_ticks", "300");
    lab_set(world, "Ada", "at", "[8,1]");
    lab_set(world, "Ada", "work.cleaning", "3");
    lab_set(world, "Ada", "skills.labour", "8");
    lab_do(world, "'do':'paint','layer':'dirt','with':100,'at':[8,1]");
    lab_do(world, "'do':'paint','layer':'blood','with':40,'at':[8,1]");
    /* At a speed of 0.7 + 8 × 0.1. */
    g_assert_cmpint(st_test_run_until(world, "dirt_at(8,1) < 100", 500), ==, 1 + 200);
    assert_equals(world, "dirt_at(8,1)", 0);
    g_assert_cmpint(st_world_amount(world, ST_AMOUNT_BLOOD, (StCell){8, 1}), ==, 0);
}

static void test_indoors_is_cleaned_first(void)
{
    g_autoptr(StWorld) world = hall();
    lab_set(world, "Ada", "work.cleaning", "3");
    lab_do(world, "'do':'paint','layer':'floor','with':'wood_floor','at':[2,0]");
    lab_do(world, "'do':'paint','layer':'dirt','with':50,'cells':[[2,0],[12,1]]");
    st_test_run_until(world, "dirt_at(12,1) == 0", 500);
    assert_equals(world, "dirt_at(2,0)", 50);
    st_test_run_until(world, "dirt_at(2,0) == 0", 500);
}

static void test_a_wound_spills_blood(void)
{
    g_autoptr(StWorld) world = hall();
    lab_tune(world, "blood_dirt", "25");
    lab_tune(world, "mud_dirt", "0");
    lab_define(world, "creatures", "'id':'biter','mind':'animal','hostile':true,'base_damage':6");
    lab_set(world, "Ada", "at", "[8,1]");
    lab_place(world, "biter", 9, 1);
    st_test_run_until(world, "hp('Ada') < 100", 500);
    StCell cell = st_test_pawn(world, "Ada")->entity.cell;
    g_assert_cmpint(st_world_amount(world, ST_AMOUNT_BLOOD, cell), ==, 25);
    g_assert_cmpint(st_world_amount(world, ST_AMOUNT_DIRT, cell), ==, 25);
}

static void test_food_eaten_without_a_table_is_spilled(void)
{
    g_autoptr(StWorld) world = hall();
    lab_tune(world, "spill_dirt", "6");
    lab_set(world, "Ada", "at", "[8,1]");
    lab_place(world, "meal", 8, 1);
    lab_set(world, "Ada", "needs.hunger", "20");
    st_test_run_until(world, "total('meal') == 0", 500);
    g_assert_cmpint(all_dirt(world), ==, 6);
}

static void test_a_rotting_corpse_fouls_the_floor(void)
{
    g_autoptr(StWorld) world = hall();
    lab_tune(world, "corpse_dirt_per_hour", "3");
    lab_set(world, "Ada", "at", "[8,1]");
    lab_kill_colonist(world);
    st_test_run(world, 37 * HOUR);
    int64_t before = st_test_ask(world, "dirt_at(8,1)");
    st_test_run(world, 5 * HOUR);
    assert_equals(world, "dirt_at(8,1)", before + 5 * 3);
    assert_equals(world, "dirt_at(13,1)", 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/dirt/mud-is-tracked-in-from-outdoors", test_mud_is_tracked_in_from_outdoors);
    g_test_add_func("/dirt/clean-feet-scuff-a-floor-now-and-then",
                    test_clean_feet_scuff_a_floor_now_and_then);
    g_test_add_func("/dirt/it-never-goes-by-itself", test_it_never_goes_by_itself);
    g_test_add_func("/dirt/cleaning-is-timed-by-labour-and-leaves-nothing",
                    test_cleaning_is_timed_by_labour_and_leaves_nothing);
    g_test_add_func("/dirt/indoors-is-cleaned-first", test_indoors_is_cleaned_first);
    g_test_add_func("/dirt/a-wound-spills-blood", test_a_wound_spills_blood);
    g_test_add_func("/dirt/food-eaten-without-a-table-is-spilled",
                    test_food_eaten_without_a_table_is_spilled);
    g_test_add_func("/dirt/a-rotting-corpse-fouls-the-floor",
                    test_a_rotting_corpse_fouls_the_floor);
    return g_test_run();
}
