/* What is written depends on neither the user's locale nor the folder's name. */
#include "io/colony_file.h"
#include "io/files.h"
#include "io/godot/export.h"
#include "io/png_export.h"
#include "io/samples.h"
#include "io/tiled/export.h"
#include "sim/ai/describe.h"
#include "support/language.h"
#include "support/scratch.h"
#include "support/support.h"
#include "world/entities.h"

static GFile *write_everything(const char *folder_name)
{
    GFile *folder = g_file_new_build_filename(st_test_scratch_folder(), folder_name, NULL);
    g_assert_true(g_file_make_directory(folder, NULL, NULL));
    g_autoptr(StScenario) made = st_samples_load(ST_DEFAULT_SAMPLE, NULL);
    st_test_do(
        made->start,
        "{'do':'define','registry':'terrain','row':{'id':'sand','speed':0.75,'ours':1234.5}}");
    st_test_run(made->start, 300);
    g_autoptr(GFile) colony = g_file_get_child(folder, "glen.colony");
    g_assert_true(st_colony_save(made, colony, NULL));
    g_autoptr(StScenario) scenario = st_colony_load(colony, NULL);
    g_assert_true(st_colony_save(scenario, colony, NULL));

    const StWorld *world = scenario->start;
    g_autoptr(GFile) godot = g_file_get_child(folder, "godot");
    g_autoptr(GFile) save = g_file_get_child(folder, "save.json");
    g_autoptr(GFile) tmx = g_file_get_child(folder, "glen.tmx");
    g_autoptr(GFile) tmj = g_file_get_child(folder, "glen.tmj");
    g_autoptr(GFile) png = g_file_get_child(folder, "glen.png");
    g_autoptr(StGodotReport) report = st_godot_export(&(StGodotMap){"glen", world}, 1, godot, NULL);
    g_assert_nonnull(report);
    g_autoptr(StGodotReport) saved = st_godot_export_save(&(StGodotMap){"glen", world}, save, NULL);
    g_assert_nonnull(saved);
    g_assert_true(st_tiled_export(world, NULL, tmx, ST_TILED_XML, NULL));
    g_assert_true(st_tiled_export(world, NULL, tmj, ST_TILED_JSON, NULL));
    g_assert_true(st_png_export(world, png, 4, NULL));
    return folder;
}

static void assert_same(GFile *expected, GFile *actual)
{
    g_autoptr(GDir) dir = g_dir_open(g_file_peek_path(expected), 0, NULL);
    if (dir == NULL) {
        g_autoptr(GBytes) wanted = st_file_read(expected, NULL);
        g_autoptr(GBytes) found = st_file_read(actual, NULL);
        if (found == NULL || !g_bytes_equal(wanted, found))
            g_test_fail_printf("%s differs", g_file_peek_path(expected));
    }
    for (const char *name; dir != NULL && (name = g_dir_read_name(dir)) != NULL;) {
        g_autoptr(GFile) wanted = g_file_get_child(expected, name);
        g_autoptr(GFile) found = g_file_get_child(actual, name);
        assert_same(wanted, found);
    }
}

static void test_a_decimal_comma_and_accents_change_nothing(void)
{
    g_autoptr(GFile) plain = write_everything("plain");
    if (!st_test_speak("de"))
        return;
    g_autoptr(GFile) odd = write_everything("Übung für André, 100%");
    st_test_speak_plainly();
    assert_same(plain, odd);
}

static const char *item_label(const StDefs *defs, const char *id)
{
    return st_defs_label(defs, ST_REGISTRY_ITEMS, st_defs_find(defs, ST_REGISTRY_ITEMS, id));
}

static void test_only_the_packs_own_wording_is_translated(void)
{
    if (!st_test_speak("de"))
        return;
    g_autoptr(StScenario) made = st_samples_load(ST_DEFAULT_SAMPLE, NULL);
    st_test_do(made->start, "{'do':'define','registry':'items','row':{'id':'wood','stack':99}}");
    st_test_do(made->start,
               "{'do':'define','registry':'items','row':{'id':'meat','label':'Wood'}}");
    const StDefs *defs = made->start->defs;
    g_assert_cmpstr(item_label(defs, "wood"), ==, "Holz");
    g_assert_cmpstr(item_label(defs, "meat"), ==, "Wood");

    StRow wolf = st_defs_find(defs, ST_REGISTRY_CREATURES, "wolf");
    StRowRef wood = {ST_REGISTRY_ITEMS, st_defs_find(defs, ST_REGISTRY_ITEMS, "wood")};
    g_autofree char *german = st_label_in_sentence(defs, wood);
    g_assert_cmpstr(german, ==, "Holz");
    g_assert_true(st_test_speak("es"));
    g_autofree char *spanish = st_label_in_sentence(defs, wood);
    g_assert_cmpstr(spanish, ==, "madera");
    g_assert_cmpstr(st_defs_label(defs, ST_REGISTRY_CREATURES, wolf), ==, "Lobo");
    g_autofree char *name = st_world_pick_name(made->start, wolf);
    g_assert_cmpstr(name, ==, "Wolf");
    st_test_speak_plainly();
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/locale/a-decimal-comma-and-accents-change-nothing",
                    test_a_decimal_comma_and_accents_change_nothing);
    g_test_add_func("/locale/only-the-packs-own-wording-is-translated",
                    test_only_the_packs_own_wording_is_translated);
    return g_test_run();
}
