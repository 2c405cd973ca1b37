/* Goats and sheep: hunger, the day's routine, shelters and feeding. */
#include "sim/lab.h"

static StWorld *paddock(const char *terrain)
{
    StWorld *world = lab_meadow(ST_TEST_WILDLIFE, 50, 9);
    lab_do(world, "'do':'paint','layer':'terrain','with':'%s','rect':[0,0,50,9]", terrain);
    lab_do(world, "'do':'place','what':'goat','name':'Nan','at':[10,4]");
    lab_do(world, "'do':'place','what':'sheep','name':'Dolly','at':[12,4]");
    return world;
}

static void test_each_grows_hungry_at_its_own_rate(void)
{
    g_autoptr(StWorld) world = paddock("stone");
    st_test_run(world, 1 + DAY / 2);
    assert_holds(world, "need('Nan','hunger') == 70 and need('Dolly','hunger') == 64");
}

static void test_both_graze_by_day_and_need_no_feed_on_grass(void)
{
    g_autoptr(StWorld) world = paddock("grass");
    lab_set(world, "Nan", "needs.hunger", "20");
    lab_set(world, "Dolly", "needs.hunger", "20");
    st_test_run_until(world, "job('Nan') == 'graze' and job('Dolly') == 'graze'", 5);
    st_test_run(world, 10 * HOUR);
    assert_between(st_test_ask(world, "need('Nan','hunger')"), 58, 65);
    assert_between(st_test_ask(world, "need('Dolly','hunger')"), 58, 65);
}

static void test_with_no_grass_and_no_feed_they_starve(void)
{
    g_autoptr(StWorld) world = paddock("stone");
    lab_set(world, "Nan", "needs.hunger", "0");
    /* 30 health at 2 an hour. */
    assert_between(st_test_run_until(world, "count('goat') == 0", DAY), 15 * HOUR - 1,
                   15 * HOUR + 1);
    assert_equals(world, "total('carcass')", 1);
}

static void test_at_night_each_goes_to_its_own_shelter_or_its_kinds(void)
{
    g_autoptr(StWorld) world = paddock("grass");
    lab_do(world, "'do':'place','what':'goat','name':'Billy','at':[10,5]");
    lab_place(world, "sheepfold", 6, 0);
    lab_place(world, "lean_to", 12, 7);
    lab_place(world, "lean_to", 18, 7);
    lab_do(world, "'do':'set','target':[12,7],'field':'owner','value':'Nan'");
    lab_set(world, "Dolly", "at", "[7,3]");
    st_test_run(world, 18 * HOUR);
    assert_holds(world, "pawn_x('Nan') == 12 and pawn_y('Nan') == 7 and job('Nan') == 'shelter'");
    assert_holds(world, "pawn_x('Billy') == 18 and pawn_y('Billy') == 7");
    assert_holds(world, "thing_at(pawn_x('Dolly'), pawn_y('Dolly')) == 'sheepfold'");
    st_test_run(world, 7 * HOUR);
    assert_holds(world, "job('Nan') != 'shelter' and job('Dolly') != 'shelter'");
}

static void test_a_stray_comes_home_to_its_shelter_or_the_colony(void)
{
    static const char *const homes[] = {"lean_to", "bed"};
    for (size_t i = 0; i < G_N_ELEMENTS(homes); i++) {
        g_autoptr(StWorld) world = paddock("grass");
        lab_tune(world, "wander_chance", "1");
        lab_place(world, homes[i], 45, 4);
        st_test_run(world, HOUR);
        for (int hour = 0; hour < 24; hour++) {
            assert_holds(world, "pawn_x('Nan') >= 28 and pawn_x('Dolly') >= 28");
            st_test_run(world, HOUR);
        }
    }
}

static void test_one_pawn_brings_exactly_the_feed_that_fits(void)
{
    g_autoptr(StWorld) world = paddock("stone");
    lab_define(world, "creatures", "'id':'goat','hunger_per_day':0");
    lab_do(world, "'do':'place','what':'colonist','rect':[20,4,2,1]");
    lab_do(world, "'do':'place','what':'wheat','count':30,'at':[22,4]");
    lab_do(world, "'do':'place','what':'potato','count':30,'at':[22,5]");
    lab_set(world, "Nan", "needs.hunger", "35");
    st_test_run(world, 300);
    assert_equals(world, "total('wheat')", 30);

    lab_set(world, "Nan", "needs.hunger", "34");
    StTick fed = st_test_run_until(world, "need('Nan','hunger') > 34", 400);
    st_test_run(world, HOUR);
    /* Six of wheat, at 10 each; the potatoes are kept for people. */
    assert_holds(world, "need('Nan','hunger') == 94 and total('wheat') == 24");
    assert_equals(world, "total('potato')", 30);
    g_assert_cmpint(st_test_pawn(world, "Nan")->animal.times_fed, ==, 1);
    g_assert_cmpint(st_test_pawn(world, "Nan")->animal.fed_at, ==, fed);
}

