/* Hunger, warmth, stamina and health in the survival pack, and death. */
#include "sim/camp.h"
#include "sim/health.h"
#include "sim/warmth.h"

static int32_t target(const StWorld *world)
{
    return st_warmth_target(world, st_test_pawn(world, "Ada"));
}

static void set_air(StWorld *world, const char *warmth)
{
    lab_tune(world, "night_warmth", warmth);
    lab_tune(world, "noon_warmth", warmth);
}

/* With the pack's own rate. */
static StWorld *hungering(void)
{
    g_autoptr(StDefs) defs = st_test_packs(ST_TEST_SURVIVAL);
    StWorld *world = camp_new(0);
    lab_define(world, "needs", "'id':'hunger','fall_per_day':%d",
               st_defs_need(defs, st_defs_find(defs, ST_REGISTRY_NEEDS, "hunger"))->fall_per_day /
                   1000);
    return world;
}

static void test_hunger_empties_in_1500_seconds_and_faster_when_cold(void)
{
    g_autoptr(StWorld) warm = hungering();
    set_air(warm, "30");
    st_test_run(warm, 750 * SECOND);
    assert_equals(warm, "need('Ada','hunger')", 50);

    g_autoptr(StWorld) cold = hungering();
    set_air(cold, "29");
    lab_set(cold, "Ada", "needs.warmth", "29");
    st_test_run(cold, 500 * SECOND);
    assert_holds(cold, "need('Ada','hunger') == 50 and has_status('Ada','cold')");
}

static void eat(StWorld *world, const char *food)
{
    camp_give(world, food, 1);
    lab_do(world, "'do':'order','pawn':'Ada','job':'eat'");
    g_autofree char *gone = g_strdup_printf("total('%s') == 0", food);
    camp_wait(world, gone);
}

static void test_each_food_gives_its_hunger_and_health(void)
{
    static const struct {
        const char *id;
        int hunger, health;
    } foods[] = {{"berries", 9, 0},
                 {"mushroom", 6, 0},
                 {"roasted_mushroom", 24, 0},
                 {"meat", 5, -4},
                 {"cooked_meat", 34, 12}};
    for (size_t i = 0; i < G_N_ELEMENTS(foods); i++) {
        g_autoptr(StWorld) world = camp_new(MIDNIGHT);
        lab_set(world, "Ada", "needs.warmth", "22");
        lab_set(world, "Ada", "needs.hunger", "50");
        lab_set(world, "Ada", "hp", "60");
        eat(world, foods[i].id);
        assert_equals(world, "need('Ada','hunger')", 50 + foods[i].hunger);
        assert_equals(world, "hp('Ada')", 60 + foods[i].health);
    }
}

static void test_raw_meat_never_kills(void)
{
    g_autoptr(StWorld) world = camp_new(MIDNIGHT);
    lab_set(world, "Ada", "needs.hunger", "30");
    lab_set(world, "Ada", "hp", "3");
    eat(world, "meat");
    assert_holds(world, "hp('Ada') == 1 and deaths == 0");
}

static void test_eating_is_refused_from_98(void)
{
    g_autoptr(StWorld) world = camp_new(NOON);
    camp_give(world, "berries", 1);
    lab_set(world, "Ada", "needs.hunger", "98");
    lab_do(world, "'do':'order','pawn':'Ada','job':'eat'");
    g_autoptr(GArray) refusals = lab_listen(world, 200, ST_NOTICE_ORDER_REFUSED);
    g_assert_cmpuint(refusals->len, ==, 1);
    lab_set(world, "Ada", "needs.hunger", "97");
    lab_do(world, "'do':'order','pawn':'Ada','job':'eat'");
    st_test_run(world, 200);
    assert_equals(world, "total('berries')", 0);
}

static int64_t health_after_20_seconds(const char *hunger, const char *warmth)
{
    g_autoptr(StWorld) world = camp_new(NOON);
    set_air(world, warmth);
    lab_set(world, "Ada", "needs.warmth", warmth);
    lab_set(world, "Ada", "needs.hunger", hunger);
    lab_set(world, "Ada", "hp", "60");
    st_test_run(world, 20 * SECOND + 1);
    return st_test_ask(world, "hp('Ada')");
}

