#include "edit/clip.h"
#include "edit/command_refactor.h"
#include "io/colony_file.h"
#include "io/samples.h"
#include "support/support.h"
#include "timeline/document.h"
#include "timeline/history_problems.h"
#include "timeline/uses.h"
#include "world/state.h"

static char *print(const StScenario *scenario)
{
    return g_string_free(st_colony_print(scenario), FALSE);
}

static void assert_refused(StScenario *scenario, const char *text, const char *cause)
{
    g_autofree char *before = print(scenario);
    g_autoptr(GError) error = NULL;
    g_autoptr(StCommand) command = st_test_command(text);
    g_assert_false(st_scenario_apply(scenario, command, &error));
    st_assert_says(error, cause);
    g_autofree char *after = print(scenario);
    g_assert_cmpstr(after, ==, before);
}

/* In `piece`, ' stands for ". */
static void assert_file_has(const StScenario *scenario, const char *piece)
{
    g_autofree char *text = print(scenario);
    g_autofree char *sought = g_strdelimit(g_strdup(piece), "'", '"');
    if (strstr(text, sought) == NULL)
        g_assert_cmpstr(text, ==, sought);
}

static void assert_uses(const StScenario *scenario, StRegistry registry, const char *id,
                        const char *expected)
{
    StRowRef row = {registry, st_defs_find(scenario->start->defs, registry, id)};
    g_autoptr(GArray) uses = st_scenario_uses(scenario, row);
    g_autoptr(GString) listed = g_string_new(NULL);
    for (guint i = 0; i < uses->len; i++)
        g_string_append_printf(listed, "%s %u\n", g_array_index(uses, StUse, i).path,
                               g_array_index(uses, StUse, i).count);
    g_assert_cmpstr(listed->str, ==, expected);
}

static void pin(StScenario *scenario, StPinKind kind, const char *json)
{
    StPins *pins = &scenario->history->pins;
    g_assert_true(st_pins_put(pins, kind, st_pins_count(pins, kind), st_test_json(json), NULL));
}

static void record_paste(StScenario *scenario, StRect from, StCell to, StTick tick)
{
    g_autoptr(StArea) area = st_area_new_rect(from, false);
    g_autoptr(StClip) clip = st_clip_new(&(StExcerpt){scenario->start, area, ST_ALL_PARTS});
    g_autoptr(StArea) corner = st_area_new_cell(to);
    g_autoptr(StCommand) paste = st_command_new(
        "paste", corner, st_value_object_of("clip", st_value_ref(clip->value), NULL), NULL);
    g_autoptr(StCommand) timed = st_command_at_tick(paste, tick);
    st_history_record(scenario->history, timed);
}

/* The item "amber" is used in every kind of place, and a pawn and a thought share its name. */
static StScenario *amber_colony(void)
{
    StScenario *scenario = st_scenario_new(st_test_world_new("@.......\n........\n#.......\n"));
    static const char *const commands[] = {
        "{'do':'define','registry':'items','row':{'id':'amber','category':'gold'}}",
        "{'do':'define','registry':'thoughts','row':{'id':'amber','duration_ticks':9,'when':"
        "'has_thought(me,\\'amber\\') or  stock( \\'Amber\\' )>0'}}",
        "{'do':'define','registry':'recipes','row':{'id':'cook_meal','inputs':{'amber':2,'wood':1},"
        "'note':'amber'}}",
        "{'do':'place','what':'colonist','name':'amber','at':[1,0]}",
        "{'do':'place','what':'amber','rect':[3,0,2,1]}",
        "{'do':'place','what':'amber','at':[3,1],'tick':5}",
        "{'do':'expect','that':'equipped(\\'amber\\',\\'weapon\\') != \\'amber\\'','by':9}",
    };
    for (size_t i = 0; i < G_N_ELEMENTS(commands); i++)
        st_test_apply(scenario, commands[i]);
    st_history_fork(scenario->history, 2);
    record_paste(scenario, (StRect){3, 0, 1, 1}, (StCell){6, 1}, 7);
    pin(scenario, ST_PIN_WATCH, "{'expression':'total(\\'amber\\') + mood(\\'amber\\')'}");
    return scenario;
}

