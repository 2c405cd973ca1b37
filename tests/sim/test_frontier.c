/* The frontier pack: the fast clock of thirst and sleep, and its quicker steps. */
#include "sim/lab.h"

enum {
    SECOND = ST_TICKS_PER_SECOND,
};

static StWorld *frontier(void)
{
    StWorld *world = lab_meadow(ST_TEST_FRONTIER, 60, 9);
    lab_do(world, "'do':'place','what':'colonist','name':'Ada','at':[5,4]");
    return world;
}

static void paint(StWorld *world, const char *terrain, int32_t x, int32_t y)
{
    lab_do(world, "'do':'paint','layer':'terrain','with':'%s','at':[%d,%d]", terrain, x, y);
}

static void order(StWorld *world, const char *job)
{
    lab_do(world, "'do':'order','pawn':'Ada','job':'%s'", job);
}

/* Gives the ticks from the start of the work of Ada's present job to its end. */
static StTick time_work(StWorld *world)
{
    StJobKind kind = st_test_pawn(world, "Ada")->job.kind;
    StTick began = 0;
    for (const StJob *job; (job = &st_test_pawn(world, "Ada")->job)->kind == kind;) {
        began = job->step_began;
        g_assert_cmpint(world->globals.tick, <, 2 * HOUR);
        st_test_run(world, 1);
    }
    return world->globals.tick - began;
}

static void test_thirst_and_sleep_fall_by_35_in_100_seconds(void)
{
    g_autoptr(StWorld) world = frontier();
    st_test_run(world, 1 + 100 * SECOND);
    assert_holds(world, "need('Ada','thirst') == 65 and need('Ada','sleep') == 65");
    st_test_run(world, 100 * SECOND);
    assert_holds(world, "need('Ada','thirst') == 30 and need('Ada','sleep') == 30");
}

static void test_the_threshold_is_announced_once_until_the_need_is_met(void)
{
    g_autoptr(StWorld) world = frontier();
    lab_define(world, "needs", "'id':'sleep','fall_per_day':0");
    lab_set(world, "Ada", "needs.thirst", "17");
    g_autoptr(GArray) dry = lab_listen(world, 2 * HOUR, ST_NOTICE_NEED_LOW);
    g_assert_cmpuint(dry->len, ==, 1);
    assert_between(lab_heard(dry, 0)->tick, 20 * SECOND, 20 * SECOND + 1);

    paint(world, "deep_water", 6, 4);
    StTick drunk = st_test_run_until(world, "need('Ada','thirst') == 90", 200);
    g_autoptr(GArray) again = lab_listen(world, 4 * HOUR, ST_NOTICE_NEED_LOW);
    g_assert_cmpuint(again->len, ==, 1);
    /* 80 points at 0.35 a second. */
    g_assert_cmpint(lab_heard(again, 0)->tick - drunk, ==, 4572);
}

static void test_a_free_pawn_sets_off_at_10_and_no_sooner(void)
{
    static const char *const pastimes[] = {"100", "10"};
    for (size_t i = 0; i < G_N_ELEMENTS(pastimes); i++) {
        g_autoptr(StWorld) world = frontier();
        paint(world, "deep_water", 30, 4);
        lab_set(world, "Ada", "needs.recreation", pastimes[i]);
        lab_set(world, "Ada", "needs.thirst", "10.7");
        assert_between(st_test_run_until(world, "job('Ada') == 'drink'", 100), 40, 41);
    }
}

static void test_it_drinks_beside_the_nearest_water_and_refills_to_90(void)
{
    static const char *const waters[] = {"shallow_water", "deep_water"};
    for (size_t i = 0; i < G_N_ELEMENTS(waters); i++) {
        g_autoptr(StWorld) world = frontier();
        paint(world, waters[i], 12, 4);
        paint(world, waters[1 - i], 20, 4);
        lab_set(world, "Ada", "needs.thirst", "10");
        st_test_run_until(world, "need('Ada','thirst') > 10", 200);
        assert_holds(world, "need('Ada','thirst') == 90");
        assert_holds(world, "pawn_x('Ada') == 11 and pawn_y('Ada') == 4");
    }
}

static void test_water_out_of_reach_is_passed_over(void)
{
    g_autoptr(StWorld) world = frontier();
    paint(world, "deep_water", 2, 1);
    lab_do(world, "'do':'paint','layer':'wall','with':'rock','rect':[1,0,3,3],'outline':true");
    paint(world, "deep_water", 30, 4);
    lab_set(world, "Ada", "needs.thirst", "10");
    st_test_run_until(world, "need('Ada','thirst') == 90 and pawn_x('Ada') == 29", 400);
}

static void test_sleep_takes_15_seconds_on_the_nearest_cell_of_a_zone(void)
{
    g_autoptr(StWorld) world = frontier();
    lab_do(world, "'do':'zone','name':'Camp','kind':'sleeping','rect':[10,3,3,3]");
    lab_set(world, "Ada", "needs.sleep", "10");
    st_test_run_until(world, "job('Ada') == 'sleep'", 2);
    g_assert_cmpint(time_work(world), ==, 15 * SECOND);
    assert_holds(world, "need('Ada','sleep') == 90 and pawn_x('Ada') == 10 and pawn_y('Ada') == 4");
}

static void test_without_a_zone_it_takes_30_seconds_on_the_spot(void)
{
    g_autoptr(StWorld) world = frontier();
    lab_set(world, "Ada", "needs.sleep", "10");
    st_test_run_until(world, "job('Ada') == 'sleep'", 2);
    g_assert_cmpint(time_work(world), ==, 30 * SECOND);
    assert_holds(world, "need('Ada','sleep') == 90 and pawn_x('Ada') == 5");
}

