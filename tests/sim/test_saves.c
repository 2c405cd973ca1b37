/* Saving and loading never changes what happens next. The scenarios serve as the situations, since
 * between them they hold every kind of job. */
#include "io/colony_file.h"
#include "support/support.h"
#include "timeline/replay.h"
#include "world/state.h"

enum {
    SAVES = 14,
};

static StScenario *saved_and_loaded(const StScenario *scenario, const StWorld *world)
{
    g_autoptr(StScenario) save = st_scenario_from(scenario, world);
    g_autoptr(StValue) written = st_colony_write(save);
    g_autoptr(GError) error = NULL;
    StScenario *loaded = st_colony_read(written, &error);
    g_assert_no_error(error);
    return loaded;
}

/* Saves come thick at first, where most happens, and thin out over about seven hours. */
static void check_scenario(gconstpointer path)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(GError) error = NULL;
    g_autoptr(StScenario) scenario = st_colony_load(file, &error);
    g_assert_no_error(error);
    g_autoptr(StReplay) straight = st_replay_new(scenario, NULL);
    for (int save = 1; save <= SAVES; save++) {
        g_autoptr(StScenario) loaded = saved_and_loaded(scenario, st_replay_world(straight));
        g_autoptr(StReplay) resumed = st_replay_new(loaded, NULL);
        StTick tick = scenario->start->globals.tick + 3 * save * save * save;
        st_replay_seek(straight, tick);
        st_replay_seek(resumed, tick);
        if (st_world_hash(st_replay_world(resumed)) != st_world_hash(st_replay_world(straight)))
            g_error("a save at tick %d differs by tick %d", loaded->start->globals.tick, tick);
    }
}

static void add_folder(const char *folder, const char *test_path)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GDir) dir = g_dir_open(folder, 0, &error);
    g_assert_no_error(error);
    for (const char *name; (name = g_dir_read_name(dir)) != NULL;) {
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_autofree char *inner = g_strconcat(test_path, "/", name, NULL);
        if (g_str_has_suffix(name, ".colony"))
            g_test_add_data_func_full(inner, g_steal_pointer(&path), check_scenario, g_free);
        else if (g_file_test(path, G_FILE_TEST_IS_DIR))
            add_folder(path, inner);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_autofree char *folder = g_test_build_filename(G_TEST_DIST, "scenarios", NULL);
    add_folder(folder, "/saves");
    return g_test_run();
}
