#include "io/samples.h"
#include "sim/detect/detectors.h"
#include "support/support.h"
#include "timeline/search.h"

G_GNUC_PRINTF(2, 3) static void add(StScenario *scenario, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autoptr(StCommand) command = st_test_command(text);
    g_autoptr(GError) error = NULL;
    st_scenario_apply(scenario, command, &error);
    g_assert_no_error(error);
}

/* Nothing happens in it but what a test plants. */
static StScenario *yard(void)
{
    StScenario *scenario = st_scenario_new(st_test_world_new("....................\n"
                                                             "....................\n"
                                                             "..@.................\n"
                                                             "....................\n"
                                                             "....................\n"));
    add(scenario, "{'do':'define','registry':'tuning','row':{'id':'storyteller','value':0}}");
    add(scenario, "{'do':'define','registry':'tuning','row':{'id':'wander_chance','value':0}}");
    static const char *const needs[] = {"hunger", "sleep", "recreation"};
    for (size_t i = 0; i < G_N_ELEMENTS(needs); i++)
        add(scenario, "{'do':'define','registry':'needs','row':{'id':'%s','fall_per_day':0}}",
            needs[i]);
    return scenario;
}

static GArray *detect(StReplay *replay, StSearchGoal goal, StTick first, StTick last)
{
    g_autoptr(StSearch) search = st_search_new(st_lookout_new(), replay, goal, first, last);
    st_lookout_add_detectors(search->lookout);
    return st_search_run(search, NULL);
}

static GArray *detect_all(const StScenario *scenario, StTick ticks)
{
    return detect(st_replay_new(scenario, NULL), ST_SEARCH_ALL, 0,
                  scenario->start->globals.tick + ticks);
}

static void assert_finds_once(const StScenario *scenario, StTick ticks, StDetector detector,
                              StTick earliest, StTick latest, const char *text)
{
    g_autoptr(GArray) hits = detect_all(scenario, ticks);
    g_assert_cmpuint(hits->len, ==, 1);
    const StHit *hit = &g_array_index(hits, StHit, 0);
    g_assert_cmpuint(hit->number, ==, detector);
    g_assert_cmpint(hit->tick, >=, earliest);
    g_assert_cmpint(hit->tick, <=, latest);
    g_assert_cmpuint(hit->pawn, ==, st_test_pawn(scenario->start, "Ada")->entity.key);
    if (!g_str_has_prefix(hit->text, text))
        g_assert_cmpstr(hit->text, ==, text);
}

static void assert_quiet(const StScenario *scenario, StTick ticks)
{
    g_autoptr(GArray) hits = detect_all(scenario, ticks);
    g_assert_cmpstr(hits->len > 0 ? g_array_index(hits, StHit, 0).text : NULL, ==, NULL);
}

static void wall_in(StScenario *scenario, StTick from, StTick until)
{
    for (int i = 0; i < 2; i++)
        add(scenario,
            "{'do':'paint','layer':'wall','with':%s,'rect':[0,0,5,5],'outline':true,'tick':%d}",
            i == 0 ? "'wood_wall'" : "null", i == 0 ? from : until);
}

static void test_finds_sealed_pawn(void)
{
    g_autoptr(StScenario) scenario = yard();
    wall_in(scenario, 100, 1250);
    assert_quiet(scenario, 3000);
    wall_in(scenario, 3000, 20000);
    assert_finds_once(scenario, 9000, ST_DETECTOR_STUCK_PAWN, 4200, 4200, "Ada has been sealed in");
}

static void test_finds_pawn_waiting_for_ever(void)
{
    g_autoptr(StScenario) scenario = yard();
    add(scenario, "{'do':'place','what':'wood','count':5,'at':[2,2]}");
    add(scenario, "{'do':'zone','name':'Store','kind':'stockpile','at':[19,2]}");
    add(scenario, "{'do':'paint','layer':'wall','with':'wood_wall','rect':[15,0,1,5],'tick':50}");
    assert_quiet(scenario, 5000);
    add(scenario,
        "{'do':'define','registry':'tuning','row':{'id':'blocked_wait_ticks','value':9000}}");
    assert_finds_once(scenario, 5000, ST_DETECTOR_STUCK_PAWN, 1250, 1500, "Ada has waited an hour");
}

/* The wood is forbidden before she gets there, and allowed again when she is back. */
static void tease(StScenario *scenario, StTick from, int times)
{
    for (int i = 0; i < times; i++) {
        StTick tick = from + 400 * i;
        add(scenario, "{'do':'set','target':[19,2],'field':'forbidden','value':false,'tick':%d}",
            tick);
        add(scenario, "{'do':'set','target':[19,2],'field':'forbidden','value':true,'tick':%d}",
            tick + 5);
    }
}

static StScenario *yard_with_forbidden_wood(void)
{
    StScenario *scenario = yard();
    add(scenario, "{'do':'place','what':'wood','count':5,'at':[19,2]}");
    add(scenario, "{'do':'forbid','at':[19,2]}");
    add(scenario, "{'do':'zone','name':'Store','kind':'stockpile','at':[0,0]}");
    return scenario;
}

static void test_finds_thrashing(void)
{
    g_autoptr(StScenario) scenario = yard_with_forbidden_wood();
    tease(scenario, 100, 4);
    assert_quiet(scenario, 5000);
    tease(scenario, 1700, 4);
    assert_finds_once(scenario, 5000, ST_DETECTOR_THRASHING, 1706, 1706,
                      "Ada gave up 5 jobs within two hours; the last: Hauling");
}

