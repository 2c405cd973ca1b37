/* Times exports to Godot, in CPU time.
 *
 *     bench_godot SAMPLE.colony FOLDER */
#include "bench/timing.h"
#include "io/godot/export.h"

static void time_export(const char *title, const StWorld *world, GFile *folder)
{
    double began = milliseconds();
    g_autoptr(GError) error = NULL;
    st_godot_report_free(st_godot_export(&(StGodotMap){"map", world}, 1, folder, &error));
    g_assert_no_error(error);
    g_print("%-32s %8.0f ms\n", title, milliseconds() - began);
}

int main(int argc, char **argv)
{
    g_autoptr(StScenario) sample = load_sample(argc, argv);
    g_assert_cmpint(argc, ==, 3);
    g_autoptr(GFile) folder = g_file_new_for_commandline_arg(argv[2]);
    time_export("The village, first", sample->start, folder);
    st_test_run(sample->start, ST_TICKS_PER_DAY);
    time_export("The same again, a day later", sample->start, folder);
    g_autoptr(StWorld) large = busy_world(512, 6);
    time_export("512×512, generated, again", large, folder);
    return 0;
}
