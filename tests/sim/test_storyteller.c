/* Which event fires, and when. Sunrise of day N is tick (N − 1) × DAY. */
#include "sim/lab.h"

static StWorld *camp(void)
{
    StWorld *world = lab_new("@.\n");
    /* Hundreds of days pass, in which the pawn has nothing to think about. */
    lab_tune(world, "idle_ticks", "100000");
    lab_tune(world, "thought_ticks", "100000");
    lab_define(world, "event_categories", "'id':'calm'");
    lab_define(world, "event_categories", "'id':'peril','threat':true");
    return world;
}

/* The days, up to `last`, on which anything fired. */
static void check_days(StWorld *world, int last, const char *expected)
{
    g_autoptr(GArray) events =
        lab_listen(world, (last - 1) * DAY - world->globals.tick, ST_NOTICE_EVENT);
    g_autoptr(GString) days = g_string_new(NULL);
    for (guint i = 0; i < events->len; i++) {
        StTick tick = lab_heard(events, i)->tick;
        g_assert_cmpint(tick % DAY, ==, 0);
        g_string_append_printf(days, i > 0 ? " %d" : "%d", tick / DAY + 1);
    }
    g_assert_cmpstr(days->str, ==, expected);
}

static void test_one_roll_each_sunrise_from_day_two(void)
{
    g_autoptr(StWorld) world = camp();
    lab_define(world, "events", "'id':'a','category':'calm'");
    lab_define(world, "events", "'id':'b','category':'peril'");
    check_days(world, 5, "2 3 4 5");
    lab_tune(world, "storyteller", "0");
    check_days(world, 10, "");
}

static void check_odds(const char *tension, const char *first, double percent)
{
    g_autoptr(StWorld) world = camp();
    lab_tune(world, "tension_decay_per_hour", "0");
    lab_set(world, NULL, "tension", tension);
    lab_define(world, "events", "'id':'a',%s", first);
    lab_define(world, "events", "'id':'b','category':'calm','weight':1");
    st_test_run(world, 1500 * DAY);
    assert_equals(world, "fired('a') + fired('b')", 1500);
    int64_t times = st_test_ask(world, "fired('a')");
    assert_chance(times, 1500, percent);
}

static void test_events_are_picked_by_weight(void)
{
    check_odds("0", "'category':'calm','weight':3", 75);
    check_odds("90", "'category':'calm','weight':0.25", 20);
    check_odds("0", "'category':'calm','weight':0", 0);
}

static void test_threats_double_under_twenty_and_shrink_over_sixty(void)
{
    check_odds("19.5", "'category':'peril'", 100 * 2 / (2 + 1.0));
    check_odds("20", "'category':'peril'", 50);
    check_odds("60", "'category':'peril'", 50);
    check_odds("60.5", "'category':'peril'", 100 * 0.3 / (0.3 + 1));
}

static void test_seasons_scale_a_weight(void)
{
    check_odds("0",
               "'category':'calm','season_weights':{'spring':3,'summer':3,'autumn':3,'winter':3}",
               75);
    g_autoptr(StWorld) world = camp();
    lab_define(world, "events", "'id':'a','category':'calm','season_weights':{'spring':0}");
    check_days(world, 14, "13 14");
}

static void test_an_event_waits_out_its_own_cooldown(void)
{
    g_autoptr(StWorld) world = camp();
    lab_define(world, "events", "'id':'a','category':'calm','cooldown_days':4");
    check_days(world, 14, "2 6 10 14");
}

static void test_events_of_a_category_share_its_cooldown(void)
{
    g_autoptr(StWorld) world = camp();
    lab_define(world, "event_categories", "'id':'calm','cooldown_days':3");
    lab_define(world, "events", "'id':'a','category':'calm'");
    lab_define(world, "events", "'id':'b','category':'calm','trigger':'state','when':'true'");
    check_days(world, 14, "2 5 8 11 14");
}

static void test_firing_by_hand_starts_the_cooldowns(void)
{
    g_autoptr(StWorld) world = camp();
    lab_define(world, "event_categories", "'id':'calm','cooldown_days':3");
    lab_define(world, "events", "'id':'a','category':'calm'");
    st_test_run(world, HOUR);
    lab_do(world, "'do':'fire','event':'a'");
    check_days(world, 8, "5 8");
}

static void test_two_certain_events_of_a_category_do_not_share_a_sunrise(void)
{
    g_autoptr(StWorld) world = camp();
    lab_define(world, "event_categories", "'id':'calm','cooldown_days':3");
    lab_define(world, "events", "'id':'a','category':'calm','trigger':'time','min_day':4");
    lab_define(world, "events", "'id':'b','category':'calm','trigger':'time','min_day':4");
    check_days(world, 14, "4 7");
}