static void test_health_follows_hunger_and_warmth(void)
{
    g_assert_cmpint(health_after_20_seconds("0", "50"), ==, 60 - 12);
    g_assert_cmpint(health_after_20_seconds("50", "11"), ==, 60 - 10);
    g_assert_cmpint(health_after_20_seconds("50", "12"), ==, 60);
    g_assert_cmpint(health_after_20_seconds("40", "50"), ==, 60);
    g_assert_cmpint(health_after_20_seconds("50", "35"), ==, 60);
    g_assert_cmpint(health_after_20_seconds("41", "36"), ==, 60 + 10);
}

static void test_a_blow_stops_healing_for_6_seconds(void)
{
    g_autoptr(StWorld) world = camp_new(NOON);
    g_autoptr(StSim) sim = st_sim_new(world);
    st_test_run(world, 1);
    st_health_hurt(sim, st_test_pawn(world, "Ada"), 20000, NULL);
    st_test_run(world, 6 * SECOND);
    assert_equals(world, "hp('Ada')", 80);
    st_test_run(world, 10 * SECOND);
    assert_equals(world, "hp('Ada')", 85);
}

/* From empty; the pause is over. */
static int64_t stamina_after_2_seconds(StWorld *world)
{
    lab_set(world, "Ada", "needs.stamina", "0");
    st_test_run(world, 1);
    int64_t before = st_test_ask(world, "need('Ada','stamina')");
    st_test_run(world, 2 * SECOND);
    return st_test_ask(world, "need('Ada','stamina')") - before;
}

static void test_cooked_meat_leaves_one_well_fed_for_10_minutes(void)
{
    g_autoptr(StWorld) world = camp_new(0);
    set_air(world, "60");
    g_assert_cmpint(stamina_after_2_seconds(world), ==, 48);
    lab_set(world, "Ada", "needs.hunger", "60");
    eat(world, "cooked_meat");
    StTick fed = world->globals.tick;
    assert_between(stamina_after_2_seconds(world), 62, 63);
    lab_set(world, "Ada", "hp", "60");
    st_test_run(world, 10 * SECOND + 1);
    assert_between(st_test_ask(world, "hp('Ada')"), 70, 71);

    lab_set(world, "Ada", "statuses.rested", "1000");
    assert_between(stamina_after_2_seconds(world), 72, 73);
    camp_wait(world, "not has_status('Ada','well_fed')");
    g_assert_cmpint(world->globals.tick - fed, ==, 10 * MINUTE);
}

static void test_sprinting_costs_14_a_second_and_stops_when_spent(void)
{
    g_autoptr(StWorld) world = camp_new(NOON);
    camp_order(world, "sprint", 17, 1);
    StTick ticks = camp_wait(world, "pawn_x('Ada') == 17");
    assert_between(ticks, 100, 101); /* 16 tiles of 10 ticks, at 1.6 times the speed. */
    assert_equals(world, "need('Ada','stamina')", 100 - 5 * 14);
    st_test_run(world, SECOND);
    assert_equals(world, "need('Ada','stamina')", 30);
    st_test_run(world, SECOND);
    assert_equals(world, "need('Ada','stamina')", 30 + 24);

    lab_set(world, "Ada", "needs.stamina", "0");
    camp_order(world, "sprint", 16, 1);
    assert_between(camp_wait(world, "pawn_x('Ada') == 16"), 10, 11);
}

static void test_a_swing_a_second_costs_6(void)
{
    g_autoptr(StWorld) world = camp_new(NOON);
    camp_give(world, "stone_axe", 1);
    lab_place(world, "tree", 2, 1);
    camp_order(world, "chop", 2, 1);
    assert_between(camp_wait(world, "total('wood') > 0"), 10 * SECOND, 10 * SECOND + 1);
    assert_equals(world, "need('Ada','stamina')", 100 - 10 * 6);
}

static void test_the_air_is_22_at_night_and_68_at_noon(void)
{
    g_autoptr(StWorld) night = camp_new(MIDNIGHT);
    g_assert_cmpint(target(night), ==, 22000);
    g_autoptr(StWorld) noon = camp_new(NOON);
    g_assert_cmpint(target(noon), ==, 68000);
    /* 16 metres above the 12 at which it begins to cool, at 0.9 each. */
    lab_do(noon, "'do':'paint','layer':'terrain','with':'mountain','at':[1,1]");
    g_assert_cmpint(target(noon), ==, 68000 - 16 * 900);
}

