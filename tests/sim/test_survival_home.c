/* Fires, shelter, beds and weather in the survival pack, and its sample. */
#include "io/samples.h"
#include "sim/camp.h"
#include "sim/fronts.h"
#include "timeline/expectations.h"

static void test_a_new_campfire_burns_2_minutes_and_holds_15(void)
{
    g_autoptr(StWorld) world = camp_new(NOON);
    lab_do(world, "'do':'place','what':'wood','count':3,'at':[1,2]");
    lab_do(world, "'do':'place','what':'stone_chunk','count':4,'at':[1,3]");
    lab_do(world, "'do':'designate','order':'build','what':'campfire','at':[3,1]");
    lab_set(world, "Ada", "work.construction", "3");
    camp_wait(world, "count('campfire') == 1");
    assert_between(camp_wait(world, "light_at(3,1) == 0"), 2 * MINUTE, 2 * MINUTE + 1);
    assert_holds(world, "not has_status('Ada','warm')");

    lab_do(world, "'do':'place','what':'wood','count':20,'at':[1,2]");
    lab_set(world, "Ada", "work.outfitting", "3");
    camp_wait(world, "light_at(3,1) > 0");
    assert_equals(world, "total('wood')", 20 - 15);
    lab_set(world, "Ada", "work.outfitting", "'off'");
    st_test_run(world, 15 * MINUTE - 2);
    assert_between(camp_wait(world, "light_at(3,1) == 0"), 1, 3);
}

static void test_rain_burns_an_open_fire_up_to_4_times_as_fast(void)
{
    static const struct {
        const char *weather;
        int burnt; /* Percent, in a tenth of the time that it holds. */
    } skies[] = {{"'clear'", 10}, {"'rain'", 25}, {"'storm'", 40}, {"'blizzard'", 10}};
    for (size_t i = 0; i < G_N_ELEMENTS(skies); i++) {
        g_autoptr(StWorld) world = camp_new(NOON);
        camp_add_hut(world);
        camp_add_fire(world, 4, 4);
        camp_add_fire(world, 12, 4);
        lab_do(world, "'do':'paint','layer':'terrain','with':'mountain','at':[20,4]");
        camp_add_fire(world, 20, 4);
        lab_set(world, NULL, "weather", skies[i].weather);
        st_test_run(world, 90 * SECOND + 1);
        assert_equals(world, "fuel_at(4,4)", 100 - skies[i].burnt);
        assert_equals(world, "fuel_at(12,4)", 90);
        assert_equals(world, "fuel_at(20,4)", 90);
    }
}

static void set_wall(StWorld *world, const char *wall, int32_t x, int32_t y)
{
    lab_do(world, "'do':'paint','layer':'wall','with':%s,'at':[%d,%d]", wall, x, y);
}

static void test_shelter_is_a_roof_and_walls_within_8_tiles_on_6_of_8_rays(void)
{
    g_autoptr(StWorld) world = camp_new(NOON);
    static const StCell walls[] = {{9, 4}, {10, 4}, {11, 4}, {9, 5}, {9, 6}};
    for (size_t i = 0; i < G_N_ELEMENTS(walls); i++)
        set_wall(world, "'wood_wall'", walls[i].x, walls[i].y);
    lab_do(world, "'do':'paint','layer':'roof','with':true,'at':[10,5]");
    set_wall(world, "'wood_wall'", 19, 5);
    assert_holds(world, "not sheltered(10,5)");
    set_wall(world, "'wood_wall'", 18, 5);
    assert_holds(world, "sheltered(10,5)");
    lab_do(world, "'do':'paint','layer':'roof','with':null,'at':[10,5]");
    assert_holds(world, "not sheltered(10,5)");
}