static void test_day_season_and_headcount_gate_an_event(void)
{
    g_autoptr(StWorld) world = camp();
    lab_define(world, "events",
               "'id':'a','category':'calm','min_day':11,'season_filter':['spring']");
    lab_define(world, "events", "'id':'b','category':'calm','requires_pawn_count':2,'once':true");
    check_days(world, 20, "11 12");
    lab_place(world, "colonist", 1, 0);
    check_days(world, 30, "21");
}

static void test_a_state_event_needs_its_condition(void)
{
    g_autoptr(StWorld) world = camp();
    lab_define(world, "things", "'id':'cot','speed':1,'rest':1");
    lab_define(world, "events",
               "'id':'a','category':'calm','trigger':'state','when':'beds < pawns'");
    check_days(world, 3, "2 3");
    lab_place(world, "cot", 1, 0);
    check_days(world, 9, "");
}

static void test_a_season_event_comes_as_its_seasons_begin(void)
{
    g_autoptr(StWorld) world = camp();
    lab_define(world, "events",
               "'id':'a','category':'seasonal','trigger':'season',"
               "'season_filter':['spring','summer','winter']");
    check_days(world, 62, "13 37 49 61");
}

static void test_threats_add_thirty_and_diseases_twenty_up_to_a_hundred(void)
{
    g_autoptr(StWorld) world = camp();
    static const struct {
        const char *category;
        int tension;
    } steps[] = {{"threat", 30}, {"disease", 50}, {"seasonal", 50},
                 {"nudge", 50},  {"threat", 80},  {"threat", 100}};
    for (size_t i = 0; i < G_N_ELEMENTS(steps); i++) {
        lab_define(world, "events", "'id':'e%zu','category':'%s'", i, steps[i].category);
        lab_do(world, "'do':'fire','event':'e%zu'", i);
        assert_equals(world, "tension", steps[i].tension);
    }
}

static void test_tension_falls_by_a_half_each_hour_to_nothing(void)
{
    g_autoptr(StWorld) world = camp();
    lab_set(world, NULL, "tension", "30");
    st_test_run(world, 3 * HOUR);
    g_assert_cmpint(world->globals.tension, ==, 28500);
    st_test_run(world, DAY);
    g_assert_cmpint(world->globals.tension, ==, 28500 - 12000);
    st_test_run(world, 2 * DAY);
    g_assert_cmpint(world->globals.tension, ==, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/storyteller/one-roll-each-sunrise-from-day-two",
                    test_one_roll_each_sunrise_from_day_two);
    g_test_add_func("/storyteller/events-are-picked-by-weight", test_events_are_picked_by_weight);
    g_test_add_func("/storyteller/threats-double-under-twenty-and-shrink-over-sixty",
                    test_threats_double_under_twenty_and_shrink_over_sixty);
    g_test_add_func("/storyteller/seasons-scale-a-weight", test_seasons_scale_a_weight);
    g_test_add_func("/storyteller/an-event-waits-out-its-own-cooldown",
                    test_an_event_waits_out_its_own_cooldown);
    g_test_add_func("/storyteller/events-of-a-category-share-its-cooldown",
                    test_events_of_a_category_share_its_cooldown);
    g_test_add_func("/storyteller/firing-by-hand-starts-the-cooldowns",
                    test_firing_by_hand_starts_the_cooldowns);
    g_test_add_func("/storyteller/two-certain-events-of-a-category-do-not-share-a-sunrise",
                    test_two_certain_events_of_a_category_do_not_share_a_sunrise);
    g_test_add_func("/storyteller/day-season-and-headcount-gate-an-event",
                    test_day_season_and_headcount_gate_an_event);
    g_test_add_func("/storyteller/a-state-event-needs-its-condition",
                    test_a_state_event_needs_its_condition);
    g_test_add_func("/storyteller/a-season-event-comes-as-its-seasons-begin",
                    test_a_season_event_comes_as_its_seasons_begin);
    g_test_add_func("/storyteller/threats-add-thirty-and-diseases-twenty-up-to-a-hundred",
                    test_threats_add_thirty_and_diseases_twenty_up_to_a_hundred);
    g_test_add_func("/storyteller/tension-falls-by-a-half-each-hour-to-nothing",
                    test_tension_falls_by_a_half_each_hour_to_nothing);
    return g_test_run();
}
