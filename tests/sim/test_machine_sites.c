/* Where machines may stand, and how many. */
#include "edit/clip.h"
#include "sim/works.h"

static void test_a_footprint_turns_with_its_machine(void)
{
    g_autoptr(StWorld) world = works_new(12, 8);
    lab_place(world, "steam_excavator", 0, 0);
    lab_do(world, "'do':'place','what':'steam_excavator','at':[6,0],'facing':'east'");
    ST_RECT_FOREACH (cell, st_world_bounds(world)) {
        bool covered = st_rect_contains((StRect){0, 0, 3, 2}, cell) ||
                       st_rect_contains((StRect){6, 0, 2, 3}, cell);
        g_assert_cmpint(st_world_thing_at(world, cell) != NULL, ==, covered);
        g_assert_cmpint(st_world_walkable(world, cell), ==, !covered);
    }
    st_test_refused(world, "{'do':'place','what':'drill','at':[7,2]}", "Steam excavator");
    st_test_refused(world, "{'do':'place','what':'sawmill','at':[10,4]}", "map");
    lab_do(world, "'do':'place','what':'sawmill','at':[10,4],'facing':'west'");
    lab_do(world, "'do':'remove','at':[7,2]");
    g_assert_null(works_at(world, 6, 0));
    st_test_run(world, 1);
}

/* Grass, stone and deep water, each four cells wide. */
static StWorld *three_grounds(void)
{
    StWorld *world = works_new(12, 8);
    works_paint(world, "terrain", "stone", (StRect){4, 0, 4, 8});
    works_paint(world, "terrain", "deep_water", (StRect){8, 0, 4, 8});
    return world;
}

static void test_part_of_a_machine_block_is_refused(void)
{
    g_autoptr(StWorld) world = three_grounds();
    st_test_refused(
        world, "{'do':'define','registry':'things','row':{'id':'kiln','machine':{'target':5}}}",
        "give the whole block");
    lab_define(world, "things", "'id':'kiln','machine':{'kind':'none','target':5}");
    lab_define(world, "things", "'id':'furnace','machine':{}");
}

static void test_the_three_clearance_rules(void)
{
    g_autoptr(StWorld) world = three_grounds();
    works_paint(world, "wall", "rock", (StRect){1, 7, 1, 1});
    st_test_refused(world, "{'do':'place','what':'furnace','at':[0,6]}", "Rock");
    st_test_refused(world, "{'do':'place','what':'furnace','at':[7,0]}", "Deep water");
    lab_place(world, "furnace", 3, 0);

    st_test_refused(world, "{'do':'place','what':'blast_furnace','at':[3,3]}", "on rock");
    st_test_refused(world, "{'do':'place','what':'blast_furnace','at':[4,1]}", "Furnace");
    lab_do(world, "'do':'designate','order':'build','what':'blast_furnace','at':[3,3]");
    g_assert_null(st_world_mark_at(world, ST_MARK_SLOT_ABOVE, (StCell){3, 3}));
    lab_place(world, "blast_furnace", 4, 3);

    st_test_refused(world, "{'do':'place','what':'pump','at':[4,3]}", "Blast furnace");
    lab_place(world, "pump", 8, 0);
    st_test_run(world, 1);
    assert_equals(world, "count('pump')", 1);
}

static void test_moving_obeys_clearance(void)
{
    g_autoptr(StWorld) world = three_grounds();
    lab_place(world, "blast_furnace", 4, 0);
    lab_place(world, "pump", 7, 7);
    /* It may overlap where it was. */
    works_set(world, 4, 0, "at", "[5,1]");
    g_assert_null(works_at(world, 4, 0));
    g_assert_nonnull(works_at(world, 7, 2));
    st_test_refused(world, "{'do':'set','target':[5,1],'field':'at','value':[3,1]}", "on rock");
    st_test_refused(world, "{'do':'move','rect':[5,1,3,2],'by':[-2,0],'only':['things']}",
                    "on rock");
    lab_do(world, "'do':'move','rect':[5,1,3,2],'by':[-5,0]");
    lab_do(world, "'do':'move','at':[7,7],'by':[1,0],'only':['things']");
    st_test_run(world, 1);
    assert_holds(world, "thing_at(0, 1) == 'blast_furnace' and thing_at(8, 7) == 'pump'");
}

static void test_a_moved_machine_keeps_its_batch(void)
{
    g_autoptr(StWorld) world = works_new(12, 8);
    lab_place(world, "sawmill", 0, 0);
    st_test_run(world, 1 + 1200 + 600);
    works_set(world, 0, 0, "at", "[6,4]");
    g_assert_cmpint(st_test_run_until(world, "total('wood') == 20", HOUR), ==, 1 + 2 * 1200);
}

