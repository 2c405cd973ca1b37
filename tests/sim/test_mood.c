/* Thoughts, mood, breaks and recreation. Conditions are looked at every 100 ticks, at a moment that
 * differs from pawn to pawn, so times that hang on one are given as ranges. */
#include "sim/lab.h"

static StWorld *yard(void)
{
    return lab_new(".........\n"
                   ".........\n"
                   "....@....\n"
                   ".........\n"
                   "........T\n");
}

static void feel(StWorld *world, const char *thought)
{
    g_autofree char *effect = g_strdup_printf("{'do':'thought','thought':'%s'}", thought);
    lab_cause(world, effect);
}

static void hold_mood_at(StWorld *world, int mood)
{
    lab_define(world, "thoughts", "'id':'temper','modifier':%d,'when':'true'", mood - 50);
}

static void test_mood_is_fifty_plus_each_thought_times_its_stacks(void)
{
    g_autoptr(StWorld) world = yard();
    lab_define(world, "thoughts", "'id':'glad','modifier':7,'duration_ticks':1000");
    lab_define(world, "thoughts", "'id':'glum','modifier':-4,'duration_ticks':1000");
    assert_equals(world, "mood('Ada')", 50);
    feel(world, "glad");
    for (int stacks = 1; stacks <= 7; stacks++) {
        feel(world, "glum");
        assert_equals(world, "mood('Ada')", 50 + 7 - 4 * MIN(stacks, 5));
    }
}

static void test_mood_is_clamped_after_summing(void)
{
    g_autoptr(StWorld) world = yard();
    lab_define(world, "thoughts", "'id':'bliss','modifier':80,'duration_ticks':1000");
    lab_define(world, "thoughts", "'id':'woe','modifier':-70,'duration_ticks':1000");
    feel(world, "bliss");
    assert_equals(world, "mood('Ada')", 100);
    feel(world, "woe");
    assert_equals(world, "mood('Ada')", 50 + 80 - 70);
    feel(world, "woe");
    assert_equals(world, "mood('Ada')", 0);
}

static void test_a_thought_expires_and_a_repeat_renews_it(void)
{
    g_autoptr(StWorld) world = yard();
    lab_define(world, "thoughts", "'id':'glad','modifier':7,'duration_ticks':1000,'max_stacks':1");
    feel(world, "glad");
    st_test_run(world, 450);
    feel(world, "glad");
    assert_equals(world, "mood('Ada')", 57);
    g_assert_cmpint(st_test_run_until(world, "mood('Ada') == 50", 2000), ==, 450 + 1000);
    assert_holds(world, "not has_thought('Ada','glad')");
}

static void test_an_expired_thought_starts_again_at_one_stack(void)
{
    g_autoptr(StWorld) world = yard();
    lab_define(world, "thoughts", "'id':'glad','modifier':7,'duration_ticks':10");
    feel(world, "glad");
    feel(world, "glad");
    st_test_run(world, 10);
    feel(world, "glad");
    assert_equals(world, "mood('Ada')", 57);
}

static void test_a_persistent_thought_follows_its_condition(void)
{
    g_autoptr(StWorld) world = yard();
    lab_define(world, "thoughts", "'id':'glum','modifier':-6,'when':'tick >= 500 and tick < 1500'");
    assert_between(st_test_run_until(world, "mood('Ada') != 50", 1000), 500, 599);
    assert_equals(world, "mood('Ada')", 44);
    assert_between(st_test_run_until(world, "mood('Ada') != 44", 2000), 1500, 1599);
    assert_equals(world, "mood('Ada')", 50);
}

static void test_a_thought_with_a_duration_lingers(void)
{
    g_autoptr(StWorld) world = yard();
    lab_define(world, "thoughts",
               "'id':'glum','modifier':-6,'when':'tick < 500','duration_ticks':900");
    st_test_run_until(world, "mood('Ada') == 44", 101);
    assert_between(st_test_run_until(world, "mood('Ada') != 44", 2000), 1400 - 100, 1400 + 100);
}

