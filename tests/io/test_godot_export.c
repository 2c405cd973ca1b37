#include "edit/generate.h"
#include "io/colony_file.h"
#include "io/godot/export.h"
#include "io/godot/text_template.h"
#include "io/packs.h"
#include "support/scratch.h"
#include "support/support.h"
#include "world/state.h"

#include <glib/gstdio.h>

/* A path of the running test's own, at which there is nothing yet. */
static char *scratch_path(const char *name)
{
    return g_build_filename(st_test_scratch_folder(), name, NULL);
}

static char *read_text(const char *folder, const char *name)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    char *text = NULL;
    g_file_get_contents(path, &text, NULL, NULL);
    return text;
}

static bool exists(const char *folder, const char *name)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    return g_file_test(path, G_FILE_TEST_EXISTS);
}

static void write_text(const char *folder, const char *name, const char *text)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autofree char *parent = g_path_get_dirname(path);
    g_mkdir_with_parents(parent, 0700);
    g_assert_true(g_file_set_contents(path, text, -1, NULL));
}

static void expect_text(const char *folder, const char *name, const char *expected)
{
    g_autofree char *text = read_text(folder, name);
    g_assert_cmpstr(text, ==, expected);
}

static StGodotReport *export_maps(const char *folder, const StGodotMap *maps, size_t count)
{
    g_autoptr(GFile) file = g_file_new_for_path(folder);
    g_autoptr(GError) error = NULL;
    StGodotReport *report = st_godot_export(maps, count, file, &error);
    g_assert_no_error(error);
    return report;
}

static void export_quietly(const char *folder, const char *name, const StWorld *world)
{
    g_autoptr(StGodotReport) report = export_maps(folder, &(StGodotMap){name, world}, 1);
    g_assert_cmpuint(report->warnings->len, ==, 0);
}

static void expect_refused(const char *folder, const StWorld *world, const char *culprit)
{
    g_autoptr(GFile) file = g_file_new_for_path(folder);
    g_autoptr(GError) error = NULL;
    g_assert_null(st_godot_export(&(StGodotMap){"glen", world}, 1, file, &error));
    g_assert_nonnull(strstr(error->message, culprit));
    g_assert_false(exists(folder, "project.godot"));
    g_assert_false(exists(folder, "addons"));
}

static StWorld *generate(uint64_t seed, int32_t width, int32_t height)
{
    g_autoptr(StDefs) defs = st_test_defs();
    StGenerateOptions options = {ST_TEMPLATE_GENERATED, width, height, seed, .pawns = 5};
    StWorld *world = st_generate(defs, &options, NULL);
    g_assert_nonnull(world);
    return world;
}

static StWorld *hut_new(void)
{
    return st_test_world_new(".....\n"
                             ".###.\n"
                             ".#@+.\n"
                             ".###.\n");
}

static StWorld *world_with_rows(const char *rows)
{
    g_autoptr(StValue) own = st_test_json(rows);
    g_autoptr(GError) error = NULL;
    g_autoptr(StDefs) defs = st_packs_load(NULL, own, &error);
    g_assert_no_error(error);
    return st_world_new(defs, 4, 3, 1);
}

static void test_names_become_file_names(void)
{
    g_autoptr(StWorld) world = hut_new();
    g_autofree char *folder = scratch_path("game");
    const StGodotMap maps[] = {{"Zoë's \"x\" \\n\n%s 🌲", world},
                               {"../a:b", world},
                               {"Glen", world},
                               {"glen", world},
                               {"", world},
                               {"caf\xe9", world}};
    static const char *const scenes[] = {
        "res://steading/maps/Zoë's _x_ _n__s 🌲.tscn",
        "res://steading/maps/_._a_b.tscn",
        "res://steading/maps/Glen.tscn",
        "res://steading/maps/glen 2.tscn",
        "res://steading/maps/map.tscn",
        "res://steading/maps/caf\uFFFD.tscn",
    };
    g_autoptr(StGodotReport) report = export_maps(folder, maps, G_N_ELEMENTS(maps));
    for (size_t i = 0; i < G_N_ELEMENTS(scenes); i++)
        g_assert_cmpstr(g_ptr_array_index(report->scenes, i), ==, scenes[i]);
    g_assert_false(exists(folder, "steading/data_2"));

    const StGodotMap reordered[] = {maps[0], maps[3], maps[2]};
    g_autoptr(StGodotReport) again = export_maps(folder, reordered, G_N_ELEMENTS(reordered));
    g_assert_cmpstr(g_ptr_array_index(again->scenes, 1), ==, scenes[3]);
}

