#include "edit/generate.h"
#include "io/pack_switch.h"
#include "support/support.h"
#include "world/items.h"
#include "world/lookup.h"
#include "world/state.h"

static StScenario *blank(int packs)
{
    g_autoptr(StDefs) defs = st_test_packs(packs);
    StScenario *scenario = st_scenario_new(st_world_new(defs, 20, 12, 1));
    st_test_do(scenario->start, "{'do':'place','what':'colonist','name':'Ada','at':[2,2]}");
    return scenario;
}

static bool run(StScenario *scenario, const char *text, GError **error)
{
    g_autoptr(StValue) command = st_test_json(text);
    g_assert_true(st_is_packs_command(command));
    return st_packs_command_run(command, scenario, error);
}

static void assert_refused(StScenario *scenario, const char *text, const char *cause)
{
    const StDefs *before = scenario->start->defs;
    g_autoptr(GError) error = NULL;
    g_assert_false(run(scenario, text, &error));
    st_assert_says(error, cause);
    g_assert_true(scenario->start->defs == before);
}

static void test_on_and_off_again_changes_nothing(void)
{
    g_autoptr(StScenario) scenario = blank(0);
    g_autoptr(StValue) before = st_state_write(scenario->start);
    g_assert_true(run(scenario, "{'do':'packs','use':['Industry','frontier']}", NULL));
    g_assert_cmpuint(st_packs_in_use(scenario->start->defs), ==,
                     ST_TEST_FRONTIER | ST_TEST_INDUSTRY);
    g_assert_cmpint(st_test_ask(scenario->start, "need(\"Ada\",\"thirst\")"), ==, 100);
    g_assert_true(run(scenario, "{'do':'packs','use':['colony']}", NULL));
    g_autoptr(StValue) after = st_state_write(scenario->start);
    g_assert_true(st_value_equal(before, after));
}

static void test_what_would_be_lost_is_named_and_needs_drop(void)
{
    g_autoptr(StScenario) scenario = blank(ST_TEST_PACK_SETS - 1);
    StWorld *world = scenario->start;
    st_test_do(world, "{'do':'place','what':'kiln','cells':[[5,5],[5,7]]}");
    st_test_do(world, "{'do':'paint','layer':'wall','with':'coal_seam','at':[9,9]}");
    st_test_do(world, "{'do':'place','what':'chest','at':[9,2]}");
    st_test_do(world, "{'do':'place','what':'meal','count':3,'at':[9,2]}");
    st_test_do(world, "{'do':'give','pawn':'Ada','what':'wood','count':7}");
    st_test_do(world, "{'do':'set','target':'Ada','field':'needs.thirst','value':40}");
    st_test_do(world, "{'do':'define','registry':'things','row':{'id':'pump','beauty':3}}");
    g_autoptr(StCommand) later =
        st_test_command("{'do':'place','what':'goat','at':[1,1],'tick':9}");
    g_assert_true(st_scenario_apply(scenario, later, NULL));
    const char *const losses[] = {"Kiln ×2", "Chest ×1", "(Needs)", "changes to “Pump”",
                                  "1 recorded command"};
    for (size_t i = 0; i < G_N_ELEMENTS(losses); i++)
        assert_refused(scenario, "{'do':'packs','use':[]}", losses[i]);

    g_assert_true(run(scenario, "{'do':'packs','use':[],'drop':true}", NULL));
    g_assert_cmpuint(world->defs->faults->len, ==, 0);
    g_assert_cmpuint(st_defs_find(world->defs, ST_REGISTRY_THINGS, "pump"), ==, 0);
    g_assert_null(st_world_thing_at(world, (StCell){5, 5}));
    g_assert_cmpuint(st_world_tile(world, ST_LAYER_WALL, (StCell){9, 9}), ==, 0);
    g_assert_cmpint(st_test_ask(world, "items_at(9,2,\"meal\")"), ==, 3);
    g_assert_cmpint(st_test_ask(world, "items_at(2,2,\"wood\")"), ==, 7);
    g_assert_cmpuint(scenario->history->commands->len, ==, 1);
    st_test_run(world, 100);
}

static void test_a_run_goes_on_without_any_one_pack(void)
{
    g_autoptr(StDefs) defs = st_test_packs(ST_TEST_PACK_SETS - 1);
    StGenerateOptions options = ST_GENERATE_DEFAULTS;
    g_autoptr(StScenario) scenario = st_scenario_new(st_generate(defs, &options, NULL));
    st_test_run(scenario->start, 3000);
    for (int pack = 0; pack < ST_OPTIONAL_PACKS; pack++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(StScenario) without =
            st_pack_switch(scenario, (ST_TEST_PACK_SETS - 1) ^ (1U << pack), &error);
        g_assert_no_error(error);
        g_assert_cmpuint(without->start->defs->faults->len, ==, 0);
        st_test_run(without->start, 1000);
        g_assert_cmpint(st_world_colonist_count(without->start), ==, options.pawns);
    }
}

static void test_bad_wishes_are_refused(void)
{
    g_autoptr(StScenario) scenario = blank(ST_TEST_INDUSTRY);
    assert_refused(scenario, "{'do':'packs'}", "use");
    assert_refused(scenario, "{'do':'packs','use':['wildlif']}", "wildlife");
    assert_refused(scenario, "{'do':'packs','use':[3]}", "use[0]");
    assert_refused(scenario, "{'do':'packs','use':[],'tick':5}", "tick");
    st_test_do(scenario->start,
               "{'do':'define','registry':'things','row':{'id':'bed','cost':{'coal':1}}}");
    assert_refused(scenario, "{'do':'packs','use':[],'drop':true}", "things.bed.cost");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/packs/on-and-off-again-changes-nothing",
                    test_on_and_off_again_changes_nothing);
    g_test_add_func("/packs/what-would-be-lost-is-named-and-needs-drop",
                    test_what_would_be_lost_is_named_and_needs_drop);
    g_test_add_func("/packs/a-run-goes-on-without-any-one-pack",
                    test_a_run_goes_on_without_any_one_pack);
    g_test_add_func("/packs/bad-wishes-are-refused", test_bad_wishes_are_refused);
    return g_test_run();
}
