/* Construction, mining and plants. A pawn first acts at tick 1, and at skill 3 works at speed 1. */
#include "sim/sim.h"
#include "support/support.h"
#include "world/growth.h"
#include "world/items.h"
#include "world/lookup.h"

static StWorld *field_with_wood(int32_t side, int32_t wood)
{
    g_autoptr(StDefs) defs = st_test_defs();
    StWorld *world = st_world_new(defs, side, side, 1);
    st_world_make_items(world, st_defs_find(defs, ST_REGISTRY_ITEMS, "wood"), wood, (StCell){0, 0},
                        ST_CAUSE_EDITED);
    return world;
}

static bool can_walk_to_corner(const StWorld *world, const char *name)
{
    return st_world_connected(world, st_test_pawn(world, name)->entity.cell, (StCell){0, 0});
}

static void test_a_tree_gives_twenty_wood_and_a_rock_ten_chunks(void)
{
    g_autoptr(StWorld) world = st_test_world_new("T@R\n");
    st_test_do(world, "{'do':'designate','order':'chop','rect':[0,0,3,1]}");
    st_test_do(world, "{'do':'designate','order':'mine','rect':[0,0,3,1]}");
    g_assert_cmpint(st_test_run_until(world, "items_at(0,0,'wood') == 20", 999), ==, 1 + 200);
    g_assert_cmpint(st_test_run_until(world, "items_at(2,0,'stone_chunk') == 10", 999), ==,
                    201 + 300);
    g_assert_cmpint(st_test_ask(world, "count('tree') + count('rock')"), ==, 0);
}

static void test_skill_speeds_work_and_rises_with_it(void)
{
    g_autoptr(StWorld) world = st_test_world_new("@R\n");
    st_test_do(world, "{'do':'set','target':'Ada','field':'skills.labour','value':8}");
    st_test_do(world, "{'do':'designate','order':'mine','at':[1,0]}");
    /* 300 ticks at a speed of 0.7 + 8 × 0.1, and 200 of the 40,000 ticks that a level takes. */
    g_assert_cmpint(st_test_run_until(world, "count('rock') == 0", 999), ==, 1 + 200);
    StRow labour = st_defs_find(world->defs, ST_REGISTRY_SKILLS, "labour");
    g_assert_cmpint(st_test_pawn(world, "Ada")->skills[labour - 1], ==, 8005);
}

static void test_mines_inwards_from_the_face(void)
{
    g_autoptr(StWorld) world = st_test_world_new("@RRR\n"
                                                 ".RRR\n");
    st_test_do(world, "{'do':'designate','order':'mine','rect':[0,0,4,2]}");
    st_test_run_until(world, "total('stone_chunk') == 60", 3000);
}

static void test_builds_from_several_stacks_and_carries(void)
{
    g_autoptr(StWorld) world = st_test_world_new("@.....\n"
                                                 "......\n");
    st_test_do(world, "{'do':'place','what':'wood','count':7,'rect':[0,1,3,1]}");
    st_test_do(world, "{'do':'designate','order':'build','what':'bed','at':[5,0]}");
    st_test_run_until(world, "beds == 1", 1000);
    g_assert_cmpint(st_test_ask(world, "total('wood')"), ==, 21 - 20);
}

static void test_a_hut_gets_its_corners_floor_door_and_roof(void)
{
    g_autoptr(StWorld) world = field_with_wood(9, 200);
    st_test_do(world, "{'do':'place','what':'colonist','rect':[3,4,3,1]}");
    st_test_do(world, "{'do':'place','what':'tree','at':[2,2]}");
    st_test_do(
        world,
        "{'do':'designate','order':'build','what':'wood_wall','rect':[2,2,5,5],'outline':true}");
    st_test_do(world, "{'do':'designate','order':'build','what':'door','at':[4,6]}");
    st_test_do(world, "{'do':'designate','order':'build','what':'wood_floor','rect':[3,3,3,3]}");
    st_test_run_until(
        world, "count('wood_wall') == 15 and count('door') == 1 and count('wood_floor') == 9",
        5000);
    g_assert_true(st_test_ask(world, "roofed(4,4) and rooms == 1"));
    g_assert_cmpint(st_test_ask(world, "total('wood')"), ==, 200 + 20 - 15 * 5 - 10 - 9 * 2);
}

static void test_nobody_is_walled_in_and_inner_sites_come_first(void)
{
    g_autoptr(StWorld) world = field_with_wood(15, 200);
    st_test_do(world, "{'do':'place','what':'colonist','rect':[6,7,2,1]}");
    st_test_do(world, "{'do':'set','target':'Bram','field':'work.construction','value':'off'}");
    st_test_do(
        world,
        "{'do':'designate','order':'build','what':'wood_wall','rect':[4,4,7,7],'outline':true}");
    st_test_do(world, "{'do':'designate','order':'build','what':'crate','at':[8,8]}");
    st_test_run_until(world, "count('wood_wall') == 24 and count('crate') == 1", 12000);
    g_assert_true(can_walk_to_corner(world, "Ada"));
    g_assert_true(can_walk_to_corner(world, "Bram"));
}