static void test_each_takes_only_its_own_kinds_of_feed(void)
{
    g_autoptr(StWorld) world = paddock("stone");
    lab_place(world, "colonist", 20, 4);
    lab_do(world, "'do':'place','what':'potato','count':30,'at':[22,5]");
    lab_do(world, "'do':'place','what':'meat','count':30,'at':[22,6]");
    lab_set(world, "Nan", "needs.hunger", "20");
    lab_set(world, "Dolly", "needs.hunger", "20");
    st_test_run(world, HOUR);
    assert_holds(world, "need('Nan','hunger') > 90 and need('Dolly','hunger') < 20");
    assert_holds(world, "total('potato') == 27 and total('meat') == 30");
}

static void test_feed_for_an_animal_that_is_gone_is_not_lost(void)
{
    g_autoptr(StWorld) world = paddock("stone");
    lab_do(world, "'do':'place','what':'colonist','name':'Ada','at':[30,4]");
    lab_do(world, "'do':'place','what':'wheat','count':30,'at':[30,4]");
    lab_set(world, "Nan", "needs.hunger", "20");
    st_test_run_until(world, "job('Ada') == 'fodder' and pawn_x('Ada') == 20", 200);
    lab_do(world, "'do':'remove','at':[10,4]");
    st_test_run(world, 100);
    assert_holds(world, "total('wheat') == 30 and job('Ada') != 'fodder'");
}

static void test_they_run_from_wolves_but_not_from_colonists(void)
{
    g_autoptr(StWorld) world = paddock("grass");
    lab_place(world, "colonist", 10, 5);
    st_test_run(world, 200);
    assert_equals(world, "pawn_x('Nan')", 10);
    lab_place(world, "wolf", 6, 4);
    st_test_run_until(world, "job('Nan') == 'flee'", 21);
}

static void test_a_new_animal_is_added_by_data_alone(void)
{
    g_autoptr(StWorld) world = paddock("stone");
    lab_define(world, "creatures",
               "'id':'pig','mind':'animal','behaviour':'graze','faction':'settlers','hp':20,"
               "'corpse':'carcass','hunger_per_day':240,'feed_below':50,'feed':['meat'],"
               "'yields':{'meat':9}");
    lab_do(world, "'do':'place','what':'pig','name':'Ham','at':[30,4]");
    lab_do(world, "'do':'place','what':'colonist','name':'Ada','at':[25,4]");
    lab_do(world, "'do':'place','what':'meat','count':2,'at':[25,5]");
    lab_define(world, "needs", "'id':'hunger','fall_per_day':0");
    assert_between(st_test_run_until(world, "total('meat') == 0", DAY), 5 * HOUR, 6 * HOUR);
    assert_between(st_test_ask(world, "need('Ham','hunger')"), 80, 90);
    lab_do(world, "'do':'designate','order':'hunt','at':[30,4]");
    st_test_run_until(world, "count('pig') == 0 and total('meat') == 9", HOUR);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/livestock/each-grows-hungry-at-its-own-rate",
                    test_each_grows_hungry_at_its_own_rate);
    g_test_add_func("/livestock/both-graze-by-day-and-need-no-feed-on-grass",
                    test_both_graze_by_day_and_need_no_feed_on_grass);
    g_test_add_func("/livestock/with-no-grass-and-no-feed-they-starve",
                    test_with_no_grass_and_no_feed_they_starve);
    g_test_add_func("/livestock/at-night-each-goes-to-its-own-shelter-or-its-kinds",
                    test_at_night_each_goes_to_its_own_shelter_or_its_kinds);
    g_test_add_func("/livestock/a-stray-comes-home-to-its-shelter-or-the-colony",
                    test_a_stray_comes_home_to_its_shelter_or_the_colony);
    g_test_add_func("/livestock/one-pawn-brings-exactly-the-feed-that-fits",
                    test_one_pawn_brings_exactly_the_feed_that_fits);
    g_test_add_func("/livestock/each-takes-only-its-own-kinds-of-feed",
                    test_each_takes_only_its_own_kinds_of_feed);
    g_test_add_func("/livestock/feed-for-an-animal-that-is-gone-is-not-lost",
                    test_feed_for_an_animal_that_is_gone_is_not_lost);
    g_test_add_func("/livestock/they-run-from-wolves-but-not-from-colonists",
                    test_they_run_from_wolves_but_not_from_colonists);
    g_test_add_func("/livestock/a-new-animal-is-added-by-data-alone",
                    test_a_new_animal_is_added_by_data_alone);
    return g_test_run();
}
