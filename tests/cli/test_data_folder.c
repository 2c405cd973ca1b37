/* Data folders and files under repair, through the command line. */
#include "cli/program.h"

#include <glib/gstdio.h>

static void assert_file_finds(const char *path, const char *pattern)
{
    g_autofree char *text = st_read_text(path);
    st_assert_finds(pattern, text);
}

static guint64 inode_of(const char *path)
{
    GStatBuf status;
    g_assert_cmpint(g_stat(path, &status), ==, 0);
    return status.st_ino;
}

static void make_game(void)
{
    st_cli_make_colony("a.colony", "{'do':'define','registry':'items','row':{'id':'gem',"
                                   "'category':'stone'}}\n"
                                   "{'do':'place','what':'gem','count':3,'at':[1,1]}\n"
                                   "{'do':'place','what':'colonist','name':'Ada','at':[4,4]}\n");
    st_cli_succeeds("folder data a.colony", NULL, "");
}

static char *hash_after_an_hour(const char *path)
{
    g_autofree char *line = g_strdup_printf("run %s --ticks 1200 --json", path);
    g_autoptr(StValue) report = st_cli_json(line);
    return g_strdup(st_value_get_string(report, "hash"));
}

static void test_a_folder_changes_no_run(void)
{
    st_cli_succeeds("new a.colony --size 40x40 --seed 3", NULL, NULL);
    g_autofree char *before = hash_after_an_hour("a.colony");
    st_cli_succeeds("folder data a.colony", NULL, "");
    g_autofree char *after = hash_after_an_hour("a.colony");
    g_assert_cmpstr(after, ==, before);
    assert_file_finds("a.colony", "\"rules\": \\d+,\n  \"data_folder\": \"data\",\n  \"state\"");
    assert_file_finds("data/recipes.json", "\"\\$schema\": \"schemas/recipes.schema.json\"");
    assert_file_finds("data/schemas/recipes.schema.json", "duration_ticks");

    g_autofree char *text = st_read_text("a.colony");
    st_cli_succeeds("edit a.colony -", "", "");
    st_assert_holds_text("a.colony", text);
}

static void test_saving_elsewhere_rebases_and_exports_embed(void)
{
    make_game();
    g_assert_cmpint(g_mkdir_with_parents("maps/é x", 0777), ==, 0);
    st_cli_succeeds("edit a.colony - -o 'maps/é x/b.colony'", "", "");
    assert_file_finds("maps/é x/b.colony", "\"data_folder\": \"../../data\"");
    st_cli_succeeds("run 'maps/é x/b.colony' --ticks 5 --save maps/c.colony", NULL, NULL);
    assert_file_finds("maps/c.colony", "\"data_folder\": \"../data\"");

    st_cli_succeeds("export a.colony --format save -o save.json", NULL, NULL);
    st_cli_succeeds("export a.colony --format tmj -o map.tmj", NULL, NULL);
    g_assert_cmpint(g_rename("data", "gone"), ==, 0);
    st_cli_succeeds("query save.json 'total(\"gem\")'", NULL, "3\n");
    st_cli_succeeds("import map.tmj -o back.colony", NULL, NULL);
    st_cli_succeeds("query back.colony 'total(\"gem\")'", NULL, "3\n");
    st_cli_fails("check a.colony", NULL, 2, "a.colony: data_folder: .*/data");
}

static void test_define_hides_and_the_fix_moves(void)
{
    make_game();
    g_autofree char *recipes = st_read_text("data/recipes.json");
    guint64 items = inode_of("data/items.json");
    st_cli_succeeds("edit a.colony -",
                    "{\"do\":\"define\",\"registry\":\"recipes\",\"row\":{\"id\":\"cook_meal\","
                    "\"duration_ticks\":7}}",
                    "");
    st_assert_holds_text("data/recipes.json", recipes);
    g_autoptr(StOutcome) listed = st_cli("check a.colony --json", NULL);
    st_assert_finds("hides_folder.*data.recipes.cook_meal.duration_ticks.*\"do\":\"share\"",
                    g_strdelimit(listed->out, "\n", ' '));

    st_cli_succeeds("edit a.colony -",
                    "{\"do\":\"share\",\"registry\":\"recipes\",\"id\":\"cook_meal\"}", "");
    g_autoptr(GString) expected = g_string_new(recipes);
    g_string_replace(expected, "\"duration_ticks\":300", "\"duration_ticks\":7", 1);
    st_assert_holds_text("data/recipes.json", expected->str);
    g_assert_cmpuint(inode_of("data/items.json"), ==, items);
    assert_file_finds("a.colony", "\"data\",\n  \"state\"");
}

static void test_an_older_folder_opens_and_stays_as_it_is(void)
{
    make_game();
    st_write_text("data/tuning.json", "[{\"id\":\"step_ticks\",\"value\":20}]");
    st_write_text("data/thoughts.json", "[]");
    g_assert_cmpint(g_remove("data/events.json"), ==, 0);
    st_cli_succeeds("run a.colony --ticks 1200 --verify --save b.colony", NULL, NULL);
    st_assert_holds_text("data/tuning.json", "[{\"id\":\"step_ticks\",\"value\":20}]");
    g_assert_false(g_file_test("data/events.json", G_FILE_TEST_EXISTS));
}