static void test_support_falls_25_percent_a_tile_and_no_roof_stands_under_30(void)
{
    g_autoptr(StWorld) world = camp_new(NOON);
    set_wall(world, "'wood_wall'", 4, 4);
    assert_holds(world, "support_at(4,4) == 100 and support_at(5,4) == 75");
    assert_holds(world, "support_at(6,4) == 50 and support_at(7,4) == 25");
    lab_do(world, "'do':'paint','layer':'roof','with':true,'rect':[5,4,2,1]");
    st_test_refused(world, "{'do':'paint','layer':'roof','with':true,'at':[7,4]}", "too far");

    lab_do(world,
           "'do':'paint','layer':'wall','with':'wood_wall','rect':[12,2,7,7],'outline':true");
    assert_holds(world, "roofed(14,5) and not roofed(15,5)");
}

static void test_dismantling_gives_all_back_and_brings_the_roof_down(void)
{
    g_autoptr(StWorld) world = camp_new(NOON);
    set_wall(world, "'wood_wall'", 4, 4);
    set_wall(world, "'wood_wall'", 8, 4);
    lab_do(world, "'do':'paint','layer':'roof','with':true,'rect':[5,4,3,1]");
    camp_order(world, "deconstruct", 4, 4);
    g_autoptr(GArray) falls = lab_listen(world, MINUTE, ST_NOTICE_ROOF_COLLAPSED);
    g_assert_cmpuint(falls->len, ==, 1);
    assert_holds(world, "not roofed(5,4) and roofed(6,4) and total('wood') == 2");
    lab_place(world, "door", 2, 8);
    lab_do(world, "'do':'paint','layer':'floor','with':'wood_floor','at':[2,10]");
    camp_order(world, "deconstruct", 2, 8);
    camp_order(world, "deconstruct", 2, 10);
    st_test_run(world, MINUTE);
    assert_equals(world, "total('wood')", 2 + 4 + 2);
}

static void test_only_an_empty_chest_is_dismantled(void)
{
    g_autoptr(StWorld) world = camp_new(NOON);
    lab_place(world, "chest", 4, 4);
    lab_place(world, "flint", 4, 4);
    lab_do(world, "'do':'designate','order':'deconstruct','at':[4,4]");
    lab_set(world, "Ada", "work.construction", "3");
    st_test_run(world, MINUTE);
    assert_equals(world, "count('chest')", 1);
    lab_do(world, "'do':'empty','at':[4,4]");
    camp_wait(world, "count('chest') == 0");
}

static void test_20_seconds_in_shelter_by_a_fire_rest_one_for_5_minutes(void)
{
    g_autoptr(StWorld) world = camp_new(NOON);
    camp_add_hut(world);
    camp_move(world, 12, 4);
    st_test_run(world, MINUTE);
    assert_holds(world, "has_status('Ada','sheltered') and not has_status('Ada','rested')");
    camp_add_fire(world, 11, 3);
    assert_between(camp_wait(world, "has_status('Ada','rested')"), 20 * SECOND, 20 * SECOND + 1);
    camp_move(world, 11, 8);
    g_assert_cmpint(camp_wait(world, "not has_status('Ada','rested')"), ==, 5 * MINUTE);
}

static StWorld *bedroom(StTick tick)
{
    StWorld *world = camp_new(tick);
    camp_add_hut(world);
    lab_place(world, "bed", 11, 3);
    camp_move(world, 12, 4);
    return world;
}

static void test_a_sheltered_bed_is_slept_in_from_1930_until_6(void)
{
    g_autoptr(StWorld) world = bedroom(13 * HOUR);
    assert_between(camp_wait(world, "job('Ada') == 'sleep'"), HOUR / 2, HOUR / 2 + 3 * SECOND);
    camp_wait(world, "asleep('Ada')");
    /* Soaked to the skin, in the worst of weather, with no fire or torch. */
    lab_set(world, NULL, "weather", "'blizzard'");
    lab_set(world, "Ada", "wet", "100");
    camp_wait(world, "not asleep('Ada')");
    g_assert_cmpint(world->globals.tick, ==, DAY);
    assert_holds(world, "wet('Ada') == 0 and need('Ada','warmth') == 100 and hp('Ada') == 100");
    assert_holds(world, "has_status('Ada','rested')");
}

