/* Weather, wetness and snow. Winter's first sunrise is at 36 days. */
#include "sim/lab.h"

static void test_each_sunrise_picks_from_the_seasons_table(void)
{
    static const char *const ids[] = {"clear", "rain", "storm", "cold_snap"};
    static const double percents[ST_SEASON_COUNT][4] = {
        {60, 35, 5, 0}, {75, 18, 7, 0}, {50, 35, 12, 3}, {55, 15, 10, 20}};
    const int years = 100;
    g_autoptr(StWorld) world = st_test_world_new(".\n");
    lab_tune(world, "storyteller", "0");
    int days[ST_SEASON_COUNT][4] = {0};
    for (int day = 1; day <= years * 48; day++) {
        st_test_run(world, day * DAY - world->globals.tick);
        StRow morning = st_world_weather(world);
        st_test_run(world, DAY - 1);
        g_assert_cmpint(st_world_weather(world), ==, morning);
        for (size_t i = 0; i < G_N_ELEMENTS(ids); i++)
            days[day % 48 / 12][i] +=
                morning == st_defs_find(world->defs, ST_REGISTRY_WEATHER, ids[i]);
    }
    for (int season = 0; season < ST_SEASON_COUNT; season++)
        for (size_t i = 0; i < G_N_ELEMENTS(ids); i++)
            assert_chance(days[season][i], years * 12, percents[season][i]);
}

static void test_a_forecast_sets_tomorrow_alone(void)
{
    g_autoptr(StWorld) world = lab_new("@\n");
    lab_cause(world, "{'do':'forecast','weather':'storm'}");
    g_assert_cmpint(st_test_run_until(world, "weather == 'storm'", 2 * DAY), ==, DAY);
    g_assert_cmpint(st_test_run_until(world, "weather == 'clear'", 2 * DAY), ==, 2 * DAY);
    lab_cause(world, "{'do':'weather','weather':'cold_snap'}");
    assert_holds(world, "weather == 'cold_snap' and cold");
}

/* Ada is outside, and Bram under a roof. */
static StWorld *downpour(void)
{
    StWorld *world = lab_new("@..@.\n");
    lab_do(world, "'do':'paint','layer':'roof','with':true,'rect':[2,0,3,1]");
    lab_define(world, "weather", "'id':'rain','wet_per_hour':12");
    lab_set(world, NULL, "weather", "'rain'");
    st_test_run(world, 1);
    return world;
}

static void test_rain_soaks_those_outdoors_at_its_rate(void)
{
    g_autoptr(StWorld) world = downpour();
    st_test_run(world, 2 * HOUR);
    assert_holds(world, "wet('Ada') == 24 and not has_status('Ada','wet')");
    st_test_run(world, HOUR / 12);
    assert_holds(world, "wet('Ada') == 25 and has_status('Ada','wet')");
    st_test_run(world, 10 * HOUR);
    assert_holds(world, "wet('Ada') == 100 and wet('Bram') == 0");
}

static void test_a_roof_dries_five_an_hour(void)
{
    g_autoptr(StWorld) world = downpour();
    st_test_run(world, 10 * HOUR);
    lab_do(world, "'do':'order','pawn':'Ada','job':'go','at':[2,0]");
    st_test_run_until(world, "indoors('Ada')", 100);
    st_test_run(world, 4 * HOUR);
    assert_equals(world, "wet('Ada')", 100 - 4 * 5);
}

static void test_nobody_dries_in_the_open(void)
{
    g_autoptr(StWorld) world = downpour();
    lab_tune(world, "outdoor_dry_per_hour", "0");
    st_test_run(world, DAY + 5 * HOUR);
    assert_holds(world, "weather == 'clear' and wet('Ada') == 100");
}

static void test_a_sleeper_gets_wet_when_the_roof_goes(void)
{
    g_autoptr(StWorld) world = downpour();
    lab_set(world, "Bram", "needs.sleep", "10");
    st_test_run_until(world, "asleep('Bram')", 200);
    lab_do(world, "'do':'paint','layer':'roof','with':null,'rect':[2,0,3,1]");
    st_test_run(world, 1 + 2 * HOUR);
    assert_equals(world, "wet('Bram')", 24);
}

static void test_a_storm_stops_harvests_and_no_other_work(void)
{
    g_autoptr(StWorld) world = lab_new("@..R\n");
    lab_place(world, "potato_plant", 1, 0);
    lab_do(world, "'do':'designate','order':'harvest','at':[1,0]");
    lab_do(world, "'do':'designate','order':'mine','at':[3,0]");
    st_test_run_until(world, "job('Ada') == 'harvest'", 10);
    lab_set(world, NULL, "weather", "'storm'");
    st_test_run(world, DAY - 100);
    assert_holds(world, "total('potato') == 0 and count('rock') == 0");
    st_test_run_until(world, "total('potato') > 0", 500);
}

static void test_snow_settles_outdoors_at_winter_sunrises_and_melts_in_spring(void)
{
    g_autoptr(StWorld) world = lab_new("..\n");
    lab_tune(world, "snow_melt", "1");
    lab_define(world, "weather", "'id':'clear','snowfall':1");
    lab_do(world, "'do':'paint','layer':'roof','with':true,'at':[1,0]");
    st_test_run(world, 36 * DAY - 1);
    for (int day = 0; day < 12; day++) {
        assert_equals(world, "snow_at(0,0)", MIN(day, 3));
        assert_equals(world, "snow_at(1,0)", 0);
        st_test_run(world, DAY);
    }
    for (int day = 0; day < 5; day++) {
        assert_equals(world, "snow_at(0,0)", MAX(3 - day, 0));
        st_test_run(world, DAY);
    }
}

static void test_only_the_deepest_snow_slows(void)
{
    for (int depth = 2; depth <= 3; depth++) {
        g_autoptr(StWorld) world = lab_new("@....\n");
        lab_tune(world, "snow_speed", "0.5");
        lab_do(world, "'do':'paint','layer':'snow','with':%d,'rect':[0,0,5,1]", depth);
        lab_do(world, "'do':'order','pawn':'Ada','job':'go','at':[4,0]");
        g_assert_cmpint(st_test_run_until(world, "pawn_x('Ada') == 4", 200), ==,
                        1 + 4 * (depth == 3 ? 20 : 10));
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/weather/each-sunrise-picks-from-the-seasons-table",
                    test_each_sunrise_picks_from_the_seasons_table);
    g_test_add_func("/weather/a-forecast-sets-tomorrow-alone", test_a_forecast_sets_tomorrow_alone);
    g_test_add_func("/weather/rain-soaks-those-outdoors-at-its-rate",
                    test_rain_soaks_those_outdoors_at_its_rate);
    g_test_add_func("/weather/a-roof-dries-five-an-hour", test_a_roof_dries_five_an_hour);
    g_test_add_func("/weather/nobody-dries-in-the-open", test_nobody_dries_in_the_open);
    g_test_add_func("/weather/a-sleeper-gets-wet-when-the-roof-goes",
                    test_a_sleeper_gets_wet_when_the_roof_goes);
    g_test_add_func("/weather/a-storm-stops-harvests-and-no-other-work",
                    test_a_storm_stops_harvests_and_no_other_work);
    g_test_add_func("/weather/snow-settles-outdoors-at-winter-sunrises-and-melts-in-spring",
                    test_snow_settles_outdoors_at_winter_sunrises_and_melts_in_spring);
    g_test_add_func("/weather/only-the-deepest-snow-slows", test_only_the_deepest_snow_slows);
    return g_test_run();
}