static void test_a_notice_gives_its_thought_to_the_right_pawns(void)
{
    g_autoptr(StWorld) world = lab_new("@.@\n");
    const char *eating = "'on':'job_done','job':'eat','duration_ticks':5000";
    lab_define(world, "thoughts", "'id':'fed','modifier':1,%s", eating);
    lab_define(world, "thoughts", "'id':'dined','modifier':2,'item':'meal',%s", eating);
    lab_define(world, "thoughts", "'id':'gnawed','modifier':4,'item':'potato',%s", eating);
    lab_define(world, "thoughts", "'id':'stood','modifier':8,'when':'not at_table(me)',%s", eating);
    lab_define(world, "thoughts", "'id':'sat','modifier':16,'when':'at_table(me)',%s", eating);
    lab_define(world, "thoughts", "'id':'envy','modifier':-5,'everyone':true,%s", eating);
    lab_place(world, "meal", 0, 0);
    lab_set(world, "Ada", "needs.hunger", "20");
    st_test_run(world, 500);
    assert_equals(world, "mood('Ada')", 50 + 1 + 2 + 8);
    assert_equals(world, "mood('Bram')", 50 - 5);
}

static void test_food_is_taken_to_a_table(void)
{
    g_autoptr(StWorld) world = yard();
    lab_define(world, "things", "'id':'board','table':true");
    lab_define(world, "thoughts",
               "'id':'sat','modifier':3,'on':'job_done','job':'eat','when':'at_table(me)',"
               "'duration_ticks':5000");
    lab_place(world, "board", 0, 0);
    lab_place(world, "meal", 7, 3);
    lab_set(world, "Ada", "needs.hunger", "20");
    st_test_run_until(world, "need('Ada','hunger') == 20 + 60", 500);
    assert_equals(world, "mood('Ada')", 53);
}

static void test_a_break_comes_after_half_an_hour_below_twenty_five(void)
{
    g_autoptr(StWorld) world = yard();
    hold_mood_at(world, 25);
    g_autoptr(GArray) breaks = lab_listen(world, 5000, ST_NOTICE_BREAK_STARTED);
    g_assert_cmpuint(breaks->len, ==, 0);
    hold_mood_at(world, 24);
    assert_between(st_test_run_until(world, "mental_break('Ada') != 'none'", 2000), 5000 + 600,
                   5000 + 600 + 200);
}

static void test_a_better_moment_restarts_the_half_hour(void)
{
    g_autoptr(StWorld) world = yard();
    lab_define(world, "thoughts", "'id':'woe','modifier':-26,'when':'tick %% 700 < 500'");
    g_autoptr(GArray) breaks = lab_listen(world, 7000, ST_NOTICE_BREAK_STARTED);
    g_assert_cmpuint(breaks->len, ==, 0);
}

static void test_a_break_ends_only_at_thirty_five(void)
{
    g_autoptr(StWorld) world = yard();
    hold_mood_at(world, 0);
    st_test_run_until(world, "mental_break('Ada') != 'none'", 1000);
    hold_mood_at(world, 34);
    g_autoptr(GArray) ended = lab_listen(world, 5000, ST_NOTICE_BREAK_ENDED);
    g_assert_cmpuint(ended->len, ==, 0);
    hold_mood_at(world, 35);
    st_test_run_until(world, "mental_break('Ada') == 'none'", 101);
}

static void test_half_of_all_breaks_are_sulks(void)
{
    g_autoptr(StWorld) start = yard();
    hold_mood_at(start, 0);
    int sulks = 0;
    for (uint64_t seed = 1; seed <= 400; seed++) {
        g_autoptr(StWorld) world = lab_reseeded(start, seed);
        st_test_run(world, 900);
        StBreak kind = st_test_pawn(world, "Ada")->mental_break;
        g_assert_cmpint(kind, !=, ST_BREAK_NONE);
        sulks += kind == ST_BREAK_SULKING;
    }
    assert_chance(sulks, 400, 50);
}

static StWorld *yard_with_break(bool sulking)
{
    StWorld *world = yard();
    lab_tune(world, "sulk_share", sulking ? "1" : "0");
    hold_mood_at(world, 0);
    st_test_run(world, 1000);
    return world;
}

static int count_moves(StWorld *world, int looks)
{
    int moves = 0;
    for (int look = 0; look < looks; look++) {
        StCell before = st_test_pawn(world, "Ada")->entity.cell;
        st_test_run(world, 100);
        moves += !st_cell_equal(before, st_test_pawn(world, "Ada")->entity.cell);
    }
    return moves;
}

static void test_a_sulker_sits_a_wanderer_walks_and_neither_works(void)
{
    for (int sulking = 0; sulking <= 1; sulking++) {
        g_autoptr(StWorld) world = yard_with_break(sulking);
        lab_do(world, "'do':'designate','order':'chop','at':[8,4]");
        g_assert_cmpint(count_moves(world, 30) > 0, ==, !sulking);
        assert_equals(world, "count('tree')", 1);
        hold_mood_at(world, 50);
        st_test_run_until(world, "count('tree') == 0", 1000);
    }
}