static void test_warmth_rises_7_a_second_and_falls_1_6(void)
{
    g_autoptr(StWorld) world = camp_new(MIDNIGHT);
    st_test_run(world, 10 * SECOND + 1);
    assert_equals(world, "need('Ada','warmth')", 100 - 16);
    st_test_run(world, MINUTE);
    assert_equals(world, "need('Ada','warmth')", 22);
    set_air(world, "90");
    st_test_run(world, 5 * SECOND + 1);
    assert_equals(world, "need('Ada','warmth')", 22 + 35);
}

static void test_weather_chills_and_shelter_leaves_a_quarter_of_that(void)
{
    static const struct {
        const char *id;
        int chill;
    } skies[] = {{"'clear'", 0},  {"'cloudy'", 3}, {"'rain'", 6},
                 {"'storm'", 12}, {"'snow'", 14},  {"'blizzard'", 24}};
    g_autoptr(StWorld) world = camp_new(NOON);
    camp_add_hut(world);
    for (size_t i = 0; i < G_N_ELEMENTS(skies); i++) {
        lab_set(world, NULL, "weather", skies[i].id);
        camp_move(world, 1, 1);
        g_assert_cmpint(target(world), ==, (68 - skies[i].chill) * 1000);
        camp_move(world, 12, 4);
        g_assert_cmpint(target(world), ==, (68 + 8) * 1000 - skies[i].chill * 250);
    }
}

static void test_a_cold_day_takes_8(void)
{
    g_autoptr(StWorld) world = camp_new(DAY + NOON);
    lab_tune(world, "cold_day_share", "1");
    g_assert_cmpint(target(world), ==, 60000);
}

static void test_fire_and_torch_give_70_at_most_within_7_tiles(void)
{
    g_autoptr(StWorld) world = camp_new(MIDNIGHT);
    camp_add_fire(world, 8, 1);
    assert_holds(world, "not has_status('Ada','warm')");
    camp_move(world, 2, 1);
    assert_holds(world, "has_status('Ada','warm')");
    camp_move(world, 7, 1);
    assert_between(target(world), 82000, 82100); /* Six sevenths of it. */
    camp_give(world, "hand_torch", 1);
    st_test_run(world, 1);
    g_assert_cmpint(target(world), ==, (22 + 70) * 1000);
}

static void test_a_torch_is_held_in_the_dark_or_cold_and_lights_the_way(void)
{
    g_autoptr(StWorld) world = camp_new(NOON);
    camp_give(world, "hand_torch", 1);
    st_test_run(world, 1);
    assert_holds(world, "in_hand('Ada') == '' and light_at(1,1) == 0");
    lab_set(world, NULL, "weather", "'storm'");
    assert_between(camp_wait(world, "in_hand('Ada') == 'hand_torch'"), 1, 10 * SECOND);

    g_autoptr(StWorld) night = camp_new(MIDNIGHT);
    camp_give(night, "hand_torch", 1);
    camp_order(night, "go", 20, 1);
    camp_wait(night, "pawn_x('Ada') == 20");
    assert_holds(night, "light_at(20,1) == 100 and light_at(1,1) == 0");
    g_assert_cmpint(target(night), >, 22000);
}

static void test_wet_takes_22_of_which_a_cloak_spares_40_percent(void)
{
    g_autoptr(StWorld) world = camp_new(NOON);
    lab_set(world, "Ada", "wet", "100");
    g_assert_cmpint(target(world), ==, 68000 - 22000);
    lab_do(world, "'do':'equip','pawn':'Ada','what':'hide_cloak'");
    g_assert_cmpint(target(world), ==, 68000 + 15000 - 22 * 600);
}

static void test_wet_lasts_90_seconds_out_of_water_or_30_by_a_fire(void)
{
    for (int fire = 0; fire <= 1; fire++) {
        g_autoptr(StWorld) world = camp_new(NOON);
        if (fire)
            camp_add_fire(world, 4, 1);
        lab_do(world, "'do':'paint','layer':'terrain','with':'shallow_water','at':[1,1]");
        camp_order(world, "go", 2, 1);
        camp_wait(world, "pawn_x('Ada') == 2");
        StTick ticks = (fire ? 30 : 90) * SECOND;
        assert_between(camp_wait(world, "not has_status('Ada','wet')"), ticks - 1, ticks + 1);
    }
}