static void test_nobody_rested_goes_to_bed_after_530_or_under_the_sky(void)
{
    g_autoptr(StWorld) late = bedroom(DAY - HOUR / 2);
    g_autoptr(GArray) late_jobs = lab_listen(late, HOUR, ST_NOTICE_JOB_STARTED);
    g_assert_cmpuint(late_jobs->len, ==, 0);

    g_autoptr(StWorld) open = camp_new(MIDNIGHT);
    lab_place(open, "bed", 4, 4);
    g_autoptr(GArray) open_jobs = lab_listen(open, HOUR, ST_NOTICE_JOB_STARTED);
    g_assert_cmpuint(open_jobs->len, ==, 0);
}

static void test_supper_comes_before_a_night_that_hunger_would_break(void)
{
    g_autoptr(StWorld) world = bedroom(14 * HOUR);
    lab_define(world, "needs", "'id':'hunger','fall_per_day':96");
    lab_set(world, "Ada", "needs.hunger", "50");
    camp_give(world, "cooked_meat", 2);
    g_autoptr(GArray) failures = lab_listen(world, 10 * HOUR, ST_NOTICE_JOB_FAILED);
    g_assert_cmpuint(failures->len, ==, 0);
    assert_equals(world, "total('cooked_meat')", 1);
}

static void test_on_a_wet_night_the_tired_leave_an_open_bed_for_the_fire(void)
{
    g_autoptr(StWorld) world = camp_new(MIDNIGHT);
    lab_place(world, "bed", 2, 2);
    camp_add_fire(world, 18, 6);
    lab_set(world, NULL, "weather", "'rain'");
    lab_set(world, "Ada", "wet", "100");
    lab_set(world, "Ada", "needs.sleep", "20");
    g_autoptr(GArray) jobs = lab_listen(world, 4 * HOUR, ST_NOTICE_JOB_STARTED);
    g_assert_cmpuint(jobs->len, ==, 1);
    assert_holds(world, "asleep('Ada') and has_status('Ada','warm') and hp('Ada') == 100");
}

static void test_the_cold_warm_up_before_they_freeze(void)
{
    g_autoptr(StWorld) world = camp_new(MIDNIGHT);
    camp_add_fire(world, 9, 1);
    lab_set(world, NULL, "weather", "'snow'");
    camp_wait(world, "job('Ada') == 'warm'");
    camp_wait(world, "job('Ada') != 'warm'");
    assert_holds(world, "need('Ada','warmth') > 60 and deaths == 0");
}

typedef struct {
    int looks, clear, cloudy, wet, stormy, spells, days, cold_days;
} Climate;

static bool is_among(const StWorld *world, StRow weather, const char *mild, const char *cold)
{
    const char *id = st_defs_id(world->defs, ST_REGISTRY_WEATHER, weather);
    return g_str_equal(id, mild) || g_str_equal(id, cold);
}

static void observe_60_days(const StWorld *world, Climate *climate)
{
    bool was_wet = false;
    for (StTick tick = 0; tick < 60 * DAY; tick += 10 * SECOND) {
        StRow weather = st_front_weather(world, tick);
        bool stormy = is_among(world, weather, "storm", "blizzard");
        bool wet = stormy || is_among(world, weather, "rain", "snow");
        bool cold = st_day_is_cold(world, tick);
        if (tick < 10 * MINUTE)
            g_assert_true(is_among(world, weather, "clear", ""));
        g_assert_false(cold && tick < MIDNIGHT);
        g_assert_cmpint(is_among(world, weather, "snow", "blizzard"), ==, wet && cold);
        climate->looks++;
        climate->clear += is_among(world, weather, "clear", "");
        climate->cloudy += is_among(world, weather, "cloudy", "");
        climate->wet += wet;
        climate->stormy += stormy;
        climate->spells += wet && !was_wet;
        climate->days += tick % DAY == 0;
        climate->cold_days += tick % DAY == 0 && cold;
        was_wet = wet;
    }
}

