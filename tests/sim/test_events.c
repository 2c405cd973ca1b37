/* What an event does once it fires: its text, choices and verbs. */
#include "sim/lab.h"
#include "world/growth.h"

static StWorld *camp(void)
{
    StWorld *world = lab_new(".......\n"
                             ".@...@.\n"
                             ".......\n");
    lab_tune(world, "storyteller", "0");
    lab_tune(world, "heal_per_day", "0");
    return world;
}

static void test_its_text_names_the_pawn_that_it_acts_on(void)
{
    g_autoptr(StWorld) world = camp();
    lab_tune(world, "storyteller", "1");
    lab_define(world, "events",
               "'id':'a','category':'lore','effects':[{'do':'heal','amount':-10}]");
    g_autoptr(GArray) events = lab_listen(world, DAY, ST_NOTICE_EVENT);
    const char *subject = lab_heard(events, 0)->detail;
    g_assert_cmpint(st_pawn_hp(world, st_test_pawn(world, subject)), ==, 90);
    assert_equals(world, "hp('Ada') + hp('Bram')", 190);
    g_autofree char *text = st_event_phrase("%pawn% fell. Poor %pawn%, 100%s!", "Ada");
    g_assert_cmpstr(text, ==, "Ada fell. Poor Ada, 100%s!");
}

static StWorld *camp_with_offer(void)
{
    StWorld *world = camp();
    lab_define(world, "events",
               "'id':'offer','category':'wanderer','choices':["
               "{'id':'wood','effects':[{'do':'give','item':'wood','amount':90}]},"
               "{'id':'cloth','effects':[{'do':'give','item':'cloth','amount':5}]}]");
    lab_do(world, "'do':'fire','event':'offer'");
    return world;
}

static void test_the_first_choice_is_taken_as_the_next_tick_begins(void)
{
    g_autoptr(StWorld) world = camp_with_offer();
    assert_equals(world, "total('wood')", 0);
    st_test_run(world, 1);
    assert_holds(world, "total('wood') == 90 and total('cloth') == 0");
    st_test_refused(world, "{'do':'answer','event':'offer','choice':'cloth'}", "offer");
}

static void test_an_answer_takes_the_place_of_the_default(void)
{
    g_autoptr(StWorld) world = camp_with_offer();
    lab_do(world, "'do':'answer','event':'offer','choice':'cloth'");
    st_test_run(world, 10);
    assert_holds(world, "total('wood') == 0 and total('cloth') == 5");
}

static void test_an_event_fires_at_most_once_a_tick(void)
{
    g_autoptr(StWorld) world = camp();
    lab_define(world, "events", "'id':'echo','category':'lore'");
    lab_define(world, "events", "'id':'echo','effects':[{'do':'event','event':'echo'}]");
    lab_do(world, "'do':'fire','event':'echo'");
    assert_equals(world, "fired('echo')", 1);
}

static void test_an_effect_can_be_put_off(void)
{
    g_autoptr(StWorld) world = camp();
    lab_cause(world, "{'do':'spawn','creature':'wolf','amount':2,'delay_ticks':2400}");
    g_assert_cmpint(st_test_run_until(world, "count('wolf') > 0", DAY), ==, 2 * HOUR);
    assert_equals(world, "count('wolf')", 2);
}

static void test_a_delay_is_drawn_evenly_from_its_range(void)
{
    g_autoptr(StWorld) start = camp();
    lab_define(start, "events",
               "'id':'a','category':'lore','effects':"
               "[{'do':'give','item':'wood','delay_ticks':100,'max_delay_ticks':299}]");
    int early = 0;
    for (uint64_t seed = 1; seed <= 300; seed++) {
        g_autoptr(StWorld) world = lab_reseeded(start, seed);
        lab_do(world, "'do':'fire','event':'a'");
        StTick tick = st_test_run_until(world, "total('wood') == 1", 299);
        g_assert_cmpint(tick, >=, 100);
        early += tick < 150;
    }
    assert_chance(early, 300, 25);
}

static void test_verbs_act_on_every_pawn_when_asked(void)
{
    g_autoptr(StWorld) world = camp();
    lab_cause(world, "{'do':'need','need':'hunger','amount':-45,'everyone':true},"
                     "{'do':'teach','skill':'cooking','amount':2,'everyone':true},"
                     "{'do':'teach','skill':'combat','amount':20,'everyone':true},"
                     "{'do':'heal','amount':-30,'everyone':true},"
                     "{'do':'heal','amount':10,'everyone':true},"
                     "{'do':'status','status':'sick','everyone':true}");
    assert_equals(world, "need('Ada','hunger') + need('Bram','hunger')", 2 * 55);
    assert_equals(world, "skill('Ada','cooking') + skill('Bram','cooking')", 2 * 5);
    assert_equals(world, "skill('Ada','combat')", 10);
    assert_equals(world, "hp('Ada') + hp('Bram')", 2 * 80);
    assert_equals(world, "sick", 2);
}