static void test_a_moved_miner_starts_a_new_cut(void)
{
    g_autoptr(StWorld) world = works_new(4, 4);
    works_paint(world, "wall", "rock", (StRect){0, 2, 4, 2});
    lab_place(world, "drill", 0, 1);
    st_test_run(world, 500);
    lab_do(world, "'do':'move','at':[0,1],'by':[2,0]");
    g_assert_cmpint(st_test_run_until(world, "wall_at(2, 2) == ''", HOUR), ==, 501 + 600);
    assert_holds(world, "wall_at(0, 2) == 'rock'");
}

static void test_a_limit_counts_machines_and_blueprints(void)
{
    g_autoptr(StWorld) world = works_new(8, 4);
    st_test_refused(world, "{'do':'place','what':'drill','rect':[0,0,5,1]}", "at most 4");
    lab_do(world, "'do':'place','what':'drill','rect':[0,0,3,1]");
    st_test_refused(world, "{'do':'designate','order':'build','what':'drill','rect':[0,2,2,1]}",
                    "at most 4");
    lab_do(world, "'do':'designate','order':'build','what':'drill','at':[0,2]");
    st_test_refused(world, "{'do':'place','what':'drill','at':[5,0]}", "at most 4");
    lab_do(world, "'do':'move','rect':[0,0,3,3],'by':[1,1]");
}

static bool paste(StWorld *world, StRect from, StRect corners)
{
    g_autoptr(StArea) area = st_area_new(&from, 1);
    g_autoptr(StClip) clip = st_clip_new(&(StExcerpt){world, area, ST_ALL_PARTS});
    g_autoptr(StArea) to = st_area_new(&corners, 1);
    return st_clip_check_paste(clip, ST_ALL_PARTS, (StOrientation){0}, to, world, NULL);
}

static void test_a_limit_holds_for_pasting(void)
{
    g_autoptr(StWorld) world = works_new(8, 4);
    lab_place(world, "drill", 0, 0);
    lab_do(world, "'do':'designate','order':'build','what':'drill','at':[1,0]");
    for (int32_t x = 0; x < 2; x++) {
        g_assert_true(paste(world, (StRect){x, 0, 1, 1}, (StRect){0, 2, 2, 1}));
        g_assert_false(paste(world, (StRect){x, 0, 1, 1}, (StRect){0, 2, 3, 1}));
    }
    /* Two of these four copies replace what is there. */
    g_assert_true(paste(world, (StRect){0, 0, 1, 1}, (StRect){0, 0, 4, 1}));
    g_assert_false(paste(world, (StRect){0, 0, 1, 1}, (StRect){0, 0, 5, 1}));
}

static void test_a_broken_machine_that_was_replaced_stays_broken(void)
{
    g_autoptr(StWorld) world = works_new(12, 8);
    lab_place(world, "hunting_lodge", 0, 0);
    st_test_refused(world, "{'do':'place','what':'hunting_lodge','at':[8,0]}", "at most 1");
    works_set(world, 0, 0, "machine.broken", "true");
    lab_place(world, "hunting_lodge", 8, 0);
    st_test_refused(world, "{'do':'set','target':[0,0],'field':'machine.broken','value':false}",
                    "at most 1");
    lab_do(world, "'do':'place','what':'wood','count':20,'at':[5,5]");
    lab_place(world, "colonist", 5, 6);
    st_test_run(world, HOUR);
    assert_holds(world, "broken_at(0, 0) and items_at(5, 5, 'wood') == 20");
    lab_do(world, "'do':'remove','at':[8,0]");
    st_test_run_until(world, "not broken_at(0, 0)", HOUR);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/machine-sites/part-of-a-machine-block-is-refused",
                    test_part_of_a_machine_block_is_refused);
    g_test_add_func("/machine-sites/a-footprint-turns-with-its-machine",
                    test_a_footprint_turns_with_its_machine);
    g_test_add_func("/machine-sites/the-three-clearance-rules", test_the_three_clearance_rules);
    g_test_add_func("/machine-sites/moving-obeys-clearance", test_moving_obeys_clearance);
    g_test_add_func("/machine-sites/a-moved-machine-keeps-its-batch",
                    test_a_moved_machine_keeps_its_batch);
    g_test_add_func("/machine-sites/a-moved-miner-starts-a-new-cut",
                    test_a_moved_miner_starts_a_new_cut);
    g_test_add_func("/machine-sites/a-limit-counts-machines-and-blueprints",
                    test_a_limit_counts_machines_and_blueprints);
    g_test_add_func("/machine-sites/a-limit-holds-for-pasting", test_a_limit_holds_for_pasting);
    g_test_add_func("/machine-sites/a-broken-machine-that-was-replaced-stays-broken",
                    test_a_broken_machine_that_was_replaced_stays_broken);
    return g_test_run();
}
