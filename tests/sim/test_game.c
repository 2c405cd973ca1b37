/* Rabbit, deer and boar: where they appear, how they meet people, and what hunting them gives. */
#include "sim/lab.h"
#include "sim/wild/spawning.h"

enum {
    SECOND = ST_TICKS_PER_SECOND,
};

/* Ada is at 10,20, with the animal that far to her right. She hunts only what is marked. */
static StWorld *meeting(const char *creature, int32_t tiles)
{
    StWorld *world = lab_meadow(ST_TEST_WILDLIFE, 120, 41);
    lab_tune(world, "hunt_tiles", "0");
    lab_do(world, "'do':'place','what':'colonist','name':'Ada','at':[10,20]");
    lab_do(world, "'do':'place','what':'%s','name':'It','at':[%d,20]", creature, 10 + tiles);
    return world;
}

static void sure_hits(StWorld *world)
{
    lab_tune(world, "hit_most", "1");
    lab_tune(world, "hit_least", "1");
    lab_tune(world, "heal_per_day", "0");
}

static void test_their_health_and_speed(void)
{
    /* Metres a second times 0.3, over the two tiles a second of a colonist. */
    static const struct {
        const char *id;
        int32_t hp, millimetres_a_second;
    } kinds[] = {{"rabbit", 10, 7000}, {"deer", 40, 9000}, {"boar", 60, 6600}};
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++) {
        g_autoptr(StWorld) world = meeting(kinds[i].id, 20);
        assert_equals(world, "hp('It')", kinds[i].hp);
        g_assert_cmpint(st_pawn_def(world, st_test_pawn(world, "It"))->speed_permille, ==,
                        kinds[i].millimetres_a_second * 3 / 10 / 2);
    }
}

static bool bolts(const char *creature, int32_t tiles, bool sprinting)
{
    g_autoptr(StWorld) world = meeting(creature, tiles);
    if (sprinting) {
        /* Slowly, so that she is still in her first stride when it looks up. */
        lab_tune(world, "sprint_speed", "1.1");
        lab_define(world, "creatures", "'id':'colonist','speed':0.1");
        lab_do(world, "'do':'order','pawn':'Ada','job':'sprint','at':[0,20]");
    }
    st_test_run(world, 2 * SECOND);
    return !st_test_ask(world, "job('It') == 'idle'") ||
           st_test_ask(world, "pawn_x('It')") != 10 + tiles;
}

/* 7 m and 16 m, or 12 and 30 for a sprinter, times 0.3. */
static void test_how_near_they_let_a_colonist_come(void)
{
    g_assert_true(bolts("rabbit", 2, false));
    g_assert_false(bolts("rabbit", 3, false));
    g_assert_true(bolts("deer", 4, false));
    g_assert_false(bolts("deer", 5, false));
    g_assert_true(bolts("rabbit", 3, true));
    g_assert_false(bolts("rabbit", 4, true));
    g_assert_true(bolts("deer", 9, true));
    g_assert_false(bolts("deer", 10, true));
    g_assert_false(bolts("boar", 1, true));
}

static void test_a_deer_runs_straight_away_and_a_rabbit_to_either_side(void)
{
    g_autoptr(StWorld) deer = meeting("deer", 2);
    st_test_run(deer, 5 * SECOND);
    assert_holds(deer, "pawn_x('It') >= 15 and pawn_y('It') == 20");

    g_autoptr(StWorld) rabbit = meeting("rabbit", 2);
    int sides[2] = {0, 0};
    for (uint64_t seed = 0; seed < 40; seed++) {
        g_autoptr(StWorld) world = lab_reseeded(rabbit, seed);
        st_test_run(world, 5 * SECOND);
        assert_holds(world, "pawn_x('It') >= 12 and pawn_y('It') != 20");
        sides[st_test_ask(world, "pawn_y('It') > 20")]++;
    }
    assert_chance(sides[0], 40, 50);
}

/* Ada hits it once, and has nothing to hit it with after. */
static StWorld *provoked_boar(const char *hp)
{
    StWorld *world = meeting("boar", 1);
    sure_hits(world);
    lab_define(world, "creatures", "'id':'colonist','hp':1000,'speed':0.1");
    lab_set(world, "It", "hp", hp);
    lab_do(world, "'do':'order','pawn':'Ada','job':'attack','at':[11,20]");
    while (st_test_pawn(world, "It")->animal.grudge == 0)
        st_test_run(world, 1);
    lab_define(world, "creatures", "'id':'colonist','base_damage':0");
    return world;
}