static void test_a_solid_block_is_built_from_the_inside_out(void)
{
    g_autoptr(StWorld) world = field_with_wood(11, 125);
    st_test_do(world, "{'do':'place','what':'colonist','rect':[0,10,3,1]}");
    st_test_do(world, "{'do':'designate','order':'build','what':'wood_wall','rect':[3,3,5,5]}");
    st_test_run_until(world, "count('wood_wall') == 25", 12000);
}

static void test_a_wall_moves_the_items_under_it(void)
{
    g_autoptr(StWorld) world = st_test_world_new("@...\n");
    st_test_do(world, "{'do':'place','what':'wood','count':5,'at':[0,0]}");
    st_test_do(world, "{'do':'place','what':'medicine','count':9,'at':[3,0]}");
    st_test_do(world, "{'do':'designate','order':'build','what':'wood_wall','at':[3,0]}");
    st_test_run_until(world, "count('wood_wall') == 1", 500);
    g_assert_cmpint(st_test_ask(world, "items_at(2,0,'medicine')"), ==, 9);
}

static void test_a_stack_that_a_wall_splits_is_not_overclaimed(void)
{
    g_autoptr(StWorld) world = st_test_world_new("..@............................@\n"
                                                 "................................\n");
    st_test_do(world, "{'do':'place','what':'wood','count':5,'at':[2,0]}");
    st_test_do(world, "{'do':'designate','order':'build','what':'wood_wall','at':[1,0]}");
    st_test_do(world, "{'do':'set','target':'Bram','field':'work.construction','value':'off'}");
    st_test_run(world, 5);
    st_test_do(world, "{'do':'place','what':'cloth','count':40,'at':[1,0]}");
    st_test_do(world, "{'do':'place','what':'cloth','count':60,'at':[2,0]}");
    st_test_do(world, "{'do':'zone','kind':'stockpile','at':[2,0],'accepts':['cloth']}");
    st_test_do(world, "{'do':'zone','kind':'stockpile','at':[9,1],'accepts':['cloth']}");
    st_test_run(world, 1);
    g_assert_cmpint(st_world_item_at(world, (StCell){1, 0})->entity.claimed, ==, 40);
    /* Running to a tick checks the invariants at it. */
    st_test_run_until(world, "count('wood_wall') == 1", 200);
    g_assert_cmpint(st_test_ask(world, "items_at(2,0,'cloth')"), ==, 75);
}

static void test_an_animal_can_be_penned_in(void)
{
    g_autoptr(StWorld) world = st_test_world_new("###....\n"
                                                 "#..@...\n"
                                                 "###....\n");
    st_test_do(world, "{'do':'define','registry':'tuning','row':{'id':'wander_chance','value':0}}");
    st_test_do(world, "{'do':'define','registry':'creatures','row':{'id':'goat','mind':'animal'}}");
    st_test_do(world, "{'do':'place','what':'goat','at':[1,1]}");
    st_test_do(world, "{'do':'place','what':'wood','count':5,'at':[3,1]}");
    st_test_do(world, "{'do':'designate','order':'build','what':'wood_wall','at':[2,1]}");
    g_assert_cmpint(st_test_run_until(world, "wall_at(2,1) == 'wood_wall'", 999), <, 130);
}

static void test_cancelling_gives_back_what_was_delivered(void)
{
    g_autoptr(StWorld) world = st_test_world_new("@..\n");
    st_test_do(world, "{'do':'place','what':'wood','count':3,'at':[0,0]}");
    st_test_do(world, "{'do':'designate','order':'build','what':'wood_wall','at':[2,0]}");
    st_test_run(world, 100);
    g_assert_cmpint(st_test_ask(world, "items_at(0,0,'wood')"), ==, 0);
    st_test_do(world, "{'do':'designate','order':'cancel','at':[2,0]}");
    g_assert_cmpint(st_test_ask(world, "items_at(2,0,'wood')"), ==, 3);
}

static void test_taking_down_refunds_half_and_empties_a_crate(void)
{
    g_autoptr(StWorld) world = st_test_world_new("@C...\n"
                                                 ".....\n");
    st_test_do(world, "{'do':'place','what':'medicine','count':200,'at':[1,0]}");
    st_test_do(world, "{'do':'designate','order':'deconstruct','at':[1,0]}");
    st_test_run_until(world, "count('crate') == 0", 500);
    g_assert_cmpint(st_test_ask(world, "total('wood')"), ==, 8 / 2);
    g_assert_cmpint(st_test_ask(world, "total('medicine')"), ==, 200);
}