/* The shares are of all the time, and storms are among the wet. */
static void test_fronts_bring_each_weather_its_share_in_spells_of_6_minutes(void)
{
    g_autoptr(StDefs) defs = st_test_packs(ST_TEST_SURVIVAL);
    Climate climate = {0};
    for (uint64_t seed = 1; seed <= 30; seed++) {
        g_autoptr(StWorld) world = st_world_new(defs, 1, 1, seed);
        observe_60_days(world, &climate);
    }
    assert_between(climate.clear * 1000L / climate.looks, 380 - 20, 380 + 20);
    assert_between(climate.cloudy * 1000L / climate.looks, 300 - 20, 300 + 20);
    assert_between(climate.wet * 1000L / climate.looks, 330 - 20, 330 + 20);
    assert_between(climate.stormy * 1000L / climate.looks, 120 - 15, 120 + 15);
    assert_between(climate.wet * 10L / climate.spells, 360 - 30, 360 + 30);
    assert_chance(climate.cold_days, climate.days - 30, 25);
}

static void test_the_sky_follows_the_front_from_any_tick(void)
{
    g_autoptr(StDefs) defs = st_test_packs(ST_TEST_SURVIVAL);
    g_autoptr(StWorld) world = st_world_new(defs, 1, 1, 1337);
    lab_tune(world, "storyteller", "0");
    while (world->globals.tick < 5 * DAY) {
        st_test_run(world, 25 * SECOND);
        g_assert_cmpint(st_world_weather(world), ==, st_front_weather(world, world->globals.tick));
    }
}

static StScenario *load_sample(uint64_t seed)
{
    g_autoptr(GError) error = NULL;
    StScenario *scenario = st_samples_load("survival", &error);
    g_assert_no_error(error);
    scenario->start->globals.seed = seed;
    return scenario;
}

static void test_the_sample_lives_its_first_evening_on_most_seeds(void)
{
    int seeds = g_test_thorough() ? 100 : 3;
    int lived = 0;
    for (int seed = 1; seed <= seeds; seed++) {
        g_autoptr(StScenario) scenario = load_sample((uint64_t)seed);
        ST_ROWS_FOREACH (item, scenario->start->defs, ST_REGISTRY_ITEMS)
            g_assert_cmpint(st_world_count(scenario->start, (StRowRef){ST_REGISTRY_ITEMS, item}),
                            ==, 0);
        g_autoptr(GArray) verdicts = st_expectations_run(scenario, NULL);
        guint passed = 0;
        for (guint i = 0; i < verdicts->len; i++) {
            const StVerdict *verdict = &g_array_index(verdicts, StVerdict, i);
            passed += verdict->passed;
            if (!verdict->passed)
                g_test_message("seed %d: %s", seed, verdict->title);
        }
        lived += passed == verdicts->len;
    }
    g_test_message("%d of %d seeds", lived, seeds);
    g_assert_cmpint(lived, >=, seeds * 9 / 10);
}

/* The thorough form is a year on each of ten seeds. */
static void test_left_alone_the_castaways_use_everything_and_live(void)
{
    for (uint64_t seed = 1; seed <= (g_test_thorough() ? 10 : 1); seed++) {
        g_autoptr(StScenario) scenario = load_sample(seed);
        StWorld *world = scenario->start;
        int32_t days = g_test_thorough() ? 48 : 4;
        g_autoptr(GArray) jobs = lab_listen(world, days * DAY, ST_NOTICE_JOB_STARTED);
        int32_t counts[ST_JOB_KIND_COUNT] = {0};
        for (guint i = 0; i < jobs->len; i++)
            counts[lab_heard(jobs, i)->job] += g_str_equal(lab_heard(jobs, i)->pawn, "Rowan");
        assert_between(counts[ST_JOB_SLEEP], days / 2, 2 * days);
        g_assert_cmpint(counts[ST_JOB_WARM], <=, 2 * days);
        assert_holds(world, "deaths <= 1 and total('wood') < 200");
        assert_holds(world, "total('crude_bow') >= 2 and total('flint_arrow') > 0");
        assert_holds(world, "total('hide_cloak') >= 2 and total('flint_pickaxe') >= 2");
    }
}