static void test_template_has_each_text_once(void)
{
    g_autoptr(StWorld) world = world_with_rows(
        "{'floors':[{'id':'a','label':'Say \\'\\\\\\n'},{'id':'b\\\\','label':'Say \\'\\\\\\n'}],"
        "'events':[{'id':'e','category':'threat','when':'day > 9','text':'Волк, %pawn%!',"
        "'choices':[{'id':'run','label':'Run off'}]}]}");
    g_autoptr(GBytes) bytes = st_godot_text_template(world->defs);
    g_autofree char *text = g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
    g_assert_nonnull(strstr(text, "\n\n#. floors.a.label\n#. floors.b\\\\.label\n"
                                  "msgid \"Say \\\"\\\\\\n\"\nmsgstr \"\"\n"));
    g_assert_nonnull(strstr(text, "#. events.e.text\nmsgid \"Волк, %pawn%!\"\n"));
    g_assert_nonnull(strstr(text, "#. events.e.choices.label\nmsgid \"Run off\"\n"));
    g_assert_null(strstr(text, "day > 9"));
}

static void test_errors_stop_an_export(void)
{
    g_autoptr(StWorld) fine = hut_new();
    g_autoptr(StWorld) walled = hut_new();
    st_test_do(walled, "{'do':'paint','layer':'wall','with':'rock','at':[2,2]}");
    const StGodotMap maps[] = {{"fine", fine}, {"walled", walled}};
    g_autofree char *path = scratch_path("out");
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GError) error = NULL;
    g_assert_null(st_godot_export(maps, G_N_ELEMENTS(maps), file, &error));
    g_assert_error(error, ST_GODOT_ERROR, ST_GODOT_ERROR_PROBLEMS);
    st_assert_says(error, "“walled” has 1 error");
    st_assert_says(error, "2,2: ");
    g_assert_null(st_godot_export_save(&maps[1], file, NULL));
    g_assert_false(g_file_query_exists(file, NULL));
}