static bool gets_wet(const char *weather, const char *terrain)
{
    g_autoptr(StWorld) world = camp_new(NOON);
    lab_do(world, "'do':'paint','layer':'terrain','with':'%s','at':[1,1]", terrain);
    lab_set(world, NULL, "weather", weather);
    st_test_run(world, SECOND);
    return st_test_ask(world, "has_status('Ada','wet')");
}

static void test_rain_soaks_and_snow_does_not(void)
{
    g_assert_true(gets_wet("'rain'", "grass"));
    g_assert_true(gets_wet("'storm'", "grass"));
    g_assert_false(gets_wet("'snow'", "grass"));
    g_assert_false(gets_wet("'blizzard'", "grass"));
    g_assert_false(gets_wet("'rain'", "mountain"));
}

static void test_the_freezing_are_slow(void)
{
    g_autoptr(StWorld) world = camp_new(MIDNIGHT);
    set_air(world, "0");
    lab_set(world, "Ada", "needs.warmth", "0");
    camp_order(world, "go", 8, 1);
    assert_between(camp_wait(world, "pawn_x('Ada') == 8"), 99, 101); /* 70 ticks, at 0.7. */
}

static void test_a_survivor_leaves_a_grave_bag_and_returns_where_it_began(void)
{
    g_autoptr(StWorld) world = camp_new(NOON);
    camp_give(world, "flint", 7);
    lab_do(world, "'do':'equip','pawn':'Ada','what':'hide_cloak'");
    camp_order(world, "go", 9, 9);
    camp_wait(world, "pawn_x('Ada') == 9");
    lab_cause(world, "{'do':'heal','amount':-1000}");
    camp_wait(world, "deaths == 1");
    assert_holds(world, "pawns == 1 and pawn_x('Ada') == 1 and pawn_y('Ada') == 1 and not ghost");
    assert_holds(world, "hp('Ada') == 100 and total('corpse') == 0 and packed('Ada','flint') == 0");
    assert_holds(world, "thing_at(9,9) == 'grave_bag' and items_at(9,9,'flint') == 7");
    assert_equals(world, "items_at(9,9,'hide_cloak')", 1);
    st_test_refused(world, "{'do':'order','pawn':'Ada','job':'deconstruct','at':[9,9]}", "can't");

    lab_do(world, "'do':'zone','kind':'stockpile','rect':[1,3,2,1]");
    lab_set(world, "Ada", "work.hauling", "3");
    lab_set(world, "Ada", "work.outfitting", "3");
    camp_wait(world, "count('grave_bag') == 0 and stock('flint') == 7");
    assert_holds(world, "equipped('Ada','cloak') == 'hide_cloak'");
}

static void test_a_survivor_returns_at_its_bed_while_that_stands(void)
{
    g_autoptr(StWorld) world = camp_new(NOON);
    lab_place(world, "bed", 20, 4);
    camp_order(world, "sleep", 20, 4);
    camp_wait(world, "pawn_x('Ada') == 20 and job('Ada') != 'sleep'");
    camp_move(world, 5, 5);
    lab_cause(world, "{'do':'heal','amount':-1000}");
    camp_wait(world, "deaths == 1");
    assert_holds(world, "pawn_x('Ada') == 20 and count('grave_bag') == 0");
    lab_do(world, "'do':'remove','rect':[20,4,1,2],'only':'things'");
    lab_cause(world, "{'do':'heal','amount':-1000}");
    camp_wait(world, "deaths == 2");
    assert_equals(world, "pawn_x('Ada')", 1);
}

static void test_a_colonist_stays_dead(void)
{
    g_autoptr(StWorld) world = camp_new(NOON);
    lab_do(world, "'do':'remove','at':[1,1]");
    lab_place(world, "colonist", 1, 1);
    lab_kill_colonist(world);
    assert_holds(world, "total('corpse') == 1 and count('grave_bag') == 0");
}