static void test_orders_are_no_thrashing(void)
{
    g_autoptr(StScenario) scenario = yard();
    add(scenario, "{'do':'place','what':'wood','count':5,'at':[19,2]}");
    add(scenario, "{'do':'zone','name':'Store','kind':'stockpile','at':[0,0]}");
    for (int i = 1; i <= 8; i++)
        add(scenario, "{'do':'order','pawn':'Ada','job':'go','at':[2,2],'tick':%d}", 100 * i);
    assert_quiet(scenario, 2000);
}

static void swap_priorities(StScenario *scenario, StTick from, int times)
{
    for (int i = 0; i < times; i++)
        add(scenario, "{'do':'set','target':'East','field':'priority','value':'%s','tick':%d}",
            i % 2 == 0 ? "critical" : "low", from + 500 * i);
}

static StScenario *yard_with_two_stores(void)
{
    StScenario *scenario = yard();
    add(scenario, "{'do':'zone','name':'West','kind':'stockpile','rect':[0,0,2,2]}");
    add(scenario,
        "{'do':'zone','name':'East','kind':'stockpile','rect':[10,0,2,2],'priority':'low'}");
    add(scenario, "{'do':'place','what':'wood','count':5,'at':[0,0]}");
    return scenario;
}

static void test_finds_goods_shuttling_between_stores(void)
{
    g_autoptr(StScenario) scenario = yard_with_two_stores();
    swap_priorities(scenario, 500, 2);
    assert_quiet(scenario, 5000);
    swap_priorities(scenario, 1500, 6);
    assert_finds_once(scenario, 5000, ST_DETECTOR_HAULING_LOOP, 2090, 2500, "Wood goes to and fro");
}

static void test_finds_recipe_that_makes_its_own_ingredient(void)
{
    g_autoptr(StScenario) scenario = yard();
    add(scenario, "{'do':'place','what':'millstone','at':[10,1]}");
    add(scenario, "{'do':'zone','name':'Store','kind':'stockpile','rect':[0,0,2,2]}");
    add(scenario, "{'do':'place','what':'wheat','count':70,'at':[0,0]}");
    add(scenario, "{'do':'bill','at':[10,1],'recipe':'grind_wheat','mode':'forever'}");
    add(scenario, "{'do':'set','target':'Ada','field':'work.hauling','value':1}");
    assert_quiet(scenario, 6000);
    add(scenario,
        "{'do':'define','registry':'recipes','row':{'id':'grind_wheat','outputs':{'wheat':10}}}");
    assert_finds_once(scenario, 6000, ST_DETECTOR_HAULING_LOOP, 600, 2000, "Wheat goes to and fro");
}

/* The run is longer than the detectors remember, so late searches don't begin at the start. */
static void test_searching_back_agrees_with_one_long_run(void)
{
    g_autoptr(GRand) rand = g_rand_new_with_seed(5);
    for (int round = 0; round < (g_test_thorough() ? 30 : 1); round++) {
        g_autoptr(StScenario) scenario = yard_with_two_stores();
        add(scenario, "{'do':'place','what':'iron_ore','count':5,'at':[19,2]}");
        add(scenario, "{'do':'forbid','at':[19,2]}");
        StTick end = 5 * ST_TICKS_PER_DAY;
        for (StTick tick = 100; tick < end; tick += g_rand_int_range(rand, 3000, 14000)) {
            int times = 2 * g_rand_int_range(rand, 1, 4);
            if (g_rand_boolean(rand))
                swap_priorities(scenario, tick, times);
            else
                wall_in(scenario, tick, tick + 400 * times);
            if (g_rand_boolean(rand))
                tease(scenario, tick + 2500, times);
        }
        g_autoptr(GArray) all = detect_all(scenario, end);
        g_assert_cmpuint(all->len, >=, 3);
        g_autoptr(StReplay) played = st_replay_new(scenario, NULL);
        st_replay_seek(played, end);
        for (guint i = all->len; i > 0; i--) {
            g_autoptr(GArray) last = detect(st_replay_copy(played), ST_SEARCH_LAST, 0, end);
            g_assert_cmpuint(last->len, ==, 1);
            g_assert_cmpint(g_array_index(last, StHit, 0).tick, ==,
                            g_array_index(all, StHit, i - 1).tick);
            g_assert_cmpstr(g_array_index(last, StHit, 0).text, ==,
                            g_array_index(all, StHit, i - 1).text);
            end = g_array_index(last, StHit, 0).tick - 1;
        }
    }
}

static void test_samples_are_quiet(void)
{
    g_auto(GStrv) names = st_samples_list();
    for (char **name = names; *name != NULL; name++) {
        g_autoptr(StScenario) scenario = st_samples_load(*name, NULL);
        assert_quiet(scenario, (g_test_thorough() ? 48 : 6) * ST_TICKS_PER_DAY);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/detectors/finds-sealed-pawn", test_finds_sealed_pawn);
    g_test_add_func("/detectors/finds-pawn-waiting-for-ever", test_finds_pawn_waiting_for_ever);
    g_test_add_func("/detectors/finds-thrashing", test_finds_thrashing);
    g_test_add_func("/detectors/orders-are-no-thrashing", test_orders_are_no_thrashing);
    g_test_add_func("/detectors/finds-goods-shuttling-between-stores",
                    test_finds_goods_shuttling_between_stores);
    g_test_add_func("/detectors/finds-recipe-that-makes-its-own-ingredient",
                    test_finds_recipe_that_makes_its_own_ingredient);
    g_test_add_func("/detectors/searching-back-agrees-with-one-long-run",
                    test_searching_back_agrees_with_one_long_run);
    g_test_add_func("/detectors/samples-are-quiet", test_samples_are_quiet);
    return g_test_run();
}