static void test_a_break_yields_to_orders_and_critical_needs_alone(void)
{
    for (int sulking = 0; sulking <= 1; sulking++) {
        g_autoptr(StWorld) world = yard_with_break(sulking);
        lab_place(world, "meal", 0, 0);
        lab_set(world, "Ada", "needs.hunger", "10");
        st_test_run(world, 2000);
        assert_equals(world, "total('meal')", 1);
        lab_set(world, "Ada", "needs.hunger", "4");
        st_test_run_until(world, "need('Ada','hunger') == 64", 400);
        lab_do(world, "'do':'order','pawn':'Ada','job':'chop','at':[8,4]");
        st_test_run_until(world, "count('tree') == 0", 500);
        assert_holds(world, "mental_break('Ada') != 'none'");
    }
}

static void test_bleeding_pulls_a_pawn_out_of_a_sulk(void)
{
    g_autoptr(StWorld) world = yard_with_break(true);
    lab_cause(world, "{'do':'status','status':'bleeding'}");
    st_test_run_until(world, "job('Ada') == 'treat'", 10);
}

static void test_recreation_waits_for_work_unless_it_is_below_thirty(void)
{
    for (int pressing = 0; pressing <= 1; pressing++) {
        g_autoptr(StWorld) world = yard();
        lab_do(world, "'do':'designate','order':'chop','at':[8,4]");
        lab_set(world, "Ada", "needs.recreation", pressing ? "29" : "30");
        st_test_run_until(world, "job('Ada') == 'relax'", 1000);
        assert_equals(world, "count('tree')", pressing);
        st_test_run_until(world, "need('Ada','recreation') >= 70", 4000);
    }
}

static void test_idle_pawns_stroll(void)
{
    g_autoptr(StWorld) world = yard();
    g_assert_cmpint(count_moves(world, 30), ==, 0);
    lab_tune(world, "wander_chance", "0.5");
    g_assert_cmpint(count_moves(world, 30), >, 5);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/mood/mood-is-fifty-plus-each-thought-times-its-stacks",
                    test_mood_is_fifty_plus_each_thought_times_its_stacks);
    g_test_add_func("/mood/mood-is-clamped-after-summing", test_mood_is_clamped_after_summing);
    g_test_add_func("/mood/a-thought-expires-and-a-repeat-renews-it",
                    test_a_thought_expires_and_a_repeat_renews_it);
    g_test_add_func("/mood/an-expired-thought-starts-again-at-one-stack",
                    test_an_expired_thought_starts_again_at_one_stack);
    g_test_add_func("/mood/a-persistent-thought-follows-its-condition",
                    test_a_persistent_thought_follows_its_condition);
    g_test_add_func("/mood/a-thought-with-a-duration-lingers",
                    test_a_thought_with_a_duration_lingers);
    g_test_add_func("/mood/a-notice-gives-its-thought-to-the-right-pawns",
                    test_a_notice_gives_its_thought_to_the_right_pawns);
    g_test_add_func("/mood/food-is-taken-to-a-table", test_food_is_taken_to_a_table);
    g_test_add_func("/mood/a-break-comes-after-half-an-hour-below-twenty-five",
                    test_a_break_comes_after_half_an_hour_below_twenty_five);
    g_test_add_func("/mood/a-better-moment-restarts-the-half-hour",
                    test_a_better_moment_restarts_the_half_hour);
    g_test_add_func("/mood/a-break-ends-only-at-thirty-five",
                    test_a_break_ends_only_at_thirty_five);
    g_test_add_func("/mood/half-of-all-breaks-are-sulks", test_half_of_all_breaks_are_sulks);
    g_test_add_func("/mood/a-sulker-sits-a-wanderer-walks-and-neither-works",
                    test_a_sulker_sits_a_wanderer_walks_and_neither_works);
    g_test_add_func("/mood/a-break-yields-to-orders-and-critical-needs-alone",
                    test_a_break_yields_to_orders_and_critical_needs_alone);
    g_test_add_func("/mood/bleeding-pulls-a-pawn-out-of-a-sulk",
                    test_bleeding_pulls_a_pawn_out_of_a_sulk);
    g_test_add_func("/mood/recreation-waits-for-work-unless-it-is-below-thirty",
                    test_recreation_waits_for_work_unless_it_is_below_thirty);
    g_test_add_func("/mood/idle-pawns-stroll", test_idle_pawns_stroll);
    return g_test_run();
}