static void test_a_boar_that_is_hit_gores_for_14_every_32_ticks_for_18_seconds(void)
{
    g_autoptr(StWorld) world = provoked_boar("100");
    lab_do(world, "'do':'paint','layer':'wall','with':'rock','rect':[9,19,4,3],'outline':true");
    g_autoptr(GArray) wounds = lab_listen(world, 60 * SECOND, ST_NOTICE_PAWN_HURT);
    /* The first is at once, and eleven more fit in 360 ticks. She bleeds a little too. */
    assert_equals(world, "(1000 - hp('Ada')) / 14", 12);
    for (guint i = 1; i < wounds->len; i++) {
        g_assert_cmpint(lab_heard(wounds, i)->amount, ==, 14000);
        g_assert_cmpint(lab_heard(wounds, i)->tick - lab_heard(wounds, i - 1)->tick, ==, 32);
    }
    assert_equals(world, "hostiles", 0);
}

static void test_a_boar_below_30_percent_runs_instead(void)
{
    g_autoptr(StWorld) world = provoked_boar("35");
    st_test_run(world, 5 * SECOND);
    assert_holds(world, "hp('Ada') == 1000 and pawn_x('It') > 15");
}

static void test_a_placed_carcass_is_butchered(void)
{
    g_autoptr(StWorld) world = meeting("boar", 7);
    lab_do(world, "'do':'remove','at':[17,20]");
    lab_define(world, "creatures", "'id':'goat','yields':{'meat':7},'extra_yields':{}");
    lab_do(world, "'do':'place','what':'carcass','count':2,'at':[12,20]");
    st_test_run_until(world, "total('meat') == 14", 1000);
    assert_holds(world, "total('carcass') == 0");
}

static void test_a_marked_animal_is_hunted_and_butchered_for_its_yield(void)
{
    static const struct {
        const char *id;
        int32_t meat[2], hide[2];
    } kinds[] = {{"rabbit", {1, 1}, {0, 0}}, {"deer", {2, 3}, {1, 2}}, {"boar", {3, 4}, {1, 2}}};
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++) {
        g_autoptr(StWorld) start = meeting(kinds[i].id, 7);
        sure_hits(start);
        lab_define(start, "items", "'id':'bow','base_damage':100");
        lab_do(start, "'do':'equip','pawn':'Ada','what':'bow'");
        lab_do(start, "'do':'designate','order':'hunt','at':[17,20]");
        int32_t meat[2] = {INT32_MAX, 0};
        int32_t hide[2] = {INT32_MAX, 0};
        for (uint64_t seed = 0; seed < 12; seed++) {
            g_autoptr(StWorld) world = lab_reseeded(start, seed);
            st_test_run_until(world, "total('carcass') == 1", 100);
            st_test_run_until(world, "total('carcass') == 0", 400);
            int32_t meats = (int32_t)st_test_ask(world, "total('meat')");
            int32_t hides = (int32_t)st_test_ask(world, "total('hide')");
            meat[0] = MIN(meat[0], meats);
            meat[1] = MAX(meat[1], meats);
            hide[0] = MIN(hide[0], hides);
            hide[1] = MAX(hide[1], hides);
        }
        g_assert_cmpmem(meat, sizeof meat, kinds[i].meat, sizeof meat);
        g_assert_cmpmem(hide, sizeof hide, kinds[i].hide, sizeof hide);
    }
}

static StWorld *shot_rabbit(void)
{
    StWorld *world = meeting("rabbit", 5);
    sure_hits(world);
    lab_set(world, "Ada", "work.hunting", "'off'");
    lab_do(world, "'do':'equip','pawn':'Ada','what':'bow'");
    lab_do(world, "'do':'order','pawn':'Ada','job':'attack','at':[15,20]");
    st_test_run_until(world, "total('carcass') == 1", 100);
    return world;
}

