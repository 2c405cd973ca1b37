/* What is written depends on neither the user's locale nor the folder's name. */
#include "io/colony_file.h"
#include "io/files.h"
#include "io/godot/export.h"
#include "io/png_export.h"
#include "io/samples.h"
#include "io/tiled/export.h"
#include "support/scratch.h"
#include "support/support.h"

#include <locale.h>

static bool use_decimal_comma(void)
{
    g_autofree char *path = g_build_filename(st_test_scratch_folder(), "de_DE.UTF-8", NULL);
    g_autoptr(GSubprocess) process = g_subprocess_new(G_SUBPROCESS_FLAGS_NONE, NULL, "localedef",
                                                      "-i", "de_DE", "-f", "UTF-8", path, NULL);
    if (process == NULL || !g_subprocess_wait_check(process, NULL, NULL))
        return false;
    g_setenv("LOCPATH", st_test_scratch_folder(), TRUE);
    g_assert_nonnull(setlocale(LC_ALL, "de_DE.UTF-8"));
    g_autofree char *number = g_strdup_printf("%.1f", 0.5);
    g_assert_cmpstr(number, ==, "0,5");
    return true;
}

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
    g_assert_true(st_tiled_export(world, tmx, ST_TILED_XML, NULL));
    g_assert_true(st_tiled_export(world, tmj, ST_TILED_JSON, NULL));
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
    if (!use_decimal_comma()) {
        g_test_skip("localedef can't make a German locale");
        return;
    }
    g_autoptr(GFile) odd = write_everything("Übung für André, 100%");
    g_assert_nonnull(setlocale(LC_ALL, "C"));
    assert_same(plain, odd);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/locale/a-decimal-comma-and-accents-change-nothing",
                    test_a_decimal_comma_and_accents_change_nothing);
    return g_test_run();
}
