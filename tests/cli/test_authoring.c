/* The subcommands that write files: new, edit, import and export. */
#include "cli/program.h"
#include "support/support.h"

#include <cairo.h>
#include <string.h>

#define WALL "{\"do\":\"paint\",\"layer\":\"wall\",\"with\":\"wood_wall\",\"rect\":[1,1,3,2]}"
#define ADA "{\"do\":\"place\",\"what\":\"colonist\",\"name\":\"Ada\",\"at\":[8,8]}"
#define LATER_WALL "{'do':'paint','layer':'wall','with':'rock','at':[0,0],'tick':50}\n"

static void assert_same_text(const char *a, const char *b)
{
    g_autofree char *text = st_read_text(a);
    st_assert_holds_text(b, text);
}

static void test_new_is_decided_by_its_seed(void)
{
    st_cli_succeeds("new a.colony --seed 7", NULL, "");
    st_cli_succeeds("new b.colony --seed 7 --size 80x80 --pawns 3 --packs colony", NULL, "");
    assert_same_text("a.colony", "b.colony");
    st_cli_succeeds("query a.colony pawns tick", NULL, "3\n0\n");

    st_cli_succeeds("new c.colony --seed 8 --pawns 5", NULL, "");
    st_cli_succeeds("query c.colony pawns", NULL, "5\n");
}

static void test_new_blank_is_all_grass(void)
{
    st_cli_succeeds("new a.colony --template blank --size 7X5", NULL, "");
    st_cli_succeeds("query a.colony 'count(\"grass\")' pawns 'terrain_at(6,4)'", NULL,
                    "35\n0\ngrass\n");
}

static void test_new_replaces_only_when_forced(void)
{
    st_write_text("a.colony", "precious");
    st_cli_fails("new a.colony", NULL, 2, "a.colony: .*--force");
    st_assert_holds_text("a.colony", "precious");
    st_cli_succeeds("new a.colony --force", NULL, "");
    st_cli_succeeds("query a.colony pawns", NULL, "3\n");
}

static void test_new_refuses_bad_options(void)
{
    st_cli_fails("new a.colony --size 80", NULL, 2, "--size: .*80x80");
    st_cli_fails("new a.colony --size 1025x3", NULL, 2, "--size: .*1024");
    st_cli_fails("new a.colony --size 0x3", NULL, 2, "--size: ");
    st_cli_fails("new a.colony --pawns 2001", NULL, 2, "--pawns: .*2000");
    st_cli_fails("new a.colony --seed -1", NULL, 2, "--seed: ");
    st_cli_fails("new a.colony --template empty", NULL, 2, "--template: .*blank");
    st_cli_fails("new a.colony --packs colony,moon", NULL, 2, "--packs: .*moon");
    st_cli_fails("new nowhere/a.colony", NULL, 2, "no folder nowhere");
    g_assert_false(g_file_test("a.colony", G_FILE_TEST_EXISTS));
}

static void test_edit_can_leave_its_input(void)
{
    st_cli_make_colony("a.colony", "");
    st_write_text("script.jsonl", WALL "\n" ADA "\n");
    st_cli_succeeds("edit a.colony script.jsonl -o b.colony", NULL, "");
    st_cli_succeeds("query a.colony 'count(\"wood_wall\")' pawns", NULL, "0\n0\n");
    st_cli_succeeds("query b.colony 'count(\"wood_wall\")' pawns", NULL, "6\n1\n");
    st_cli_fails("edit a.colony script.jsonl -o ./script.jsonl", NULL, 2, "also an input");
}

static void test_edit_is_all_or_nothing(void)
{
    st_cli_make_colony("a.colony", "");
    g_autofree char *before = st_read_text("a.colony");
    st_write_text("script.jsonl", WALL "\n\n{\"do\":\"place\",\"what\":\"bed\",\"at\":[1,1]}\n");
    st_cli_fails("edit a.colony script.jsonl", NULL, 2, "script.jsonl: line 3: ");
    st_cli_fails("edit a.colony -", WALL "\r\n{\"do\":\"paint\",\r\n", 2, "stdin: line 2\\b");
    st_cli_fails("edit a.colony -", ADA "\n{\"do\":\"pain\"}", 2, "stdin: line 2: .*paint");
    st_cli_fails("edit a.colony -", "\n\n{\"do\" 1}", 2, "stdin: line 3: .*JSON");
    st_cli_fails("edit a.colony -", "\n{\"do\":1,\"do\":2}", 2, "stdin: line 2: .*twice");
    st_cli_fails("edit a.colony -", "[]", 2, "stdin: line 1: .*object");
    st_cli_fails("edit a.colony missing.jsonl", NULL, 2, "missing.jsonl");
    st_assert_holds_text("a.colony", before);
}

