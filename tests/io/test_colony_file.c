#include "io/colony_file.h"
#include "io/files.h"
#include "io/json.h"
#include "io/script.h"
#include "support/support.h"
#include "world/state.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>

#define HEAD "{'format':'steading-colony','version':1,"
#define STATE(members) HEAD "'state':{'width':3,'height':1," members "}}"

static StScenario *read_text(const char *text, GError **error)
{
    g_autofree char *json = g_strdelimit(g_strdup(text), "'", '"');
    g_autoptr(StValue) root = st_json_parse(json, strlen(json), error);
    return root != NULL ? st_colony_read(root, error) : NULL;
}

static void test_bad_files_name_the_place_and_cause(void)
{
    static const char *const cases[][2] = {
        {"", "it is empty"},
        {"[]", "isn't a colony file"},
        {HEAD "\n'state':{", "line 2: the text ends with a bracket open"},
        {HEAD "\n<<<<<<< HEAD\n}", "line 2: this is a git conflict marker"},
        {HEAD "\n\n'a' 1}", "line 3: this isn't valid JSON"},
        {HEAD "\n'version':1}", "line 2: the key \"version\" is given twice"},
        {HEAD "'Version':3}", "\"version\" is given twice"},
        {STATE("'pawns':[{'name':'A','what':'colonist','at':[0,0],"
               "'needs':{'hunger':10,'Hunger':50}}]"),
         "state.pawns[0].needs: \"Hunger\" is given twice"},
        {HEAD "'a':010}", "leading zeros"},
        {HEAD "'a':99999999999999999999}", "past 64 bits"},
        {HEAD "'a':'\\u0000'}", "can't hold"},
        {"{'format':'steading-colony','version':2}", "upgrade Steading"},
        {HEAD "'packs':['castles']}", "packs: \"castles\" is unknown"},
        {HEAD "'state':{'width':1025,'height':1}}", "state.width: 1025 is too high; use 1 to 1024"},
        {STATE("'tick':'5'"), "state.tick: expected a whole number, not a string"},
        {STATE("'layers':{'wall':{'legend':{},'rows':['..']}}"), "wall.rows[0]: it has 2 cells"},
        {STATE("'layers':{'wall':{'legend':{'x':'rokc'},'rows':['.x.']}}"),
         "cell 1,0: state: there is no \"rokc\" in walls; the nearest is \"rock\""},
        {STATE("'things':[{'what':'tree','at':[0,0],'growth_permille':1400}]"),
         "state.things[0].growth_permille: 1400 is too high; use 0 to 1000"},
        {STATE("'things':[{'what':'table','at':[2,0]}]"), "things[0]: cell 3,0 is off the map"},
        {STATE("'things':[{'what':'table','at':[0,0]},{'what':'tree','at':[1,0]}]"),
         "things[1]: cell 1,0 is taken"},
        {STATE("'items':[{'what':'wood','holder':'12'}]"), "no entity has the key"},
        {STATE("'items':[{'key':'1','what':'wood','holder':'1'}]"), "its holder must be"},
        {STATE("'pawns':[{'name':'A','what':'colonist','at':[0,0],'walk':{'path':'9'}}]"),
         "digits"},
        {HEAD "'state':{'width':1,'height':1,'tick':9},"
              "'history':{'commands':[{'do':'remove','at':[0,0],'tick':8}]}}",
         "history.commands[0]: tick 8 is before the start"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(GError) error = NULL;
        g_assert_null(read_text(cases[i][0], &error));
        st_assert_says(error, cases[i][1]);
    }
}

static void test_keys_of_the_users_game_are_kept_and_not_hashed(void)
{
    g_autoptr(StScenario) plain =
        read_text(STATE("'things':[{'key':'1','what':'tree','at':[0,0]}]"), NULL);
    g_autoptr(StScenario) noted = read_text(
        HEAD "'top':0.1,'data':{'quests':[{'id':'q'}],'things':[{'id':'tree','sway':1.0e20}]},"
             "'history':{'h':1},'state':{'width':3,'height':1,'wind':[1,2.5],"
             "'things':[{'key':'1','what':'tree','at':[0,0],'nest':{'eggs':'<b>\\'3\\''}}]}}",
        NULL);
    g_assert_cmphex(st_world_hash(noted->start), ==, st_world_hash(plain->start));
    st_test_do(noted->start, "{'do':'define','registry':'things','row':{'id':'tree','speed':1}}");
    st_test_run(noted->start, 10);

    g_autoptr(GString) text = st_colony_print(noted);
    static const char *const kept[] = {"\"top\": 0.1\n",    "{\"id\":\"q\"}",
                                       "\"sway\":1.0e+20",  "\"h\": 1",
                                       "\"wind\": [1,2.5]", "\"nest\":{\"eggs\":\"<b>\\\"3\\\"\"}"};
    for (size_t i = 0; i < G_N_ELEMENTS(kept); i++)
        g_assert_nonnull(strstr(text->str, kept[i]));
}

static void test_painting_one_cell_changes_one_line(void)
{
    g_autoptr(StScenario) scenario = st_scenario_new(st_test_world_new("@.T\n"
                                                                       "...\n"));
    g_autoptr(GString) before = st_colony_print(scenario);
    st_test_do(scenario->start, "{'do':'paint','layer':'floor','with':'carpet','at':[1,1]}");
    g_autoptr(GString) after = st_colony_print(scenario);
    g_auto(GStrv) old_lines = g_strsplit(before->str, "\n", -1);
    g_auto(GStrv) new_lines = g_strsplit(after->str, "\n", -1);
    g_assert_cmpuint(g_strv_length(new_lines), ==, g_strv_length(old_lines));
    int changed = 0;
    for (guint i = 0; old_lines[i] != NULL; i++)
        changed += !g_str_equal(old_lines[i], new_lines[i]);
    g_assert_cmpint(changed, ==, 1);
}

static void test_a_thousand_terrains_each_keep_a_letter(void)
{
    g_autoptr(StDefs) pack = st_test_defs();
    g_autoptr(StValue) rows = st_value_list();
    for (int i = 0; i < 1000; i++)
        st_value_append(
            rows, st_value_object_of(
                      "id", st_value_take_text(ST_VALUE_STRING, g_strdup_printf("t%d", i)), NULL));
    g_autoptr(StDefs) defs = st_defs_with_rows(pack, ST_REGISTRY_TERRAIN, rows, NULL);
    g_autoptr(StScenario) scenario = st_scenario_new(st_world_new(defs, 1000, 1, 1));
    for (int i = 0; i < 1000; i++)
        scenario->start->tiles[ST_LAYER_TERRAIN][i] = (StRow)(i + 1);

    g_autoptr(GString) text = st_colony_print(scenario);
    g_autoptr(StValue) root = st_json_parse(text->str, text->len, NULL);
    g_autoptr(StScenario) loaded = st_colony_read(root, NULL);
    g_assert_cmpmem(loaded->start->tiles[ST_LAYER_TERRAIN], 1000 * sizeof(StRow),
                    scenario->start->tiles[ST_LAYER_TERRAIN], 1000 * sizeof(StRow));
}

static void test_a_failed_save_leaves_the_old_file_whole(void)
{
    g_autofree char *folder = g_dir_make_tmp(NULL, NULL);
    g_autoptr(GFile) file = g_file_new_build_filename(folder, "glen é.colony", NULL);
    g_assert_true(st_file_write(file, "old", 3, NULL));
    g_autoptr(StScenario) scenario = st_scenario_new(st_test_world_new("@\n"));

    /* A limit on file size fails a write halfway, as a full disk does. */
    struct rlimit usual;
    g_assert_cmpint(getrlimit(RLIMIT_FSIZE, &usual), ==, 0);
    g_assert_true(signal(SIGXFSZ, SIG_IGN) != SIG_ERR);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){100, usual.rlim_max});
    g_autoptr(GError) error = NULL;
    bool saved = st_colony_save(scenario, file, &error);
    setrlimit(RLIMIT_FSIZE, &usual);

    g_assert_false(saved);
    st_assert_says(error, "glen ");
    g_autoptr(GBytes) left = st_file_read(file, NULL);
    g_assert_cmpmem(g_bytes_get_data(left, NULL), g_bytes_get_size(left), "old", 3);
    g_assert_true(g_file_delete(file, NULL, NULL));
    g_assert_cmpint(g_rmdir(folder), ==, 0);
}

static void test_a_script_needs_no_place_for_its_error(void)
{
    g_autoptr(StScenario) scenario = read_text(STATE("'tick':0"), NULL);
    g_assert_false(st_script_apply(scenario, "{", 1, NULL));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/colony-file/bad-files-name-the-place-and-cause",
                    test_bad_files_name_the_place_and_cause);
    g_test_add_func("/colony-file/keys-of-the-users-game-are-kept-and-not-hashed",
                    test_keys_of_the_users_game_are_kept_and_not_hashed);
    g_test_add_func("/colony-file/painting-one-cell-changes-one-line",
                    test_painting_one_cell_changes_one_line);
    g_test_add_func("/colony-file/a-thousand-terrains-each-keep-a-letter",
                    test_a_thousand_terrains_each_keep_a_letter);
    g_test_add_func("/colony-file/a-failed-save-leaves-the-old-file-whole",
                    test_a_failed_save_leaves_the_old_file_whole);
    g_test_add_func("/colony-file/a-script-needs-no-place-for-its-error",
                    test_a_script_needs_no_place_for_its_error);
    return g_test_run();
}