static void test_a_carcass_rots_away_in_five_minutes(void)
{
    g_autoptr(StWorld) world = shot_rabbit();
    StTick died = world->globals.tick;
    g_assert_cmpint(st_test_run_until(world, "total('carcass') == 0", DAY) - died, ==,
                    300L * SECOND);
}

static void test_unmarked_game_is_hunted_only_in_want_and_never_the_boar(void)
{
    g_autoptr(StWorld) world = meeting("rabbit", 8);
    lab_place(world, "boar", 10, 22);
    lab_tune(world, "hunt_tiles", "40");
    lab_do(world, "'do':'equip','pawn':'Ada','what':'bow'");
    lab_do(world, "'do':'place','what':'meat','count':4,'at':[0,0]");
    st_test_run(world, HOUR);
    assert_holds(world, "hp('It') == 10");
    lab_do(world, "'do':'set','target':[0,0],'field':'count','value':3");
    st_test_run_until(world, "count('rabbit') == 0 and total('meat') == 4", HOUR);
    lab_do(world, "'do':'remove','rect':[0,0,120,41],'only':'items'");
    st_test_run(world, HOUR);
    assert_holds(world, "count('boar') == 1 and hp('Ada') == 100");
}

static void test_nobody_runs_after_a_deer_without_a_bow(void)
{
    g_autoptr(StWorld) world = meeting("deer", 7);
    lab_do(world, "'do':'equip','pawn':'Ada','what':'spear'");
    lab_do(world, "'do':'designate','order':'hunt','at':[17,20]");
    st_test_run(world, 300);
    assert_equals(world, "pawn_x('Ada')", 10);
    lab_do(world, "'do':'equip','pawn':'Ada','what':'bow'");
    st_test_run_until(world, "hp('It') < 40", 600);
}

static void test_blood_soaks_into_bare_ground_far_from_any_bed(void)
{
    for (int32_t tiles = 12; tiles <= 13; tiles++) {
        g_autoptr(StWorld) world = meeting("rabbit", 5);
        sure_hits(world);
        lab_place(world, "bed", 15 + tiles, 20);
        lab_do(world, "'do':'equip','pawn':'Ada','what':'bow'");
        st_test_run(world, 1);
        lab_do(world, "'do':'order','pawn':'Ada','job':'attack','at':[15,20]");
        st_test_run_until(world, "total('carcass') == 1", 100);
        assert_equals(world, "dirt_at(15,20) > 0", tiles == 12);
    }
}

static void test_habitats_go_by_the_trees_around(void)
{
    g_autoptr(StWorld) world = lab_meadow(ST_TEST_WILDLIFE, 30, 9);
    lab_do(world, "'do':'place','what':'tree','rect':[20,0,10,9]");
    g_assert_cmpint(st_habitat_at(world, (StCell){16, 4}), ==, ST_HABITAT_MEADOW);
    g_assert_cmpint(st_habitat_at(world, (StCell){17, 4}), ==, ST_HABITAT_FOREST_EDGE);
    g_assert_cmpint(st_habitat_at(world, (StCell){25, 4}), ==, ST_HABITAT_DEEP_WOODS);
}

/* The pack's own populations, with bands of meadow, thin woods and thick. */
static StWorld *country(void)
{
    g_autoptr(StDefs) defs = st_test_packs(ST_TEST_WILDLIFE);
    StWorld *world = st_world_new(defs, 160, 45, 1);
    lab_tune(world, "wander_chance", "0");
    lab_tune(world, "hunt_tiles", "0");
    for (int32_t x = 0; x < 80; x += 4)
        for (int32_t y = 15; y < 30; y += 4)
            lab_place(world, "tree", x, y);
    lab_do(world, "'do':'place','what':'tree','rect':[0,30,80,15]");
    lab_do(world, "'do':'place','what':'colonist','name':'Ada','at':[2,10]");
    return world;
}