static void test_edit_reads_scripts_as_people_save_them(void)
{
    st_cli_make_colony("a.colony", "");
    st_cli_succeeds("edit a.colony - -o clean.colony", WALL "\n" ADA "\n", "");
    st_cli_succeeds("edit a.colony - -o saved.colony",
                    "\xef\xbb\xbf\r\n  " WALL " \r\n\t\r\n\r\n" ADA, "");
    assert_same_text("clean.colony", "saved.colony");
    st_cli_succeeds("edit a.colony - -o mac.colony", WALL "\r" ADA "\r", "");
    assert_same_text("clean.colony", "mac.colony");
    st_cli_fails("edit a.colony -", "[\n" WALL "\n]", 2, "line 1: .*one whole command");
}

#define ITEM(id)                                                                                   \
    "{\"do\":\"define\",\"registry\":\"items\",\"row\":{\"id\":\"" id "\",\"category\":\"wood\"}}" \
    "\n"
#define MEAL_OF(id)                                                                                \
    "{\"do\":\"define\",\"registry\":\"recipes\",\"row\":{\"id\":\"cook_meal\",\"inputs\":{\"" id  \
    "\":1}}}\n"
#define PLACE(id) "{\"do\":\"place\",\"what\":\"" id "\",\"at\":[0,0]}\n"

static void test_definitions_in_a_row_are_checked_together(void)
{
    st_cli_make_colony("a.colony", "");
    st_cli_succeeds("edit a.colony - -o apart.colony",
                    ITEM("yam") WALL "\n" MEAL_OF("yam") PLACE("yam"), "");
    st_cli_succeeds("edit a.colony - -o together.colony",
                    WALL "\n" MEAL_OF("yam") ITEM("yam") PLACE("yam"), "");
    assert_same_text("apart.colony", "together.colony");

    st_cli_fails("edit a.colony -", MEAL_OF("yam") WALL "\n" ITEM("yam"), 2, "line 1: .*yam");
    st_cli_fails("edit a.colony -", PLACE("yam") ITEM("yam"), 2, "line 1: .*yam");
    st_cli_fails("edit a.colony -",
                 MEAL_OF("yam") ITEM("yam") "\n" ITEM("oat") MEAL_OF("rye") ITEM("pea") ITEM("fig"),
                 2, "line 5: .*rye");
}

static void test_import_makes_walls_of_a_grid(void)
{
    st_write_text("a.map", "type octile\nheight 2\nwidth 3\nmap\n.@T\nG.S\n");
    st_cli_succeeds("import a.map -o a.colony", NULL, "");
    st_cli_succeeds("query a.colony 'count(\"rock\")' 'wall_at(1,0)' 'wall_at(1,1)'", NULL,
                    "2\nrock\n\n");
    st_cli_fails("import a.map -o a.colony", NULL, 2, "a.colony: .*--force");
    st_cli_succeeds("import a.map -o a.colony --force", NULL, "");
    st_cli_fails("import a.map", NULL, 2, "-o is required");
}

static void test_import_refuses_isometric_maps(void)
{
    g_autofree char *map =
        st_test_shared_path("samples/tiled/examples/isometric_grass_and_water.tmx");
    if (map == NULL)
        return;
    g_autofree char *quoted = g_shell_quote(map);
    g_autofree char *line = g_strconcat("import -o a.colony ", quoted, NULL);
    st_cli_fails(line, NULL, 2, "tmx: .*isometric");
    g_assert_false(g_file_test("a.colony", G_FILE_TEST_EXISTS));
}

static void assert_png_size(const char *path, int width, int height)
{
    cairo_surface_t *picture = cairo_image_surface_create_from_png(path);
    g_assert_cmpint(cairo_image_surface_get_width(picture), ==, width);
    g_assert_cmpint(cairo_image_surface_get_height(picture), ==, height);
    cairo_surface_destroy(picture);
}

static void test_export_draws_a_picture(void)
{
    st_cli_make_colony("a.colony", "");
    st_cli_succeeds("export a.colony --format png -o a.png", NULL, "");
    assert_png_size("a.png", 20 * 32, 12 * 32);
    st_cli_succeeds("export a.colony --format png -o a.png --tile-size 3", NULL, "");
    assert_png_size("a.png", 20 * 3, 12 * 3);

    st_cli_succeeds("new wide.colony --template blank --size 1024x2", NULL, "");
    st_cli_succeeds("export wide.colony --format png -o a.png", NULL, "");
    assert_png_size("a.png", 8192, 16);
}