#define AMBER_USES                                                                                 \
    "data.recipes.cook_meal.inputs 1\ndata.thoughts.amber.when 1\nstate.items.what 2\n"            \
    "history.commands[0] 1\nhistory.branches[0].commands[0] 1\nhistory.expectations[0] 1\n"        \
    "history.watches[0] 1\n"

static void test_uses_are_found_by_type_everywhere(void)
{
    g_autoptr(StScenario) scenario = amber_colony();
    assert_uses(scenario, ST_REGISTRY_ITEMS, "amber", AMBER_USES);
    assert_uses(scenario, ST_REGISTRY_THOUGHTS, "amber", "");
    /* The clip's legend lists it too, but none of the clip's cells is one. */
    assert_uses(scenario, ST_REGISTRY_WALLS, "wood_wall", "state.layers.wall 1\n");
}

static void test_rename_rewrites_the_uses_and_nothing_else(void)
{
    g_autoptr(StScenario) scenario = amber_colony();
    st_test_apply(scenario, "{'do':'rename','registry':'items','id':'amber','to':'résin'}");
    assert_uses(scenario, ST_REGISTRY_ITEMS, "résin", AMBER_USES);
    assert_file_has(scenario, "{'id':'résin','category':'gold','was':['amber']}");
    assert_file_has(scenario, "has_thought(me,\\'amber\\') or  stock( \\'résin\\' )>0");
    assert_file_has(scenario, "'inputs':{'résin':2,'wood':1},'note':'amber'");
    assert_file_has(scenario, "equipped(\\'amber\\',\\'weapon\\') != \\'résin\\'");
    assert_file_has(scenario, "total(\\'résin\\') + mood(\\'amber\\')");
    g_autofree char *text = print(scenario);
    g_assert_null(strstr(text, "\"what\":\"amber\""));
}

