/* A blow lands with a chance of 0.5, plus 0.05 a skill level, less cover and 0.02 a tile beyond the
 * first, held between 0.05 and 0.95. It does its damage times its quality, less armour; at least 1.
 */
#include "sim/lab.h"

enum {
    STRIKES = 2000,
};

/* Ada stands at 0,0, armed, and is told to attack Post at the far end, who does nothing back. */
static StWorld *butts(const char *map, const char *skill, const char *weapon)
{
    StWorld *world = lab_new(map);
    int32_t far = world->globals.width - 1;
    lab_tune(world, "heal_per_day", "0");
    lab_define(world, "statuses", "'id':'bleeding','damage_per_hour':0,'life_threatening':false");
    lab_define(world, "creatures", "'id':'dummy','mind':'animal','hp':10000,'speed':0.1");
    lab_define(world, "items",
               "'id':'arm','category':'weapon','slot':'weapon','stack':1,'quality':true,%s",
               weapon);
    lab_do(world, "'do':'place','what':'dummy','name':'Post','at':[%d,0]", far);
    lab_set(world, "Ada", "skills.combat", skill);
    lab_do(world, "'do':'equip','pawn':'Ada','what':'arm'");
    lab_do(world, "'do':'order','pawn':'Ada','job':'attack','at':[%d,0]", far);
    return world;
}

static const char *const QUICK_BLADE = "'base_damage':1,'attacks_per_sec':20";
static const char *const QUICK_BOW = "'base_damage':1,'attacks_per_sec':20,'range_tiles':12";

static int count_hits(StWorld *world)
{
    g_autoptr(StSim) sim = st_sim_new(world);
    const StPawn *ada = st_test_pawn(world, "Ada");
    int hits = 0;
    for (int strike = 0; strike < STRIKES; strike++) {
        st_sim_run(sim, world->globals.tick + 1);
        g_assert_cmpint(ada->strike.at, ==, world->globals.tick);
        hits += ada->strike.hit;
    }
    return hits;
}

static void check_chance(const char *map, const char *skill, const char *weapon, double percent)
{
    g_test_message("%s at skill %s", map, skill);
    g_autoptr(StWorld) world = butts(map, skill, weapon);
    int hits = count_hits(world);
    assert_chance(hits, STRIKES, percent);
    assert_equals(world, "hp('Post')", 10000 - hits);
}

static void test_skill_adds_five_points_a_level_up_to_ninety_five(void)
{
    check_chance("@.", "0", QUICK_BLADE, 50);
    check_chance("@.", "4", QUICK_BLADE, 70);
    check_chance("@.", "10", QUICK_BLADE, 95);
}

static void test_range_takes_two_points_a_tile(void)
{
    check_chance("@~~~~~.", "4", QUICK_BOW, 70 - 5 * 2);
    check_chance("@~~~~~~~~~~.", "4", QUICK_BOW, 70 - 10 * 2);
}

static void test_the_best_cover_counts(void)
{
    check_chance("@~~T~~.", "4", QUICK_BOW, 60 - 20);
    check_chance("@~T~T~.", "4", QUICK_BOW, 60 - 20);
    check_chance("@~~#~~.", "4", QUICK_BOW, 60 - 40);
    check_chance("@~#~T~.", "4", QUICK_BOW, 60 - 40);
}

static void test_the_ends_of_the_line_give_no_cover(void)
{
    g_autoptr(StWorld) world = butts("@~~~~~T", "4", QUICK_BOW);
    lab_place(world, "tree", 0, 0);
    int hits = count_hits(world);
    assert_chance(hits, STRIKES, 60);
}

static void test_no_shot_is_worse_than_one_in_twenty(void)
{
    check_chance("@~~#~~~~~~~.", "0", QUICK_BOW, 5);
}

static void never_miss(StWorld *world)
{
    lab_tune(world, "hit_most", "1");
    lab_tune(world, "hit_least", "1");
}

static void test_quality_multiplies_damage_before_armour_is_taken_off(void)
{
    static const int32_t damage[ST_QUALITY_COUNT] = {14, 20, 25, 30, 40};
    for (StQuality quality = 0; quality < ST_QUALITY_COUNT; quality++) {
        g_autoptr(StWorld) world = butts("@.", "3", "'base_damage':20");
        never_miss(world);
        lab_define(world, "creatures", "'id':'dummy','base_armor':3");
        lab_do(world, "'do':'equip','pawn':'Ada','what':'arm','quality':'%s'",
               st_quality_names[quality]);
        st_test_run_until(world, "hp('Post') < 10000", 50);
        assert_equals(world, "hp('Post')", 10000 - (damage[quality] - 3));
    }
}