static void test_inside_another_project(void)
{
    g_autoptr(StWorld) world = hut_new();
    g_autofree char *project = scratch_path("theirs");
    g_autofree char *folder = scratch_path("theirs/levels/act one");
    write_text(project, "project.godot", "config_version=5\n");
    const char *const places[][2] = {
        {project, "res://steading/maps/glen.tscn"},
        {folder, "res://levels/act one/steading/maps/glen.tscn"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(places); i++) {
        g_autoptr(StGodotReport) report =
            export_maps(places[i][0], &(StGodotMap){"glen", world}, 1);
        g_assert_false(report->own_project);
        g_assert_cmpstr(g_ptr_array_index(report->scenes, 0), ==, places[i][1]);
        g_assert_false(exists(places[i][0], "viewer"));
    }
    g_assert_false(exists(folder, "project.godot"));
    expect_text(project, "project.godot", "config_version=5\n");
    g_assert_false(exists(project, "export_presets.cfg"));
}

static void test_earlier_maps_keep_their_data(void)
{
    g_autoptr(StWorld) hut = hut_new();
    g_autoptr(StWorld) other = world_with_rows("{'skills':[{'id':'tiles'}]}");
    g_autofree char *folder = scratch_path("game");
    export_quietly(folder, "hut", hut);
    export_quietly(folder, "hut again", hut);
    g_assert_false(exists(folder, "steading/data_2"));
    export_quietly(folder, "other", other);
    export_quietly(folder, "hut again", other);
    g_assert_false(exists(folder, "steading/data_3"));
    g_autofree char *first = read_text(folder, "steading/data/data.json");
    g_autofree char *second = read_text(folder, "steading/data_2/data.json");
    g_autofree char *save = read_text(folder, "steading/maps/hut again.json");
    g_assert_null(strstr(first, "{\"id\":\"tiles\"}"));
    g_assert_nonnull(strstr(second, "{\"id\":\"tiles\"}"));
    g_assert_nonnull(strstr(save, "\"../data_2/data.json\""));
}

static guint64 inode_of(const char *folder, const char *name)
{
    g_autofree char *path = g_build_filename(folder, name, NULL);
    GStatBuf status;
    g_assert_cmpint(g_stat(path, &status), ==, 0);
    return status.st_ino;
}

static void test_same_input_same_bytes(void)
{
    g_autoptr(StWorld) world = generate(3, 32, 32);
    st_test_run(world, 2000);
    g_autoptr(StValue) state = st_state_write(world);
    g_autoptr(StWorld) reloaded = st_state_read(world->defs, state, NULL);
    g_autofree char *first = scratch_path("first");
    g_autofree char *second = scratch_path("second");
    export_quietly(first, "glen", world);
    export_quietly(second, "glen", reloaded);

    /* It holds every other file's checksum. */
    g_autofree char *manifest = read_text(first, "steading/manifest.json");
    g_assert_nonnull(strstr(manifest, "steading/data/atlas.png"));
    expect_text(second, "steading/manifest.json", manifest);

    guint64 atlas = inode_of(first, "steading/data/atlas.png");
    guint64 save = inode_of(first, "steading/maps/glen.json");
    st_test_run(world, 100);
    export_quietly(first, "glen", world);
    g_assert_cmpuint(inode_of(first, "steading/data/atlas.png"), ==, atlas);
    g_assert_cmpuint(inode_of(first, "steading/maps/glen.json"), !=, save);

    g_autoptr(StWorld) tuned =
        world_with_rows("{'recipes':[{'id':'cook_meal','duration_ticks':7}]}");
    export_quietly(first, "glen", tuned);
    g_assert_cmpuint(inode_of(first, "steading/data/atlas.png"), ==, atlas);
    g_autoptr(StWorld) dyed =
        world_with_rows("{'floors':[{'id':'carpet','cue':{'color':'#010203'}}]}");
    export_quietly(first, "glen", dyed);
    g_assert_cmpuint(inode_of(first, "steading/data/atlas.png"), !=, atlas);
}

static void test_others_files_are_never_overwritten(void)
{
    g_autoptr(StWorld) world = hut_new();
    static const char *const obstacles[][2] = {
        {"steading/maps/glen.tscn", "mine"},
        {"viewer/viewer.tscn", "mine"},
        {"steading/manifest.json", "{\"mine\": true}"},
        {"steading/manifest.json", "{\"format\": \"steading-godot-export\", \"version\": 2}"},
        {"steading/manifest.json", "{\"format\": \"steading-godot-export\", \"vers"},
        {"steading/maps", "mine"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(obstacles); i++) {
        g_autofree char *name = g_strdup_printf("game%zu", i);
        g_autofree char *folder = scratch_path(name);
        write_text(folder, obstacles[i][0], obstacles[i][1]);
        expect_refused(folder, world, obstacles[i][0]);
        expect_text(folder, obstacles[i][0], obstacles[i][1]);
    }
}

static void test_edits_to_our_files_are_kept(void)
{
    g_autoptr(StWorld) world = hut_new();
    g_autofree char *folder = scratch_path("game");
    export_quietly(folder, "glen", world);
    g_autofree char *scene = read_text(folder, "steading/maps/glen.tscn");
    write_text(folder, "project.godot", "my settings");
    write_text(folder, "export_presets.cfg", "my presets");

    static const char *const edits[] = {"first", "second"};
    for (size_t i = 0; i < G_N_ELEMENTS(edits); i++) {
        write_text(folder, "steading/maps/glen.tscn", edits[i]);
        g_autoptr(StGodotReport) report = export_maps(folder, &(StGodotMap){"glen", world}, 1);
        g_assert_true(report->own_project);
        g_assert_cmpuint(report->warnings->len, ==, 1);
    }
    expect_text(folder, "steading/maps/glen.tscn", scene);
    expect_text(folder, "steading/maps/glen.tscn.1.bak", "first");
    expect_text(folder, "steading/maps/glen.tscn.2.bak", "second");
    expect_text(folder, "project.godot", "my settings");
    expect_text(folder, "export_presets.cfg", "my presets");
}

static void test_phone_budget_warns(void)
{
    g_autoptr(StDefs) defs = st_test_defs();
    g_autoptr(StWorld) fits = st_world_new(defs, 120, 120, 1);
    g_autoptr(StWorld) tall = st_world_new(defs, 4, 121, 1);
    g_autoptr(StWorld) full = st_world_new(defs, 30, 30, 1);
    st_test_do(fits, "{'do':'place','what':'tree','rect':[0,0,25,20]}");
    st_test_do(full, "{'do':'place','what':'tree','rect':[0,0,25,20]}");
    st_test_do(full, "{'do':'place','what':'wood','at':[29,29]}");
    g_autofree char *folder = scratch_path("game");
    const StGodotMap maps[] = {{"fits", fits}, {"tall", tall}, {"full", full}};
    g_autoptr(StGodotReport) report = export_maps(folder, maps, G_N_ELEMENTS(maps));
    g_assert_cmpuint(report->warnings->len, ==, 2);
    g_assert_nonnull(strstr(g_ptr_array_index(report->warnings, 1), "“full” has 501 entities"));
    g_assert_nonnull(strstr(g_ptr_array_index(report->warnings, 0), "“tall” is 4×121"));
    g_assert_true(exists(folder, "steading/maps/tall.tscn"));
}

static void test_save_is_a_colony_file(void)
{
    g_autoptr(StScenario) scenario = st_scenario_new(hut_new());
    st_test_run(scenario->start, 150);
    st_value_add(scenario->foreign, "chapter", st_value_int(3));
    g_autoptr(GFile) file = g_file_new_build_filename(st_test_scratch_folder(), "glen.json", NULL);
    g_autoptr(GError) error = NULL;
    g_autoptr(StGodotReport) report =
        st_godot_export_save(&(StGodotMap){"glen", scenario->start, scenario}, file, &error);
    g_assert_no_error(error);
    g_assert_cmpuint(report->warnings->len, ==, 0);

    g_autoptr(StScenario) loaded = st_colony_load(file, &error);
    g_assert_no_error(error);
    g_assert_cmpuint(st_world_hash(loaded->start), ==, st_world_hash(scenario->start));
    g_assert_true(st_value_equal(loaded->foreign, scenario->foreign));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/godot/names-become-file-names", test_names_become_file_names);
    g_test_add_func("/godot/template-has-each-text-once", test_template_has_each_text_once);
    g_test_add_func("/godot/errors-stop-an-export", test_errors_stop_an_export);
    g_test_add_func("/godot/inside-another-project", test_inside_another_project);
    g_test_add_func("/godot/earlier-maps-keep-their-data", test_earlier_maps_keep_their_data);
    g_test_add_func("/godot/same-input-same-bytes", test_same_input_same_bytes);
    g_test_add_func("/godot/others-files-are-never-overwritten",
                    test_others_files_are_never_overwritten);
    g_test_add_func("/godot/edits-to-our-files-are-kept", test_edits_to_our_files_are_kept);
    g_test_add_func("/godot/phone-budget-warns", test_phone_budget_warns);
    g_test_add_func("/godot/save-is-a-colony-file", test_save_is_a_colony_file);
    return g_test_run();
}