static void test_spoiling_takes_a_share_of_an_item_or_category(void)
{
    g_autoptr(StWorld) world = camp();
    lab_do(world, "'do':'place','what':'potato','count':40,'rect':[0,0,2,1]");
    lab_do(world, "'do':'place','what':'corn','count':20,'at':[2,0]");
    lab_do(world, "'do':'place','what':'wood','count':50,'at':[3,0]");
    lab_cause(world, "{'do':'spoil','category':'vegetable','amount':25},"
                     "{'do':'spoil','item':'wood','amount':100}");
    assert_holds(world, "total('potato') == 60 and total('corn') == 15 and total('wood') == 0");
}

static void test_plants_sprout_and_crops_grow_or_wither(void)
{
    g_autoptr(StWorld) world = camp();
    lab_do(world, "'do':'zone','kind':'growing','crop':'potato','at':[0,0]");
    lab_place(world, "potato_plant", 0, 0);
    lab_do(world, "'do':'set','target':[0,0],'field':'growth_permille','value':400");
    lab_cause(world, "{'do':'grow','amount':30},{'do':'sprout','thing':'tree','amount':3}");
    g_assert_cmpint(st_thing_growth(world, st_world_thing_at(world, (StCell){0, 0})), ==, 700);
    assert_equals(world, "count('tree')", 3);
    lab_cause(world, "{'do':'grow','amount':-50}");
    g_assert_cmpint(st_thing_growth(world, st_world_thing_at(world, (StCell){0, 0})), ==, 200);
}

static void test_tension_stays_within_its_bounds(void)
{
    g_autoptr(StWorld) world = camp();
    lab_cause(world, "{'do':'tension','amount':-10},{'do':'tension','amount':25}");
    assert_equals(world, "tension", 25);
}

static void test_another_event_follows_only_if_its_condition_holds(void)
{
    g_autoptr(StWorld) world = camp();
    lab_define(world, "events", "'id':'few','category':'lore','when':'pawns < 2'");
    lab_define(world, "events", "'id':'many','category':'lore','when':'pawns >= 2'");
    lab_cause(world, "{'do':'event','event':'few'},{'do':'event','event':'many'}");
    assert_holds(world, "fired('few') == 0 and fired('many') == 1");
}

static void test_an_effect_whose_subject_is_gone_does_nothing(void)
{
    g_autoptr(StWorld) world = lab_new("@.\n");
    lab_cause(world, "{'do':'heal','amount':-50,'delay_ticks':100}");
    lab_do(world, "'do':'remove','at':[0,0]");
    lab_do(world, "'do':'place','what':'colonist','name':'Other','at':[1,0]");
    st_test_run(world, 200);
    assert_equals(world, "hp('Other')", 100);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/events/its-text-names-the-pawn-that-it-acts-on",
                    test_its_text_names_the_pawn_that_it_acts_on);
    g_test_add_func("/events/the-first-choice-is-taken-as-the-next-tick-begins",
                    test_the_first_choice_is_taken_as_the_next_tick_begins);
    g_test_add_func("/events/an-answer-takes-the-place-of-the-default",
                    test_an_answer_takes_the_place_of_the_default);
    g_test_add_func("/events/an-event-fires-at-most-once-a-tick",
                    test_an_event_fires_at_most_once_a_tick);
    g_test_add_func("/events/an-effect-can-be-put-off", test_an_effect_can_be_put_off);
    g_test_add_func("/events/a-delay-is-drawn-evenly-from-its-range",
                    test_a_delay_is_drawn_evenly_from_its_range);
    g_test_add_func("/events/verbs-act-on-every-pawn-when-asked",
                    test_verbs_act_on_every_pawn_when_asked);
    g_test_add_func("/events/spoiling-takes-a-share-of-an-item-or-category",
                    test_spoiling_takes_a_share_of_an_item_or_category);
    g_test_add_func("/events/plants-sprout-and-crops-grow-or-wither",
                    test_plants_sprout_and_crops_grow_or_wither);
    g_test_add_func("/events/tension-stays-within-its-bounds",
                    test_tension_stays_within_its_bounds);
    g_test_add_func("/events/another-event-follows-only-if-its-condition-holds",
                    test_another_event_follows_only_if_its_condition_holds);
    g_test_add_func("/events/an-effect-whose-subject-is-gone-does-nothing",
                    test_an_effect_whose_subject_is_gone_does_nothing);
    return g_test_run();
}
