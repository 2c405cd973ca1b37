#include "sim/query.h"
#include "support/monkey.h"
#include "support/support.h"
#include "timeline/expectations.h"
#include "timeline/search.h"
#include "timeline/test_case.h"

/* Ada has 5 wood about her from tick 100 up to 200, and again from 5000. Orders are taken up a tick
 * after they are given. */
static StScenario *camp(void)
{
    StScenario *scenario = st_scenario_new(st_test_world_new("..........\n"
                                                             ".@......@.\n"
                                                             "..........\n"));
    st_test_apply(scenario,
                  "{'do':'define','registry':'tuning','row':{'id':'storyteller','value':0}}");
    st_test_apply(scenario, "{'do':'place','what':'wood','count':5,'at':[0,0],'tick':100}");
    st_test_apply(scenario, "{'do':'remove','only':'items','at':[0,0],'tick':200}");
    st_test_apply(scenario, "{'do':'place','what':'wood','count':5,'at':[0,0],'tick':5000}");
    return scenario;
}

static GArray *search(const StScenario *scenario, StBreakpoint breakpoint, StSearchGoal goal,
                      StTick first, StTick last)
{
    StLookout *lookout = st_lookout_new();
    g_autoptr(GError) error = NULL;
    st_lookout_add(lookout, &breakpoint, 0, scenario->start->defs, &error);
    g_assert_no_error(error);
    g_autoptr(StSearch) search =
        st_search_new(lookout, st_replay_new(scenario, NULL), goal, first, last);
    return st_search_run(search, NULL);
}

/* -1 if there is none. */
static StTick find(const StScenario *scenario, StBreakpoint breakpoint, StSearchGoal goal,
                   StTick first, StTick last)
{
    g_autoptr(GArray) hits = search(scenario, breakpoint, goal, first, last);
    return hits->len > 0 ? g_array_index(hits, StHit, 0).tick : -1;
}

static void test_expression_hits_as_it_comes_true(void)
{
    g_autoptr(StScenario) scenario = camp();
    StBreakpoint wood = {"total(\"wood\") > 0"};
    g_assert_cmpint(find(scenario, wood, ST_SEARCH_FIRST, 1, 9000), ==, 100);
    g_assert_cmpint(find(scenario, wood, ST_SEARCH_FIRST, 100, 9000), ==, 100);
    g_assert_cmpint(find(scenario, wood, ST_SEARCH_FIRST, 101, 9000), ==, 5000);
    g_assert_cmpint(find(scenario, wood, ST_SEARCH_FIRST, 5001, 9000), ==, -1);
    g_assert_cmpint(find(scenario, wood, ST_SEARCH_LAST, 0, 9000), ==, 5000);
    g_assert_cmpint(find(scenario, wood, ST_SEARCH_LAST, 0, 4999), ==, 100);
    g_assert_cmpint(find(scenario, wood, ST_SEARCH_LAST, 0, 99), ==, -1);
    g_assert_cmpint(find(scenario, (StBreakpoint){"pawns == 2"}, ST_SEARCH_LAST, 0, 9000), ==, 0);
    g_assert_cmpint(find(scenario, (StBreakpoint){"pawns == 2"}, ST_SEARCH_LAST, 0, -1), ==, -1);
    /* It divides by zero while there is no wood. */
    g_assert_cmpint(
        find(scenario, (StBreakpoint){"5 / total(\"wood\") < 2"}, ST_SEARCH_FIRST, 0, 9000), ==,
        100);
}

static void test_watch_hits_on_any_change(void)
{
    g_autoptr(StScenario) scenario = camp();
    st_test_apply(scenario, "{'do':'paint','layer':'floor','with':'carpet','at':[5,0],'tick':777}");
    StBreakpoint wood = {"total(\"wood\")", .on_change = true};
    g_assert_cmpint(find(scenario, wood, ST_SEARCH_FIRST, 101, 9000), ==, 200);
    g_assert_cmpint(find(scenario, wood, ST_SEARCH_LAST, 0, 99), ==, -1);
    g_autoptr(GArray) hits = search(scenario, (StBreakpoint){"floor_at(5, 0)", .on_change = true},
                                    ST_SEARCH_LAST, 0, 9000);
    g_assert_cmpint(g_array_index(hits, StHit, 0).tick, ==, 777);
    g_assert_cmpstr(g_array_index(hits, StHit, 0).text, ==, "floor_at(5, 0) became \"carpet\"");
}