static void test_a_hit_does_at_least_one(void)
{
    g_autoptr(StWorld) world = butts("@.", "3", "'base_damage':5");
    never_miss(world);
    lab_define(world, "creatures", "'id':'dummy','base_armor':50");
    st_test_run_until(world, "hp('Post') < 10000", 50);
    assert_equals(world, "hp('Post')", 10000 - 1);
}

static void test_three_pieces_of_armour_add_up_with_their_qualities(void)
{
    g_autoptr(StWorld) world = lab_new("@.");
    never_miss(world);
    lab_define(world, "creatures", "'id':'biter','mind':'animal','hostile':true,'base_damage':30");
    static const char *const pieces[][3] = {
        {"helmet", "10", "shoddy"}, {"cuirass", "4", "excellent"}, {"boots", "1", "legendary"}};
    for (size_t i = 0; i < G_N_ELEMENTS(pieces); i++) {
        lab_define(
            world, "items",
            "'id':'old_%s','category':'armor','stack':1,'quality':true,'slot':'%s','base_armor':%s",
            pieces[i][0], pieces[i][0], pieces[i][1]);
        lab_do(world, "'do':'equip','pawn':'Ada','what':'old_%s','quality':'%s'", pieces[i][0],
               pieces[i][2]);
    }
    lab_place(world, "biter", 1, 0);
    st_test_run_until(world, "hp('Ada') < 100", 50);
    assert_equals(world, "hp('Ada')", 100 - (30 - (7 + 5 + 2)));
}

static void test_a_weapon_strikes_at_its_own_rate(void)
{
    g_autoptr(StWorld) world = butts("@.", "3", "'base_damage':1,'attacks_per_sec':0.8");
    never_miss(world);
    st_test_run_until(world, "hp('Post') == 9999", 50);
    st_test_run(world, 50 * ST_TICKS_PER_SECOND);
    assert_equals(world, "hp('Post')", 9999 - 40);
}

static void test_an_archer_walks_only_until_in_range(void)
{
    g_autoptr(StWorld) world = butts("@.............", "3", "'base_damage':1,'range_tiles':8");
    never_miss(world);
    st_test_run_until(world, "hp('Post') < 10000", 200);
    assert_equals(world, "pawn_x('Post') - pawn_x('Ada')", 8);
}

static void test_only_missed_shots_hit_those_in_the_line_of_fire(void)
{
    g_autoptr(StWorld) world = butts("@~~.~~.\n"
                                     "~~~~~~~\n"
                                     "~~~.~~~\n",
                                     "4", QUICK_BOW);
    lab_tune(world, "friendly_fire_chance", "0.25");
    lab_do(world, "'do':'place','what':'dummy','name':'Between','at':[3,0]");
    lab_do(world, "'do':'place','what':'dummy','name':'Aside','at':[3,2]");
    st_test_run(world, STRIKES);
    int64_t misses = STRIKES - (10000 - st_test_ask(world, "hp('Post')"));
    int64_t strays = 10000 - st_test_ask(world, "hp('Between')");
    assert_chance(misses, STRIKES, 40);
    assert_chance(strays, misses, 25);
    assert_equals(world, "hp('Aside')", 10000);
}

static StWorld *armoury(void)
{
    StWorld *world = lab_new("@.......@\n");
    lab_define(world, "items",
               "'id':'arm','category':'weapon','slot':'weapon','stack':1,'base_damage':9");
    lab_place(world, "arm", 1, 0);
    return world;
}

static void test_only_fighters_take_up_weapons(void)
{
    g_autoptr(StWorld) world = armoury();
    lab_set(world, "Ada", "work.combat", "'off'");
    st_test_run_until(world, "equipped('Bram','weapon') == 'arm'", 200);
    assert_holds(world, "equipped('Ada','weapon') == '' and total('arm') == 1");
}

static void test_an_assigned_weapon_goes_to_its_pawn_alone(void)
{
    g_autoptr(StWorld) world = armoury();
    lab_define(world, "items",
               "'id':'better','category':'weapon','slot':'weapon','stack':1,'base_damage':90");
    lab_do(world, "'do':'equip','pawn':'Bram','what':'better'");
    lab_do(world, "'do':'set','target':[1,0],'field':'assigned','value':'Bram'");
    st_test_run(world, 2000);
    assert_holds(world, "equipped('Bram','weapon') == 'arm' and total('better') == 1");
}