static void test_nobody_hunts_for_meat_that_cannot_be_cooked(void)
{
    g_autoptr(StScenario) scenario = load_sample(1);
    lab_do(scenario->start, "'do':'designate','order':'cancel','rect':[0,0,56,44]");
    g_autoptr(GArray) kills = lab_listen(scenario->start, DAY / 2, ST_NOTICE_ANIMAL_DIED);
    g_assert_cmpuint(kills->len, ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/survival/a-new-campfire-burns-2-minutes-and-holds-15",
                    test_a_new_campfire_burns_2_minutes_and_holds_15);
    g_test_add_func("/survival/rain-burns-an-open-fire-up-to-4-times-as-fast",
                    test_rain_burns_an_open_fire_up_to_4_times_as_fast);
    g_test_add_func("/survival/shelter-is-a-roof-and-walls-within-8-tiles-on-6-of-8-rays",
                    test_shelter_is_a_roof_and_walls_within_8_tiles_on_6_of_8_rays);
    g_test_add_func("/survival/support-falls-25-percent-a-tile-and-no-roof-stands-under-30",
                    test_support_falls_25_percent_a_tile_and_no_roof_stands_under_30);
    g_test_add_func("/survival/dismantling-gives-all-back-and-brings-the-roof-down",
                    test_dismantling_gives_all_back_and_brings_the_roof_down);
    g_test_add_func("/survival/only-an-empty-chest-is-dismantled",
                    test_only_an_empty_chest_is_dismantled);
    g_test_add_func("/survival/20-seconds-in-shelter-by-a-fire-rest-one-for-5-minutes",
                    test_20_seconds_in_shelter_by_a_fire_rest_one_for_5_minutes);
    g_test_add_func("/survival/a-sheltered-bed-is-slept-in-from-1930-until-6",
                    test_a_sheltered_bed_is_slept_in_from_1930_until_6);
    g_test_add_func("/survival/nobody-rested-goes-to-bed-after-530-or-under-the-sky",
                    test_nobody_rested_goes_to_bed_after_530_or_under_the_sky);
    g_test_add_func("/survival/supper-comes-before-a-night-that-hunger-would-break",
                    test_supper_comes_before_a_night_that_hunger_would_break);
    g_test_add_func("/survival/on-a-wet-night-the-tired-leave-an-open-bed-for-the-fire",
                    test_on_a_wet_night_the_tired_leave_an_open_bed_for_the_fire);
    g_test_add_func("/survival/the-cold-warm-up-before-they-freeze",
                    test_the_cold_warm_up_before_they_freeze);
    g_test_add_func("/survival/fronts-bring-each-weather-its-share-in-spells-of-6-minutes",
                    test_fronts_bring_each_weather_its_share_in_spells_of_6_minutes);
    g_test_add_func("/survival/the-sky-follows-the-front-from-any-tick",
                    test_the_sky_follows_the_front_from_any_tick);
    g_test_add_func("/survival/the-sample-lives-its-first-evening-on-most-seeds",
                    test_the_sample_lives_its_first_evening_on_most_seeds);
    g_test_add_func("/survival/left-alone-the-castaways-use-everything-and-live",
                    test_left_alone_the_castaways_use_everything_and_live);
    g_test_add_func("/survival/nobody-hunts-for-meat-that-cannot-be-cooked",
                    test_nobody_hunts_for_meat_that_cannot_be_cooked);
    return g_test_run();
}