static void test_notices_are_filtered(void)
{
    g_autoptr(StScenario) scenario = camp();
    st_test_apply(scenario, "{'do':'fire','event':'wanderer_arrival','tick':0}");
    st_test_apply(scenario, "{'do':'fire','event':'wolves_at_the_edge','tick':2400}");
    st_test_apply(scenario, "{'do':'order','pawn':'Bram','job':'go','at':[7,1],'tick':150}");
    st_test_apply(scenario, "{'do':'order','pawn':'Ada','job':'go','at':[2,1],'tick':300}");
    st_test_apply(scenario, "{'do':'order','pawn':'Nobody','job':'go','at':[2,1],'tick':400}");
    StBreakpoint event = {.notice = "event"};
    g_assert_cmpint(find(scenario, event, ST_SEARCH_LAST, 0, 2500), ==, 2400);
    event.event = "wanderer_arrival";
    g_assert_cmpint(find(scenario, event, ST_SEARCH_LAST, 0, 2500), ==, 0);
    StBreakpoint started = {.notice = "job_started", .pawn = "ada"};
    g_assert_cmpint(find(scenario, started, ST_SEARCH_FIRST, 1, 2000), ==, 301);
    started = (StBreakpoint){"total(\"wood\") > 0", "job_started"};
    g_assert_cmpint(find(scenario, started, ST_SEARCH_LAST, 0, 2000), ==, 151);
    g_assert_cmpint(
        find(scenario, (StBreakpoint){.notice = "command_skipped"}, ST_SEARCH_LAST, 0, 9000), ==,
        400);
}