static StWorld *chase(const char *map, int32_t hunter_x)
{
    StWorld *world = lab_new(map);
    lab_define(world, "creatures",
               "'id':'biter','mind':'animal','hostile':true,'base_damage':1,'speed':0.1");
    lab_do(world, "'do':'place','what':'biter','name':'Fang','at':[%d,0]", hunter_x);
    return world;
}

static void test_with_combat_off_a_pawn_runs_and_with_it_on_fights(void)
{
    for (int fights = 0; fights <= 1; fights++) {
        g_autoptr(StWorld) world = chase("............@......", 16);
        lab_set(world, "Ada", "work.combat", fights ? "3" : "'off'");
        st_test_run(world, 45);
        assert_holds(world, fights ? "job('Ada') == 'attack' and pawn_x('Ada') > 12"
                                   : "job('Ada') == 'flee' and pawn_x('Ada') < 12");
    }
}

static void test_a_cornered_pawn_fights_back_with_its_fists(void)
{
    g_autoptr(StWorld) world = chase("@..", 1);
    lab_set(world, "Ada", "work.combat", "'off'");
    st_test_run_until(world, "hp('Fang') < 100", 300);
}

static void test_a_cornered_pawn_stands_its_ground(void)
{
    g_autoptr(StWorld) world = chase("...@......", 8);
    lab_set(world, "Ada", "work.combat", "'off'");
    g_autoptr(GArray) started = lab_listen(world, 700, ST_NOTICE_JOB_STARTED);
    g_assert_cmpuint(started->len, ==, 1);
    assert_holds(world, "job('Ada') == 'attack' and pawn_x('Ada') == 3 and hp('Fang') < 100");
}

static void test_a_pawn_at_bay_goes_once_the_danger_is_past(void)
{
    g_autoptr(StWorld) world = chase("@...........................", 9);
    lab_set(world, "Ada", "work.combat", "'off'");
    st_test_run_until(world, "job('Ada') == 'attack'", 5);
    lab_set(world, "Fang", "at", "[27,0]");
    st_test_run_until(world, "job('Ada') == 'idle' and pawn_x('Ada') == 0", 20);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/combat/skill-adds-five-points-a-level-up-to-ninety-five",
                    test_skill_adds_five_points_a_level_up_to_ninety_five);
    g_test_add_func("/combat/range-takes-two-points-a-tile", test_range_takes_two_points_a_tile);
    g_test_add_func("/combat/the-best-cover-counts", test_the_best_cover_counts);
    g_test_add_func("/combat/the-ends-of-the-line-give-no-cover",
                    test_the_ends_of_the_line_give_no_cover);
    g_test_add_func("/combat/no-shot-is-worse-than-one-in-twenty",
                    test_no_shot_is_worse_than_one_in_twenty);
    g_test_add_func("/combat/quality-multiplies-damage-before-armour-is-taken-off",
                    test_quality_multiplies_damage_before_armour_is_taken_off);
    g_test_add_func("/combat/a-hit-does-at-least-one", test_a_hit_does_at_least_one);
    g_test_add_func("/combat/three-pieces-of-armour-add-up-with-their-qualities",
                    test_three_pieces_of_armour_add_up_with_their_qualities);
    g_test_add_func("/combat/a-weapon-strikes-at-its-own-rate",
                    test_a_weapon_strikes_at_its_own_rate);
    g_test_add_func("/combat/an-archer-walks-only-until-in-range",
                    test_an_archer_walks_only_until_in_range);
    g_test_add_func("/combat/only-missed-shots-hit-those-in-the-line-of-fire",
                    test_only_missed_shots_hit_those_in_the_line_of_fire);
    g_test_add_func("/combat/only-fighters-take-up-weapons", test_only_fighters_take_up_weapons);
    g_test_add_func("/combat/an-assigned-weapon-goes-to-its-pawn-alone",
                    test_an_assigned_weapon_goes_to_its_pawn_alone);
    g_test_add_func("/combat/with-combat-off-a-pawn-runs-and-with-it-on-fights",
                    test_with_combat_off_a_pawn_runs_and_with_it_on_fights);
    g_test_add_func("/combat/a-cornered-pawn-fights-back-with-its-fists",
                    test_a_cornered_pawn_fights_back_with_its_fists);
    g_test_add_func("/combat/a-cornered-pawn-stands-its-ground",
                    test_a_cornered_pawn_stands_its_ground);
    g_test_add_func("/combat/a-pawn-at-bay-goes-once-the-danger-is-past",
                    test_a_pawn_at_bay_goes_once_the_danger_is_past);
    return g_test_run();
}