static void test_commands_follow_in_every_argument(void)
{
    static const char *const cases[][4] = {
        {"needs", "hunger", "{'do':'set','target':'Ada','field':'needs.hunger','value':1,'tick':1}",
         "'field':'needs.new'"},
        {"categories", "meal",
         "{'do':'set','target':'A','field':'accepts','value':['meal'],'tick':1}",
         "'value':['new']"},
        {"weather", "rain", "{'do':'set','target':null,'field':'weather','value':'rain','tick':1}",
         "'value':'new'"},
        {"floors", "carpet", "{'do':'paint','layer':'floor','with':'carpet','at':[0,0],'tick':1}",
         "'with':'new'"},
        {"things", "bed", "{'do':'designate','order':'build','what':'bed','at':[0,0],'tick':1}",
         "'what':'new'"},
        {"recipes", "cremate", "{'do':'bill','recipe':'cremate','at':[0,0],'tick':1}",
         "'recipe':'new'"},
        {"events", "fever", "{'do':'fire','event':'fever','tick':1}", "{'event':'new'}"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(StScenario) scenario = st_scenario_new(st_test_world_new("@.\n"));
        st_test_apply(scenario, cases[i][2]);
        pin(scenario, ST_PIN_BREAKPOINT, "{'event':'fever'}");
        g_autofree char *rename = g_strdup_printf(
            "{'do':'rename','registry':'%s','id':'%s','to':'new'}", cases[i][0], cases[i][1]);
        st_test_apply(scenario, rename);
        assert_file_has(scenario, cases[i][3]);
    }
}

static void test_former_ids_go_on_working(void)
{
    g_autoptr(StScenario) scenario = st_scenario_new(st_test_world_new("@,\n"));
    st_test_apply(scenario, "{'do':'rename','registry':'terrain','id':'sand','to':'dune'}");
    st_test_apply(scenario, "{'do':'rename','registry':'terrain','id':'dune','to':'beach'}");
    st_test_apply(scenario, "{'do':'paint','layer':'terrain','with':'dune','at':[0,0]}");
    g_assert_cmpint(st_test_ask(scenario->start, "count(\"sand\")"), ==, 2);
    g_assert_true(st_test_ask(scenario->start, "terrain_at(1, 0) == \"sand\""));
    g_assert_true(st_test_ask(scenario->start, "\"beach\" == terrain_at(1, 0)"));
    st_test_apply(scenario, "{'do':'rename','registry':'terrain','id':'beach','to':'sand'}");
    assert_file_has(scenario, "{'id':'sand','was':['sand','dune','beach']}");
}

static void test_ids_that_would_be_mistaken_are_refused(void)
{
    g_autoptr(StScenario) scenario = amber_colony();
    st_test_apply(scenario, "{'do':'rename','registry':'items','id':'wood','to':'timber'}");
    st_test_apply(scenario,
                  "{'do':'delete','registry':'items','id':'berry_pie','replacement':'meal'}");
    static const char *const cases[][2] = {
        {"Meal", "is taken in items"}, {"wolf", "is taken in creatures"}, {"wood", "former id of"},
        {"berry_pie", "was removed"},  {" x", "no spaces around"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *rename = g_strdup_printf(
            "{'do':'rename','registry':'items','id':'amber','to':'%s'}", cases[i][0]);
        assert_refused(scenario, rename, cases[i][1]);
    }
}

static void test_delete_needs_a_replacement_for_uses(void)
{
    g_autoptr(StScenario) scenario = amber_colony();
    assert_refused(scenario, "{'do':'delete','registry':'items','id':'amber'}",
                   "used in 7 places: data.recipes.cook_meal.inputs, ");
    assert_refused(scenario,
                   "{'do':'delete','registry':'items','id':'amber','replacement':'amber'}",
                   "can't replace itself");
    st_test_apply(scenario, "{'do':'delete','registry':'items','id':'amber','replacement':'wood'}");
    g_assert_cmpint(st_defs_find(scenario->start->defs, ST_REGISTRY_ITEMS, "amber"), ==, 0);
    g_assert_cmpint(st_test_ask(scenario->start, "total(\"wood\")"), ==, 2);
    assert_file_has(scenario, "'inputs':{'wood':3}");
    assert_file_has(scenario, "total(\\'wood\\') + mood(\\'amber\\')");

    st_test_apply(scenario, "{'do':'delete','registry':'thoughts','id':'amber'}");
    st_test_apply(scenario,
                  "{'do':'delete','registry':'walls','id':'wood_wall','replacement':'rock'}");
    g_assert_true(st_test_ask(scenario->start, "wall_at(0, 2) == \"rock\""));
    assert_file_has(scenario, "{'id':'wood_wall','removed':true}");
    assert_file_has(scenario, "'r.......'");
}

static void test_dangling_ids_in_history_are_problems(void)
{
    g_autoptr(StScenario) scenario = st_scenario_new(st_test_world_new("..\n"));
    st_test_apply(scenario, "{'do':'place','what':'wod','at':[0,0],'tick':4}");
    pin(scenario, ST_PIN_CHART, "{'expression':'stock(\\'wod\\')'}");
    pin(scenario, ST_PIN_CHART, "{'expression':'stock(\\'wood\\')'}");
    g_autoptr(GArray) problems = st_history_list_problems(scenario->history, scenario->start);
    g_assert_cmpuint(problems->len, ==, 2);
    for (guint i = 0; i < problems->len; i++) {
        const StProblem *problem = &g_array_index(problems, StProblem, i);
        g_assert_cmpstr(problem->code, ==, "dangling_id");
        g_assert_cmpint(problem->severity, ==, i == 0 ? ST_SEVERITY_ERROR : ST_SEVERITY_WARNING);
        g_assert_nonnull(strstr(problem->message, "the nearest is \"wood\""));
    }
}

static StReplay *run_for(const StScenario *scenario, StTick ticks)
{
    StReplay *replay = st_replay_new(scenario, NULL);
    st_replay_seek(replay, ticks);
    g_assert_cmpuint(st_replay_skipped(replay)->len, ==, 0);
    return replay;
}

static void submit_rename(StDocument *document, StRegistry registry, StRow row)
{
    const StDefs *defs = st_document_get_scenario(document)->start->defs;
    g_autofree char *id = g_strdup_printf("%c%d_%d", 'z' - row % 26, registry, row);
    g_autoptr(GError) error = NULL;
    g_autoptr(StCommand) rename =
        st_rename_command_new(registry, st_defs_id(defs, registry, row), id, &error);
    st_document_submit(document, rename, &error);
    g_assert_no_error(error);
}

static void test_no_rename_changes_the_run_and_undo_restores_the_bytes(void)
{
    static const char *const lucky_ids[] = {"wood",    "meal",  "wood_wall",        "potato",
                                            "cooking", "fever", "wanderer_arrival", "hare",
                                            NULL};
    StScenario *village = st_samples_load(ST_DEFAULT_SAMPLE, NULL);
    st_test_apply(village, "{'do':'fire','event':'wanderer_arrival','tick':100}");
    st_test_apply(village, "{'do':'fire','event':'fever','tick':200}");
    st_test_apply(village,
                  "{'do':'define','registry':'creatures','row':{'id':'hare','mind':'animal'}}");
    st_test_apply(village,
                  "{'do':'define','registry':'events','row':{'id':'fever','effects':[{'do':'spawn'"
                  ",'creature':'hare'},{'do':'thought','thought':'wonder'}]}}");
    record_paste(village, st_world_bounds(village->start), (StCell){0, 0}, 50);
    StTick ticks = (g_test_thorough() ? 12 : 2) * ST_TICKS_PER_DAY;
    g_autoptr(StReplay) before = run_for(village, ticks);
    g_autofree char *original = print(village);

    g_autoptr(StDefs) defs = st_defs_ref(village->start->defs);
    g_autoptr(StDocument) document = st_document_new(village);
    g_autoptr(GRand) luck = g_rand_new_with_seed(6);
    for (StRegistry registry = 0; registry < ST_REGISTRY_COUNT; registry++) {
        StRow chosen = (StRow)g_rand_int_range(luck, 1, st_defs_count(defs, registry) + 2);
        ST_ROWS_FOREACH (row, defs, registry)
            if (g_test_thorough() || row == chosen ||
                st_name_is_among(lucky_ids, st_defs_id(defs, registry, row)))
                submit_rename(document, registry, row);
    }

    /* Through its file, and beside an old save that follows the former ids. */
    g_autoptr(StValue) file = st_colony_write(st_document_get_scenario(document));
    g_autoptr(StScenario) renamed = st_colony_read(file, NULL);
    g_autoptr(StReplay) after = run_for(renamed, ticks);
    g_autoptr(StWorld) expected =
        st_world_rebind(st_replay_world(before), renamed->start->defs, NULL);
    g_assert_cmphex(st_world_hash(st_replay_world(after)), ==, st_world_hash(expected));
    g_assert_cmphex(st_world_hash(expected), !=, st_world_hash(st_replay_world(before)));

    st_document_go_to_step(document, 0);
    g_autofree char *undone = print(st_document_get_scenario(document));
    g_assert_cmpstr(undone, ==, original);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/references/found-by-type", test_uses_are_found_by_type_everywhere);
    g_test_add_func("/references/rename", test_rename_rewrites_the_uses_and_nothing_else);
    g_test_add_func("/references/commands-follow", test_commands_follow_in_every_argument);
    g_test_add_func("/references/former-ids", test_former_ids_go_on_working);
    g_test_add_func("/references/mistakable-ids", test_ids_that_would_be_mistaken_are_refused);
    g_test_add_func("/references/delete", test_delete_needs_a_replacement_for_uses);
    g_test_add_func("/references/dangling", test_dangling_ids_in_history_are_problems);
    g_test_add_func("/references/same-run-and-undo",
                    test_no_rename_changes_the_run_and_undo_restores_the_bytes);
    return g_test_run();
}