static void test_thirst_waits_for_a_sleep_to_end(void)
{
    g_autoptr(StWorld) world = frontier();
    paint(world, "deep_water", 8, 4);
    lab_set(world, "Ada", "needs.sleep", "10");
    lab_set(world, "Ada", "needs.thirst", "11");
    g_autoptr(GArray) failed = lab_listen(world, 40 * SECOND, ST_NOTICE_JOB_FAILED);
    g_assert_cmpuint(failed->len, ==, 0);
    assert_holds(world, "need('Ada','sleep') > 80 and need('Ada','thirst') > 80");
}

static void test_a_step_takes_420_ms_over_the_speed_of_the_tile(void)
{
    static const struct {
        const char *terrain;
        StTick ticks;
    } ways[] = {{"grass", 420}, {"sand", 840}, {"stone", 336}, {"shallow_water", 2100}};
    for (size_t i = 0; i < G_N_ELEMENTS(ways); i++) {
        g_autoptr(StWorld) world = frontier();
        lab_do(world, "'do':'paint','layer':'terrain','with':'%s','rect':[0,0,60,9]",
               ways[i].terrain);
        lab_do(world, "'do':'order','pawn':'Ada','job':'go','at':[55,4]");
        StTick began = st_test_run_until(world, "job('Ada') == 'go'", 2);
        g_assert_cmpint(st_test_run_until(world, "pawn_x('Ada') == 55", 2 * HOUR) - began, ==,
                        ways[i].ticks);
    }
}

static void test_an_order_to_drink_or_sleep_breaks_in_above_the_threshold(void)
{
    static const char *const orders[][2] = {{"drink", "thirst"}, {"sleep", "sleep"}};
    for (size_t i = 0; i < G_N_ELEMENTS(orders); i++) {
        g_autoptr(StWorld) world = frontier();
        paint(world, "deep_water", 2, 4);
        lab_place(world, "tree", 50, 4);
        lab_do(world, "'do':'designate','order':'chop','at':[50,4]");
        lab_do(world, "'do':'set','target':'Ada','field':'needs.%s','value':60", orders[i][1]);
        st_test_run_until(world, "job('Ada') == 'chop' and pawn_x('Ada') == 8", 60);
        order(world, orders[i][0]);
        g_autofree char *begun = g_strdup_printf("job('Ada') == '%s'", orders[i][0]);
        g_autofree char *met = g_strdup_printf("need('Ada','%s') == 90", orders[i][1]);
        st_test_run_until(world, begun, 1);
        st_test_run_until(world, met, 31 * SECOND);
    }
}

static void test_a_new_need_is_added_by_data_alone(void)
{
    g_autoptr(StWorld) world = lab_meadow(0, 30, 5);
    lab_define(world, "things", "'id':'shrine'");
    lab_define(world, "needs",
               "'id':'faith','remedy':'visit','thing':'shrine','fall_per_day':1440,"
               "'act_below':0,'threshold':40,'refill_to':75,'remedy_ticks':100");
    lab_do(world, "'do':'place','what':'colonist','name':'Ada','at':[5,2]");
    lab_place(world, "shrine", 16, 2);
    /* A point a second, then ten steps and the visit. */
    StTick low = st_test_run_until(world, "job('Ada') == 'visit'", 2 * HOUR);
    assert_between(low, 60 * SECOND, 60 * SECOND + 1);
    g_assert_cmpint(st_test_run_until(world, "need('Ada','faith') == 75", 300) - low, ==, 200);
    assert_equals(world, "pawn_x('Ada')", 15);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/frontier/thirst-and-sleep-fall-by-35-in-100-seconds",
                    test_thirst_and_sleep_fall_by_35_in_100_seconds);
    g_test_add_func("/frontier/the-threshold-is-announced-once-until-the-need-is-met",
                    test_the_threshold_is_announced_once_until_the_need_is_met);
    g_test_add_func("/frontier/a-free-pawn-sets-off-at-10-and-no-sooner",
                    test_a_free_pawn_sets_off_at_10_and_no_sooner);
    g_test_add_func("/frontier/it-drinks-beside-the-nearest-water-and-refills-to-90",
                    test_it_drinks_beside_the_nearest_water_and_refills_to_90);
    g_test_add_func("/frontier/water-out-of-reach-is-passed-over",
                    test_water_out_of_reach_is_passed_over);
    g_test_add_func("/frontier/sleep-takes-15-seconds-on-the-nearest-cell-of-a-zone",
                    test_sleep_takes_15_seconds_on_the_nearest_cell_of_a_zone);
    g_test_add_func("/frontier/without-a-zone-it-takes-30-seconds-on-the-spot",
                    test_without_a_zone_it_takes_30_seconds_on_the_spot);
    g_test_add_func("/frontier/thirst-waits-for-a-sleep-to-end",
                    test_thirst_waits_for_a_sleep_to_end);
    g_test_add_func("/frontier/a-step-takes-420-ms-over-the-speed-of-the-tile",
                    test_a_step_takes_420_ms_over_the_speed_of_the_tile);
    g_test_add_func("/frontier/an-order-to-drink-or-sleep-breaks-in-above-the-threshold",
                    test_an_order_to_drink_or_sleep_breaks_in_above_the_threshold);
    g_test_add_func("/frontier/a-new-need-is-added-by-data-alone",
                    test_a_new_need_is_added_by_data_alone);
    return g_test_run();
}