static void test_an_unreadable_folder_names_file_and_line(void)
{
    make_game();
    st_write_text("data/recipes.json", "[\n<<<<<<< HEAD\n{}\n=======\n{}\n>>>>>>> b\n]");
    st_cli_fails("check a.colony", NULL, 2, "data/recipes.json: line 2: .*git conflict marker");
    st_write_text("data/recipes.json", "{\"recipes\":[]}");
    st_cli_fails("check a.colony", NULL, 2, "data/recipes.json: rows: is missing");
    g_assert_cmpint(g_rename("data/recipes.json", "data/Recipes.json"), ==, 0);
    st_cli_fails("check a.colony", NULL, 2, "Recipes.json: it must be called \"recipes.json\"");
}

static void test_a_new_folder_replaces_no_file(void)
{
    st_cli_make_colony("a.colony", "");
    g_assert_cmpint(g_mkdir("data", 0777), ==, 0);
    st_write_text("data/items.json", "{\"mine\": true}");
    st_cli_fails("folder data a.colony", NULL, 2, "items.json: it is in the way");
    st_assert_holds_text("data/items.json", "{\"mine\": true}");
    assert_file_finds("a.colony", "\"packs\"");
}

static void test_repair(void)
{
    make_game();
    st_replace_in_file("data/items.json", "\"id\":\"gem\"", "\"id\":\"jewel\"");
    st_replace_in_file("data/recipes.json", "\"duration_ticks\":300", "\"duration_ticks\":-3");
    st_replace_in_file("data/recipes.json", "\"id\":\"cook_corn\"", "\"id\":\"cook_meal\"");
    g_autofree char *map = st_read_text("a.colony");
    g_autofree char *recipes = st_read_text("data/recipes.json");

    g_autoptr(StOutcome) listed = st_cli("check a.colony", NULL);
    g_assert_cmpint(listed->status, ==, 1);
    st_assert_finds("1,1: error: state: there is no \"gem\" in items.*\\[dangling_id\\]",
                    listed->out);
    st_assert_finds("data/recipes.json: recipes.cook_meal.duration_ticks: -3 is too low",
                    listed->out);
    st_assert_finds("recipes\\[1\\]: two rows have the id \"cook_meal\"", listed->out);
    st_cli_fails("run a.colony --ticks 1", NULL, 2, "3 faults to repair");
    st_cli_fails("export a.colony --format png -o a.png", NULL, 2, "3 faults to repair");
    st_cli_succeeds("edit a.colony -", "", "");
    st_assert_holds_text("a.colony", map);
    st_assert_holds_text("data/recipes.json", recipes);

    st_cli_succeeds(
        "edit a.colony -",
        "{\"do\":\"discard\",\"registry\":\"recipes\"}\n"
        "{\"do\":\"delete\",\"registry\":\"items\",\"id\":\"gem\",\"replacement\":\"jewel\"}\n"
        "{\"do\":\"define\",\"registry\":\"recipes\",\"row\":{\"id\":\"cook_meal\","
        "\"duration_ticks\":9}}",
        "");
    st_cli_succeeds("query a.colony 'total(\"jewel\")'", NULL, "3\n");
}

static void test_a_map_that_no_longer_fits_opens(void)
{
    st_cli_make_colony("a.colony", "{'do':'place','what':'torch','rect':[1,1,2,1]}");
    st_cli_succeeds("folder data a.colony", NULL, "");
    st_replace_in_file("data/things.json", "\"id\":\"torch\",", "\"id\":\"torch\",\"width\":2,");
    g_autoptr(StOutcome) listed = st_cli("check a.colony", NULL);
    st_assert_finds("cell 2,1 is taken by another \\[map_misfit\\]", listed->out);
    st_cli_fails("run a.colony --ticks 1", NULL, 2, "1 fault to repair");
    st_cli_succeeds("edit a.colony -", "{\"do\":\"remove\",\"at\":[2,1]}", "");
    st_cli_succeeds("query a.colony 'thing_at(2,1)' 'count(\"torch\")'", NULL, "torch\n1\n");
}

/* As from a shell variable that isn't set. */
static void test_an_empty_name_is_no_folder(void)
{
    st_cli_make_colony("a.colony", "");
    st_cli_fails("folder '' a.colony", NULL, 2, "the name of the folder to write is empty");
    st_cli_fails("schemas ''", NULL, 2, "the name of the folder to write is empty");
    g_assert_false(g_file_test("terrain.json", G_FILE_TEST_EXISTS));
}

int main(int argc, char **argv)
{
    st_cli_test_init(&argc, &argv);
    st_cli_test_add("/data-folder/changes-no-run", test_a_folder_changes_no_run);
    st_cli_test_add("/data-folder/saving-elsewhere-rebases-and-exports-embed",
                    test_saving_elsewhere_rebases_and_exports_embed);
    st_cli_test_add("/data-folder/define-hides-and-the-fix-moves",
                    test_define_hides_and_the_fix_moves);
    st_cli_test_add("/data-folder/an-older-folder-opens-and-stays-as-it-is",
                    test_an_older_folder_opens_and_stays_as_it_is);
    st_cli_test_add("/data-folder/an-unreadable-folder-names-file-and-line",
                    test_an_unreadable_folder_names_file_and_line);
    st_cli_test_add("/data-folder/a-new-folder-replaces-no-file",
                    test_a_new_folder_replaces_no_file);
    st_cli_test_add("/data-folder/repair", test_repair);
    st_cli_test_add("/data-folder/a-map-that-no-longer-fits-opens",
                    test_a_map_that_no_longer_fits_opens);
    st_cli_test_add("/data-folder/an-empty-name-is-no-folder", test_an_empty_name_is_no_folder);
    return g_test_run();
}