static void test_a_field_is_sown_grows_by_daylight_and_is_harvested(void)
{
    g_autoptr(StWorld) world = st_test_world_new("@.,\n");
    st_test_do(world, "{'do':'define','registry':'needs','row':{'id':'hunger','fall_per_day':0}}");
    st_test_do(world, "{'do':'define','registry':'needs','row':{'id':'sleep','fall_per_day':0}}");
    st_test_do(world, "{'do':'zone','kind':'growing','crop':'potato','rect':[1,0,2,1]}");
    StTick sown = st_test_run_until(world, "count('potato_plant') == 1", 100);
    const StThing *plant = st_world_thing_at(world, (StCell){1, 0});
    st_test_run(world, ST_TICKS_PER_DAY);
    g_assert_cmpint(st_thing_growth(world, plant), ==, 250);
    g_assert_cmpint(st_thing_ripens_at(world, plant), ==, sown + 4 * ST_TICKS_PER_DAY);
    g_assert_cmpint(st_test_ask(world, "count('potato_plant')"), ==, 1);
    st_test_run_until(world, "total('potato') == 6", 3 * ST_TICKS_PER_DAY + 500);
}

static void test_nothing_grows_or_is_sown_in_winter(void)
{
    g_autoptr(StWorld) world = st_test_world_new("...\n");
    st_test_run(world, 36 * ST_TICKS_PER_DAY);
    st_test_do(world, "{'do':'place','what':'colonist','at':[0,0]}");
    st_test_do(world, "{'do':'place','what':'potato_plant','at':[2,0]}");
    st_test_do(world, "{'do':'set','target':[2,0],'field':'growth_permille','value':500}");
    st_test_do(world, "{'do':'zone','kind':'growing','crop':'potato','rect':[1,0,2,1]}");
    st_test_run(world, ST_TICKS_PER_DAY);
    const StThing *plant = st_world_thing_at(world, (StCell){2, 0});
    g_assert_cmpint(st_test_ask(world, "count('potato_plant')"), ==, 1);
    g_assert_cmpint(st_thing_growth(world, plant), ==, 500);
    /* Two whole days of light in the new year, which end at sunset. */
    g_assert_cmpint(st_thing_ripens_at(world, plant), ==,
                    49 * ST_TICKS_PER_DAY + 14 * ST_TICKS_PER_HOUR);
}

/* Bringing cloth to the bench leaves the first bill short; clearing the bench for it would not. */
static void test_a_bench_finishes_what_is_laid_out_on_it(void)
{
    static const char *const commands[] = {
        "{'do':'place','what':'carpenter_bench','at':[2,0]}",
        "{'do':'place','what':'hide','count':3,'at':[5,1]}",
        "{'do':'place','what':'cloth','count':2,'at':[6,1]}",
        "{'do':'place','what':'flax','count':6,'at':[7,1]}",
        "{'do':'bill','at':[2,0],'recipe':'weave_cloth','mode':'until','count':2}",
        "{'do':'bill','at':[2,0],'recipe':'sew_jerkin','mode':'count','count':1}",
    };
    g_autoptr(StWorld) world = st_test_world_new("@.......\n"
                                                 "........\n"
                                                 "........\n");
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
        st_test_do(world, commands[i]);
    st_test_run_until(world, "total('hide_jerkin') == 1", 1500);
    g_assert_cmpint(st_test_ask(world, "total('flax')"), ==, 6);
    st_test_run_until(world, "total('cloth') == 4", 1500);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/work/a-tree-gives-twenty-wood-and-a-rock-ten-chunks",
                    test_a_tree_gives_twenty_wood_and_a_rock_ten_chunks);
    g_test_add_func("/work/skill-speeds-work-and-rises-with-it",
                    test_skill_speeds_work_and_rises_with_it);
    g_test_add_func("/work/mines-inwards-from-the-face", test_mines_inwards_from_the_face);
    g_test_add_func("/work/builds-from-several-stacks-and-carries",
                    test_builds_from_several_stacks_and_carries);
    g_test_add_func("/work/a-hut-gets-its-corners-floor-door-and-roof",
                    test_a_hut_gets_its_corners_floor_door_and_roof);
    g_test_add_func("/work/nobody-is-walled-in-and-inner-sites-come-first",
                    test_nobody_is_walled_in_and_inner_sites_come_first);
    g_test_add_func("/work/a-solid-block-is-built-from-the-inside-out",
                    test_a_solid_block_is_built_from_the_inside_out);
    g_test_add_func("/work/a-wall-moves-the-items-under-it", test_a_wall_moves_the_items_under_it);
    g_test_add_func("/work/a-stack-that-a-wall-splits-is-not-overclaimed",
                    test_a_stack_that_a_wall_splits_is_not_overclaimed);
    g_test_add_func("/work/an-animal-can-be-penned-in", test_an_animal_can_be_penned_in);
    g_test_add_func("/work/cancelling-gives-back-what-was-delivered",
                    test_cancelling_gives_back_what_was_delivered);
    g_test_add_func("/work/taking-down-refunds-half-and-empties-a-crate",
                    test_taking_down_refunds_half_and_empties_a_crate);
    g_test_add_func("/work/a-field-is-sown-grows-by-daylight-and-is-harvested",
                    test_a_field_is_sown_grows_by_daylight_and_is_harvested);
    g_test_add_func("/work/nothing-grows-or-is-sown-in-winter",
                    test_nothing_grows_or_is_sown_in_winter);
    g_test_add_func("/work/a-bench-finishes-what-is-laid-out-on-it",
                    test_a_bench_finishes_what_is_laid_out_on_it);
    return g_test_run();
}