static void test_the_hungry_cook_or_forage_before_they_eat_raw_meat(void)
{
    g_autoptr(StWorld) world = camp_new(NOON);
    lab_place(world, "meat", 2, 2);
    lab_set(world, "Ada", "needs.hunger", "30");
    st_test_run(world, MINUTE);
    assert_equals(world, "total('meat')", 1);

    g_autoptr(StWorld) starving = st_world_copy(world);
    lab_set(starving, "Ada", "needs.hunger", "10");
    camp_wait(starving, "need('Ada','hunger') == 15");

    g_autoptr(StWorld) foraging = st_world_copy(world);
    lab_set(foraging, "Ada", "needs.hunger", "10");
    lab_set(foraging, "Ada", "work.foraging", "4");
    lab_place(foraging, "bramble", 20, 9);
    camp_wait(foraging, "need('Ada','hunger') > 10");
    assert_equals(foraging, "total('meat')", 1);

    camp_add_fire(world, 20, 9);
    lab_set(world, "Ada", "needs.hunger", "10");
    camp_wait(world, "need('Ada','hunger') == 10 + 34");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/survival/hunger-empties-in-1500-seconds-and-faster-when-cold",
                    test_hunger_empties_in_1500_seconds_and_faster_when_cold);
    g_test_add_func("/survival/each-food-gives-its-hunger-and-health",
                    test_each_food_gives_its_hunger_and_health);
    g_test_add_func("/survival/raw-meat-never-kills", test_raw_meat_never_kills);
    g_test_add_func("/survival/eating-is-refused-from-98", test_eating_is_refused_from_98);
    g_test_add_func("/survival/health-follows-hunger-and-warmth",
                    test_health_follows_hunger_and_warmth);
    g_test_add_func("/survival/a-blow-stops-healing-for-6-seconds",
                    test_a_blow_stops_healing_for_6_seconds);
    g_test_add_func("/survival/cooked-meat-leaves-one-well-fed-for-10-minutes",
                    test_cooked_meat_leaves_one_well_fed_for_10_minutes);
    g_test_add_func("/survival/sprinting-costs-14-a-second-and-stops-when-spent",
                    test_sprinting_costs_14_a_second_and_stops_when_spent);
    g_test_add_func("/survival/a-swing-a-second-costs-6", test_a_swing_a_second_costs_6);
    g_test_add_func("/survival/the-air-is-22-at-night-and-68-at-noon",
                    test_the_air_is_22_at_night_and_68_at_noon);
    g_test_add_func("/survival/warmth-rises-7-a-second-and-falls-1-6",
                    test_warmth_rises_7_a_second_and_falls_1_6);
    g_test_add_func("/survival/weather-chills-and-shelter-leaves-a-quarter-of-that",
                    test_weather_chills_and_shelter_leaves_a_quarter_of_that);
    g_test_add_func("/survival/a-cold-day-takes-8", test_a_cold_day_takes_8);
    g_test_add_func("/survival/fire-and-torch-give-70-at-most-within-7-tiles",
                    test_fire_and_torch_give_70_at_most_within_7_tiles);
    g_test_add_func("/survival/a-torch-is-held-in-the-dark-or-cold-and-lights-the-way",
                    test_a_torch_is_held_in_the_dark_or_cold_and_lights_the_way);
    g_test_add_func("/survival/wet-takes-22-of-which-a-cloak-spares-40-percent",
                    test_wet_takes_22_of_which_a_cloak_spares_40_percent);
    g_test_add_func("/survival/wet-lasts-90-seconds-out-of-water-or-30-by-a-fire",
                    test_wet_lasts_90_seconds_out_of_water_or_30_by_a_fire);
    g_test_add_func("/survival/rain-soaks-and-snow-does-not", test_rain_soaks_and_snow_does_not);
    g_test_add_func("/survival/the-freezing-are-slow", test_the_freezing_are_slow);
    g_test_add_func("/survival/a-survivor-leaves-a-grave-bag-and-returns-where-it-began",
                    test_a_survivor_leaves_a_grave_bag_and_returns_where_it_began);
    g_test_add_func("/survival/a-survivor-returns-at-its-bed-while-that-stands",
                    test_a_survivor_returns_at_its_bed_while_that_stands);
    g_test_add_func("/survival/a-colonist-stays-dead", test_a_colonist_stays_dead);
    g_test_add_func("/survival/the-hungry-cook-or-forage-before-they-eat-raw-meat",
                    test_the_hungry_cook_or_forage_before_they_eat_raw_meat);
    return g_test_run();
}