static void test_six_four_and_three_appear_in_their_habitats_30_to_70_tiles_off(void)
{
    g_autoptr(StWorld) world = country();
    st_test_run(world, HOUR);
    assert_holds(world, "count('rabbit') == 6 and count('deer') == 4 and count('boar') == 3");
    static const char *const dwellers[] = {[ST_HABITAT_MEADOW] = "rabbit",
                                           [ST_HABITAT_FOREST_EDGE] = "deer",
                                           [ST_HABITAT_DEEP_WOODS] = "boar"};
    ST_ENTITIES_FOREACH (StPawn, pawn, world, ST_POOL_PAWNS) {
        if (st_pawn_is_colonist(world, pawn))
            continue;
        g_assert_cmpstr(st_defs_id(world->defs, ST_REGISTRY_CREATURES, pawn->row), ==,
                        dwellers[st_habitat_at(world, pawn->entity.cell)]);
        assert_between(st_cell_distance(pawn->entity.cell, (StCell){2, 10}) / 10, 30, 70);
    }
}

static void test_game_vanishes_past_100_tiles_but_what_was_placed_stays(void)
{
    g_autoptr(StWorld) world = country();
    lab_do(world, "'do':'place','what':'goat','name':'Nan','at':[0,0]");
    st_test_run(world, HOUR);
    lab_set(world, "Ada", "at", "[159,10]");
    st_test_run(world, 100);
    ST_ENTITIES_FOREACH (StPawn, pawn, world, ST_POOL_PAWNS)
        g_assert_true(pawn->entity.cell.x >= 59 || pawn == st_test_pawn(world, "Nan"));
    assert_equals(world, "count('goat')", 1);
}

static void test_a_kind_waits_25_seconds_after_a_death(void)
{
    g_autoptr(StWorld) world = shot_rabbit();
    lab_define(world, "creatures", "'id':'rabbit','spawns':{'population':1}");
    lab_tune(world, "pulse_ticks", "1");
    lab_do(world, "'do':'place','what':'rabbit','at':[15,20]");
    lab_do(world, "'do':'order','pawn':'Ada','job':'attack','at':[15,20]");
    StTick died = st_test_run_until(world, "count('rabbit') == 0", 200);
    g_assert_cmpint(st_test_run_until(world, "count('rabbit') == 1", HOUR) - died, ==,
                    25L * SECOND);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/game/a-placed-carcass-is-butchered", test_a_placed_carcass_is_butchered);
    g_test_add_func("/game/their-health-and-speed", test_their_health_and_speed);
    g_test_add_func("/game/how-near-they-let-a-colonist-come",
                    test_how_near_they_let_a_colonist_come);
    g_test_add_func("/game/a-deer-runs-straight-away-and-a-rabbit-to-either-side",
                    test_a_deer_runs_straight_away_and_a_rabbit_to_either_side);
    g_test_add_func("/game/a-boar-that-is-hit-gores-for-14-every-32-ticks-for-18-seconds",
                    test_a_boar_that_is_hit_gores_for_14_every_32_ticks_for_18_seconds);
    g_test_add_func("/game/a-boar-below-30-percent-runs-instead",
                    test_a_boar_below_30_percent_runs_instead);
    g_test_add_func("/game/a-marked-animal-is-hunted-and-butchered-for-its-yield",
                    test_a_marked_animal_is_hunted_and_butchered_for_its_yield);
    g_test_add_func("/game/a-carcass-rots-away-in-five-minutes",
                    test_a_carcass_rots_away_in_five_minutes);
    g_test_add_func("/game/unmarked-game-is-hunted-only-in-want-and-never-the-boar",
                    test_unmarked_game_is_hunted_only_in_want_and_never_the_boar);
    g_test_add_func("/game/nobody-runs-after-a-deer-without-a-bow",
                    test_nobody_runs_after_a_deer_without_a_bow);
    g_test_add_func("/game/blood-soaks-into-bare-ground-far-from-any-bed",
                    test_blood_soaks_into_bare_ground_far_from_any_bed);
    g_test_add_func("/game/habitats-go-by-the-trees-around", test_habitats_go_by_the_trees_around);
    g_test_add_func("/game/six-four-and-three-appear-in-their-habitats-30-to-70-tiles-off",
                    test_six_four_and_three_appear_in_their_habitats_30_to_70_tiles_off);
    g_test_add_func("/game/game-vanishes-past-100-tiles-but-what-was-placed-stays",
                    test_game_vanishes_past_100_tiles_but_what_was_placed_stays);
    g_test_add_func("/game/a-kind-waits-25-seconds-after-a-death",
                    test_a_kind_waits_25_seconds_after_a_death);
    return g_test_run();
}