static void test_export_counts_commands_left_out(void)
{
    st_cli_make_colony("a.colony", LATER_WALL LATER_WALL);
    st_cli_succeeds("export a.colony --format save -o start.json", NULL,
                    "a.colony: left out 2 recorded commands\n");
    st_cli_succeeds("export a.colony --format save -o later.json --tick 50", NULL, "");

    g_autofree char *start = st_read_text("start.json");
    g_autofree char *later = st_read_text("later.json");
    st_assert_finds("\"tick\": ?50\\b", later);
    g_assert_null(strstr(start, "\"tick\": 50"));
}

static void test_export_writes_a_project_of_several_maps(void)
{
    st_cli_make_colony("glen.colony", "");
    st_cli_make_colony("moor.colony", "");
    g_autoptr(StOutcome) outcome =
        st_cli("export glen.colony moor.colony --format godot -o game", NULL);
    g_assert_cmpint(outcome->status, ==, 0);
    st_assert_finds("^glen.colony: res://.*glen.*\nmoor.colony: res://.*moor", outcome->out);
    g_assert_true(g_file_test("game/project.godot", G_FILE_TEST_IS_REGULAR));
}

static void test_export_spares_colony_files(void)
{
    st_cli_make_colony("a.colony", "");
    st_cli_make_colony("b.colony", "");
    st_cli_fails("export a.colony --format save -o a.colony", NULL, 2, "also an input");
    st_cli_fails("export a.colony --format png -o b.colony", NULL, 2, "is a colony file");
    st_cli_fails("export a.colony b.colony --format png -o a.png", NULL, 2, "one at a time");
    st_cli_fails("export a.colony --format gif -o a.gif", NULL, 2, "--format: .*png");
    st_cli_succeeds("query a.colony tick", NULL, "0\n");
    assert_same_text("a.colony", "b.colony");
}

static void test_the_games_keys_come_back_from_tiled(void)
{
    st_write_text("a.colony", "{\"format\":\"steading-colony\",\"version\":1,\"biome\":[\"fen\"],"
                              "\"state\":{\"width\":2,\"height\":2}}");
    st_cli_succeeds("export a.colony --format tmx -o a.tmx", NULL, "");
    st_cli_succeeds("import a.tmx -o b.colony", NULL, "");
    st_cli_succeeds("diff a.colony b.colony", NULL, "");
}

int main(int argc, char **argv)
{
    st_cli_test_init(&argc, &argv);
    st_cli_test_add("/cli/new/is-decided-by-its-seed", test_new_is_decided_by_its_seed);
    st_cli_test_add("/cli/new/blank-is-all-grass", test_new_blank_is_all_grass);
    st_cli_test_add("/cli/new/replaces-only-when-forced", test_new_replaces_only_when_forced);
    st_cli_test_add("/cli/new/refuses-bad-options", test_new_refuses_bad_options);
    st_cli_test_add("/cli/edit/can-leave-its-input", test_edit_can_leave_its_input);
    st_cli_test_add("/cli/edit/is-all-or-nothing", test_edit_is_all_or_nothing);
    st_cli_test_add("/cli/edit/reads-scripts-as-people-save-them",
                    test_edit_reads_scripts_as_people_save_them);
    st_cli_test_add("/cli/edit/definitions-in-a-row-are-checked-together",
                    test_definitions_in_a_row_are_checked_together);
    st_cli_test_add("/cli/import/makes-walls-of-a-grid", test_import_makes_walls_of_a_grid);
    st_cli_test_add("/cli/import/refuses-isometric-maps", test_import_refuses_isometric_maps);
    st_cli_test_add("/cli/export/draws-a-picture", test_export_draws_a_picture);
    st_cli_test_add("/cli/export/counts-commands-left-out", test_export_counts_commands_left_out);
    st_cli_test_add("/cli/export/writes-a-project-of-several-maps",
                    test_export_writes_a_project_of_several_maps);
    st_cli_test_add("/cli/export/spares-colony-files", test_export_spares_colony_files);
    st_cli_test_add("/cli/export/the-games-keys-come-back-from-tiled",
                    test_the_games_keys_come_back_from_tiled);
    return g_test_run();
}
