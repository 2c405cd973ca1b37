/* The wolf's states: approach, engage, flee, dead. */
#include "sim/lab.h"

static StWorld *clearing(void)
{
    StWorld *world = lab_new("##############################\n"
                             "#@............................\n"
                             "##############################\n");
    lab_define(world, "creatures",
               "'id':'wolf','hp':100,'base_damage':6,'attacks_per_sec':1,'base_armor':2,"
               "'flee_below':30,'patience_ticks':1200,'stay_ticks':0");
    lab_tune(world, "heal_per_day", "0");
    lab_tune(world, "hit_most", "1");
    lab_tune(world, "hit_least", "1");
    lab_do(world, "'do':'place','what':'wolf','name':'Fang','at':[28,1]");
    return world;
}

static StStance stance(const StWorld *world)
{
    return st_test_pawn(world, "Fang")->stance;
}

static void test_it_approaches_then_bites_for_six_each_second(void)
{
    g_autoptr(StWorld) world = clearing();
    st_test_run(world, 30);
    g_assert_cmpint(stance(world), ==, ST_STANCE_APPROACH);
    assert_holds(world, "pawn_x('Fang') < 28");
    st_test_run_until(world, "hp('Ada') < 100", 400);
    g_autoptr(GArray) wounds = lab_listen(world, 5 * ST_TICKS_PER_SECOND, ST_NOTICE_PAWN_HURT);
    int32_t taken = 0;
    for (guint i = 0; i < wounds->len; i++)
        taken += g_str_equal(lab_heard(wounds, i)->pawn, "Ada") ? lab_heard(wounds, i)->amount : 0;
    g_assert_cmpint(taken, ==, 5 * 6000);
    g_assert_cmpint(stance(world), ==, ST_STANCE_ENGAGE);
}

static void test_it_is_announced_once(void)
{
    g_autoptr(StWorld) world = clearing();
    g_autoptr(GArray) threats = lab_listen(world, 400, ST_NOTICE_THREAT);
    g_assert_cmpuint(threats->len, ==, 1);
    assert_holds(world, "hp('Ada') < 100");
}

static void arm(StWorld *world, int damage)
{
    lab_define(world, "items",
               "'id':'arm','category':'weapon','slot':'weapon','stack':1,'base_damage':%d", damage);
    lab_do(world, "'do':'equip','pawn':'Ada','what':'arm'");
}

static void test_it_fights_at_thirty_percent_and_leaves_below(void)
{
    g_autoptr(StWorld) world = clearing();
    arm(world, 10 + 2);
    st_test_run_until(world, "hp('Fang') == 30", 600);
    st_test_run(world, 19);
    g_assert_cmpint(stance(world), ==, ST_STANCE_ENGAGE);
    st_test_run_until(world, "hp('Fang') == 20", 20);
    lab_set(world, "Ada", "work.combat", "'off'");
    lab_do(world, "'do':'order','pawn':'Ada','job':'go','at':[1,1]");
    st_test_run(world, 21);
    g_assert_cmpint(stance(world), ==, ST_STANCE_FLEE);
    st_test_run_until(world, "count('wolf') == 0", 600);
    assert_equals(world, "total('corpse')", 0);
}

static void test_it_dies_outright_and_leaves_a_corpse(void)
{
    g_autoptr(StWorld) world = clearing();
    arm(world, 100 + 2);
    st_test_run_until(world, "count('wolf') == 0", 600);
    assert_holds(world, "total('corpse') == 1 and deaths == 0 and not ghost");
}

static void test_with_no_way_to_its_prey_it_gives_up(void)
{
    g_autoptr(StWorld) world = clearing();
    lab_do(world, "'do':'paint','layer':'wall','with':'rock','at':[2,1]");
    assert_between(st_test_run_until(world, "count('wolf') == 0", 3000), 1200, 1200 + 400);
}

static void test_it_comes_in_at_an_edge_that_leads_to_the_colony(void)
{
    g_autoptr(StWorld) start = lab_new("..#......\n"
                                       "..#......\n"
                                       "..#..@...\n"
                                       "..#......\n"
                                       "..#......\n");
    lab_define(start, "events",
               "'id':'howl','category':'threat','effects':[{'do':'spawn','creature':'wolf'}]");
    for (uint64_t seed = 1; seed <= 40; seed++) {
        g_autoptr(StWorld) world = lab_reseeded(start, seed);
        lab_do(world, "'do':'fire','event':'howl'");
        const GPtrArray *animals = st_world_roster(world, ST_ROSTER_ANIMALS);
        g_assert_cmpuint(animals->len, ==, 1);
        StCell cell = ((const StPawn *)g_ptr_array_index(animals, 0))->entity.cell;
        g_assert_true(cell.x == 8 || cell.y == 0 || cell.y == 4);
        g_assert_cmpint(cell.x, >, 2);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/wolves/it-approaches-then-bites-for-six-each-second",
                    test_it_approaches_then_bites_for_six_each_second);
    g_test_add_func("/wolves/it-is-announced-once", test_it_is_announced_once);
    g_test_add_func("/wolves/it-fights-at-thirty-percent-and-leaves-below",
                    test_it_fights_at_thirty_percent_and_leaves_below);
    g_test_add_func("/wolves/it-dies-outright-and-leaves-a-corpse",
                    test_it_dies_outright_and_leaves_a_corpse);
    g_test_add_func("/wolves/with-no-way-to-its-prey-it-gives-up",
                    test_with_no_way_to_its_prey_it_gives_up);
    g_test_add_func("/wolves/it-comes-in-at-an-edge-that-leads-to-the-colony",
                    test_it_comes_in_at_an_edge_that_leads_to_the_colony);
    return g_test_run();
}