static void test_mistakes_are_named(void)
{
    g_autoptr(StDefs) defs = st_test_defs();
    const struct {
        StBreakpoint breakpoint;
        const char *cause;
    } cases[] = {
        {{"stok(\"wood\") > 1"}, "column 1: unknown name"},
        {{"pawns"}, "must give true or false"},
        {{NULL}, "expected a value"},
        {{.notice = "job_faild"}, "job_failed"},
        {{.notice = "event", .event = "wolves_at_the_edg"}, "wolves_at_the_edge"},
        {{.notice = "threat", .event = "wolves_at_the_edge"}, "only the notice “event”"},
        {{"night", .pawn = "Ada"}, "needs a notice"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_false(st_breakpoint_check(&cases[i].breakpoint, defs, &error));
        st_assert_says(error, cases[i].cause);
    }
}

static void test_search_can_be_cancelled(void)
{
    g_autoptr(StScenario) scenario = camp();
    g_autoptr(GCancellable) cancellable = g_cancellable_new();
    g_cancellable_cancel(cancellable);
    g_autoptr(StSearch) endless = st_search_new(st_lookout_new(), st_replay_new(scenario, NULL),
                                                ST_SEARCH_FIRST, 1, ST_NEVER);
    g_assert_null(st_search_run(endless, cancellable));
    g_assert_cmpint(st_replay_horizon(endless->replay), ==, 0);
}

enum {
    RUN_TICKS = 9000,
};

/* The plainest way to know where a breakpoint hits: one run, with a look after every tick. */
typedef struct {
    StListener listener;
    bool hits[2][RUN_TICKS + 1]; /* Of the expression, and of the notice. */
} Oracle;

static void note_job_done(StListener *listener, const StWorld *world G_GNUC_UNUSED,
                          const StNotice *notice)
{
    ((Oracle *)listener)->hits[1][notice->tick] |= notice->kind == ST_NOTICE_JOB_DONE;
}

static StTick nearest(const bool *hits, StTick from, StTick step)
{
    while (from >= 0 && from <= RUN_TICKS && !hits[from])
        from += step;
    return from <= RUN_TICKS ? from : -1;
}

static int check_searches(GRand *rand, const StReplay *played, const StScenario *scenario,
                          StBreakpoint breakpoint, const bool *hits)
{
    int found = 0;
    for (int i = 0; i < 6; i++) {
        bool backwards = i % 3 != 0;
        /* Every other one begins just at a hit, or just beside one. */
        StTick from = g_rand_int_range(rand, 0, RUN_TICKS);
        if (i % 2 == 0 && nearest(hits, from, 1) > 0)
            from = nearest(hits, from, 1) - g_rand_int_range(rand, 0, 2);
        StLookout *lookout = st_lookout_new();
        g_assert_true(st_lookout_add(lookout, &breakpoint, 0, scenario->start->defs, NULL));
        g_autoptr(StSearch) search =
            backwards
                ? st_search_new(lookout, st_replay_copy(played), ST_SEARCH_LAST, 0, from)
                : st_search_new(lookout, st_replay_copy(played), ST_SEARCH_FIRST, from, RUN_TICKS);
        g_autoptr(GArray) result = st_search_run(search, NULL);
        g_assert_cmpint(result->len > 0 ? g_array_index(result, StHit, 0).tick : -1, ==,
                        nearest(hits, from, backwards ? -1 : 1));
        found += result->len > 0;
    }
    return found;
}

static void test_searches_agree_with_checking_every_tick(void)
{
    static const char *const conditions[] = {
        "total(\"wood\") % 2 == 1",    "stock(\"wood\") > 20", "tick % 2400 == 0",
        "hour % 3 == 0 and pawns > 0", "food % 7 < 2",         "100 / (tick % 3100 / 3000) > 0"};
    int rounds = g_test_thorough() ? 120 : 6;
    int found = 0;
    for (int round = 0; round < rounds; round++) {
        g_autoptr(GRand) rand = g_rand_new_with_seed((guint32)round);
        g_autoptr(StScenario) scenario = st_monkey_scenario(rand);
        for (int i = 0; i < 12; i++) {
            g_autoptr(StCommand) command = st_monkey_command(rand, scenario->start);
            g_autoptr(StCommand) timed =
                st_command_at_tick(command, g_rand_int_range(rand, 0, 30) * 300);
            if (st_command_can_be_timed(command))
                st_history_record(scenario->history, timed);
        }
        const char *text = conditions[round % G_N_ELEMENTS(conditions)];
        g_autoptr(StExpr) condition = st_query_compile_condition(scenario->start->defs, text, NULL);
        Oracle oracle = {{.hear = note_job_done}};
        g_autoptr(StReplay) played = st_replay_new(scenario, &oracle.listener);
        bool held = false;
        for (StTick tick = 0; tick <= RUN_TICKS; tick++) {
            st_replay_seek(played, tick);
            bool holds = st_query_holds(condition, st_replay_world(played), NULL);
            oracle.hits[0][tick] = holds && !held;
            held = holds;
        }
        found += check_searches(rand, played, scenario, (StBreakpoint){text}, oracle.hits[0]);
        found += check_searches(rand, played, scenario, (StBreakpoint){.notice = "job_done"},
                                oracle.hits[1]);
    }
    g_assert_cmpint(found, >, rounds * 4);
}

static char *proposals_for(const StScenario *scenario, StFocus focus)
{
    g_autoptr(GPtrArray) proposals = st_test_case_propose(scenario, focus);
    GString *titles = g_string_new(NULL);
    for (guint i = 0; i < proposals->len; i++) {
        StExpectation expected = st_command_expectation(proposals->pdata[i]);
        g_autofree char *title = st_expectation_title(&expected);
        g_string_append_printf(titles, "%s\n", title);
    }
    return g_string_free(titles, FALSE);
}

static void test_proposes_expectations(void)
{
    g_autoptr(StScenario) scenario = camp();
    st_test_apply(scenario, "{'do':'designate','order':'build','what':'wood_wall','at':[4,0]}");
    StPins *pins = &scenario->history->pins;
    st_pins_put(pins, ST_PIN_BREAKPOINT, 0, st_test_json("{'expression':'downed > 0'}"), NULL);
    st_pins_put(pins, ST_PIN_BREAKPOINT, 1, st_test_json("{'expression':'broken('}"), NULL);
    st_pins_put(pins, ST_PIN_WATCH, 0, st_test_json("{'expression':'season'}"), NULL);
    g_autoptr(StValue) latest = st_test_json("{'notice':'thrashing'}");
    g_autofree char *titles =
        proposals_for(scenario, (StFocus){scenario->start, NULL, {4, 0}, latest});
    g_assert_cmpstr(titles, ==,
                    "no thrashing through 28800\n"
                    "wall_at(4, 0) == \"wood_wall\" by 28800\n"
                    "not (downed > 0) through 28800\n"
                    "downed > 0 by 28800\n"
                    "season == \"spring\" by 0\n"
                    "deaths == 0 through 28800\n"
                    "no stuck_pawn through 28800\n"
                    "no hauling_loop through 28800\n");
}

static void test_proposes_only_what_an_order_would_change(void)
{
    g_autoptr(StScenario) scenario = camp();
    st_test_apply(scenario,
                  "{'do':'define','registry':'things','row':{'id':'tree','gather':'mine'}}");
    st_test_apply(scenario, "{'do':'place','what':'tree','at':[4,0]}");
    st_test_apply(scenario, "{'do':'designate','order':'mine','at':[4,0]}");
    g_autofree char *gone = proposals_for(scenario, (StFocus){scenario->start, NULL, {4, 0}});
    g_assert_true(g_str_has_prefix(gone, "thing_at(4, 0) == \"\" by 28800\n"));

    st_test_apply(scenario,
                  "{'do':'define','registry':'things','row':{'id':'tree','node':{'capacity':3}}}");
    g_autofree char *stays = proposals_for(scenario, (StFocus){scenario->start, NULL, {4, 0}});
    g_assert_null(strstr(stays, "_at("));
}

static void assert_verdict(const StScenario *scenario, const StWorld *from, const char *expectation,
                           bool passed, const char *detail)
{
    g_autoptr(StCommand) command = st_test_command(expectation);
    g_autoptr(StScenario) test = st_test_case_new(scenario, from, command, NULL);
    g_autoptr(GArray) verdicts = st_expectations_run(test, NULL);
    g_assert_cmpuint(verdicts->len, ==, 1);
    g_assert_cmpstr(g_array_index(verdicts, StVerdict, 0).detail, ==, detail);
    g_assert_cmpint(g_array_index(verdicts, StVerdict, 0).passed, ==, passed);
}

static void test_case_holds_just_its_own_run(void)
{
    g_autoptr(StScenario) scenario = camp();
    st_test_apply(scenario, "{'do':'expect','that':'deaths == 9','by':10}");
    st_test_apply(scenario, "{'do':'order','pawn':'Ada','job':'go','at':[2,1],'tick':300}");
    st_test_apply(scenario, "{'do':'order','pawn':'Nobody','job':'go','at':[2,1],'tick':6000}");
    const char *wood = "{'do':'expect','that':'total(\\'wood\\') == 5','by':5500}";
    assert_verdict(scenario, NULL, wood, true, "true at tick 100");
    g_autoptr(StReplay) replay = st_replay_new(scenario, NULL);
    st_replay_seek(replay, 250);
    assert_verdict(scenario, st_replay_world(replay), wood, true, "true at tick 5000");
    assert_verdict(scenario, NULL, "{'do':'expect','no':'job_started','through':300}", true,
                   "true throughout");
    assert_verdict(scenario, NULL, "{'do':'expect','no':'job_started','pawn':'Bram','through':301}",
                   true, "true throughout");
    assert_verdict(scenario, NULL, "{'do':'expect','no':'job_started','pawn':'Brom','through':301}",
                   false, "it failed at tick 301: there has been no pawn called \"Brom\"");
    assert_verdict(scenario, NULL, "{'do':'expect','no':'job_started','through':301}", false,
                   "at tick 301: Ada started: Walking");

    st_test_refused(scenario->start, "{'do':'expect','no':'thrashing','by':9}",
                    "goes with \"through\"");
    st_test_refused(scenario->start, "{'do':'expect','no':'trashing','through':9}", "thrashing");
    st_test_refused(scenario->start, "{'do':'expect','through':9}", "either \"that\" or \"no\"");
}

/* `begun` is the count of characters replaced. */
static void assert_completes(const StWorld *world, const char *typed, int begun,
                             const char *expected)
{
    int replaced = -1;
    g_autoptr(GArray) offers = st_query_complete(world, typed, false, &replaced);
    g_autoptr(GString) texts = g_string_new(NULL);
    for (guint i = 0; i < offers->len; i++)
        g_string_append_printf(texts, "%s|", g_array_index(offers, StCompletion, i).text);
    g_assert_cmpstr(texts->str, ==, expected);
    g_assert_cmpint(replaced, ==, begun);
}

static void test_completes_names_and_ids(void)
{
    g_autoptr(StWorld) world = st_test_world_new("@@\n");
    assert_completes(world, "1 + sto", 3, "stock(|");
    assert_completes(world, "dirt", 4, "dirt_at(|room_dirt(|");
    assert_completes(world, "need(", 0, "\"Ada\", |\"Bram\", |");
    assert_completes(world, "need(\"Ada\", \"hu", 3, "\"hunger\")|");
    assert_completes(world, "items_at(min(1, 2), 3, pota", 4, "\"potato\")|");
    assert_completes(world, "season == \"s", 2, "\"spring\"|\"summer\"|");
    assert_completes(world, "job(\"Bram\") != \"hau", 4, "\"haul\"|");
    assert_completes(world, "\"é\" == \"sto", 4, "");
    assert_completes(world, "day ", 0, "");
    assert_completes(world, ")) == ) , &", 0, "");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/breakpoints/expression-hits-as-it-comes-true",
                    test_expression_hits_as_it_comes_true);
    g_test_add_func("/breakpoints/watch-hits-on-any-change", test_watch_hits_on_any_change);
    g_test_add_func("/breakpoints/notices-are-filtered", test_notices_are_filtered);
    g_test_add_func("/breakpoints/mistakes-are-named", test_mistakes_are_named);
    g_test_add_func("/breakpoints/search-can-be-cancelled", test_search_can_be_cancelled);
    g_test_add_func("/breakpoints/searches-agree-with-checking-every-tick",
                    test_searches_agree_with_checking_every_tick);
    g_test_add_func("/breakpoints/proposes-expectations", test_proposes_expectations);
    g_test_add_func("/breakpoints/proposes-only-what-an-order-would-change",
                    test_proposes_only_what_an_order_would_change);
    g_test_add_func("/breakpoints/test-case-holds-just-its-own-run",
                    test_case_holds_just_its_own_run);
    g_test_add_func("/breakpoints/completes-names-and-ids", test_completes_names_and_ids);
    return g_test_run();
}
