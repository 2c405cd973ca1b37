/* The real program, killed while it is being used. */
#include "app/files/recovery.h"
#include "app/files/vault.h"
#include "gui/driver.h"
#include "io/colony_file.h"
#include "support/support.h"

#include <glib/gstdio.h>

enum {
    SIDE = 200,
    ROUNDS = 4,
    STROKES = 25, /* A click takes xdotool 100 ms. */
    WRITER_ROUNDS = 25,
};

static StScenario *desert_new(void)
{
    g_autoptr(StDefs) defs = st_test_defs();
    StWorld *world = st_world_new(defs, SIDE, SIDE, 1);
    st_test_do(world, "{'do':'paint','layer':'terrain','with':'sand','rect':[0,0,200,200]}");
    return st_scenario_new(world);
}

static GFile *write_desert(void)
{
    g_autofree char *path = gui_path("crashing.colony");
    GFile *file = g_file_new_for_path(path);
    g_autoptr(StScenario) scenario = desert_new();
    g_assert_true(st_colony_save(scenario, file, NULL));
    return file;
}

/* The file must be whole. */
static int64_t grass_in(GFile *file)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(StScenario) scenario = st_colony_load(file, &error);
    g_assert_no_error(error);
    return st_test_ask(scenario->start, "count('grass')");
}

static guint count_drafts(void)
{
    g_autoptr(GPtrArray) drafts = gui_list_drafts();
    return drafts->len;
}

static GSubprocess *start_xdotool(const char *words)
{
    g_autofree char *line = g_strconcat("xdotool ", words, NULL);
    g_auto(GStrv) arguments = g_strsplit(line, " ", -1);
    return g_subprocess_newv((const char *const *)arguments, G_SUBPROCESS_FLAGS_STDOUT_SILENCE,
                             NULL);
}

static bool run_xdotool(const char *words)
{
    g_autoptr(GSubprocess) process = start_xdotool(words);
    return g_subprocess_wait_check(process, NULL, NULL);
}

/* It has the file open, with a stroke of the brush that isn't saved. */
static GSubprocess *start_editing(GFile *file, int draft_seconds)
{
    g_autofree char *folder = g_build_filename(g_get_user_config_dir(), "glib-2.0/settings", NULL);
    g_autofree char *keyfile = g_build_filename(folder, "keyfile", NULL);
    g_autofree char *settings =
        g_strdup_printf("[io/github/steading/Steading]\ndraft-seconds=%d\n", draft_seconds);
    g_assert_no_errno(g_mkdir_with_parents(folder, 0700));
    g_assert_true(g_file_set_contents(keyfile, settings, -1, NULL));

    g_autoptr(GSubprocessLauncher) launcher = g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_NONE);
    g_subprocess_launcher_setenv(launcher, "DBUS_SESSION_BUS_ADDRESS", "disabled:", TRUE);
    g_subprocess_launcher_setenv(launcher, "GSETTINGS_BACKEND", "keyfile", TRUE);
    const char *program = g_test_get_filename(G_TEST_BUILT, "..", "steading", NULL);
    GSubprocess *process =
        g_subprocess_launcher_spawn(launcher, NULL, program, g_file_peek_path(file), NULL);
    GUI_WAIT_FOR(run_xdotool("search --onlyvisible --name ^crashing$ windowfocus"));
    GUI_WAIT_FOR(run_xdotool("key b mousemove 600 300 click 1 search --name .crashing$"));
    return process;
}

static void kill_and_wait(GSubprocess *process, int signal)
{
    g_subprocess_send_signal(process, signal);
    g_assert_true(g_subprocess_wait(process, NULL, NULL));
}

/* Gives the grass in what was recovered, and leaves no draft. */
static int64_t recover(GFile *file)
{
    StWindow *window = gui_open_start_page();
    /* Only the first window of a process asks by itself. */
    static bool has_asked;
    if (has_asked)
        st_recovery_offer(window);
    has_asked = true;
    g_assert_true(gui_shows(gui_dialog(ADW_TYPE_MESSAGE_DIALOG), "“crashing”"));
    gui_answer(window, "Recover");
    GUI_WAIT_FOR(st_window_has_document(window));
    g_assert_true(g_file_equal(st_editor_get_file(st_window_get_editor(window)), file));
    g_assert_true(st_document_is_modified(gui_document(window)));
    int64_t grass = st_test_ask(gui_world(window), "count('grass')");
    gui_close_window(window);
    GUI_WAIT_FOR(count_drafts() == 0);
    return grass;
}

static void test_a_killed_window_loses_no_drafted_work(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(9);
    for (int round = 0; round < ROUNDS; round++) {
        g_autoptr(GFile) file = write_desert();
        g_autoptr(GSubprocess) program = start_editing(file, 1);
        GUI_WAIT_FOR(count_drafts() == 1);

        bool saves = round > 0;
        g_autoptr(GString) burst = g_string_new("mousemove 600 300");
        for (int i = 0; i < STROKES; i++) {
            int x = g_rand_int_range(random, 400, 900);
            int y = g_rand_int_range(random, 150, 450);
            g_string_append_printf(burst, " mousemove %d %d click 1", x, y);
            if (saves && g_rand_int_range(random, 0, 8) == 0)
                g_string_append(burst, " key ctrl+s");
        }
        g_autoptr(GSubprocess) user = start_xdotool(burst->str);
        /* The moment of the crash, rather than a wait for anything. */
        g_usleep((gulong)g_rand_int_range(random, 0, 100 * STROKES) * 1000);
        kill_and_wait(program, SIGKILL);
        g_assert_true(g_subprocess_wait(user, NULL, NULL));

        int64_t saved = grass_in(file);
        int64_t recovered = count_drafts() > 0 ? recover(file) : 0;
        g_test_message("%d cells saved, %d recovered", (int)saved, (int)recovered);
        g_assert_cmpint(saves ? MAX(saved, recovered) : recovered, >, 0);
    }
}

static void test_being_told_to_end_writes_the_draft(void)
{
    g_autoptr(GFile) file = write_desert();
    g_autoptr(GSubprocess) program = start_editing(file, 300);
    kill_and_wait(program, SIGTERM);
    g_assert_cmpint(grass_in(file), ==, 0);
    g_assert_cmpint(recover(file), ==, 1);
}

/* Run as a child: does nothing but write, so that nearly every kill falls within a write. */
static G_NORETURN void keep_writing(const char *path)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(StScenario) scenario = desert_new();
    g_autoptr(StOrigin) origin = st_origin_new("crashing", file, NULL);
    g_autoptr(StAutosave) draft = st_autosave_new();
    for (int turn = 0;; turn++) {
        g_autofree char *edit = g_strdup_printf(
            "{'do':'paint','layer':'terrain','with':'grass','at':[%d,0]}", turn % SIDE);
        st_test_do(scenario->start, edit);
        g_assert_true(st_autosave_write(draft, origin, scenario, NULL, NULL));
        g_assert_true(st_colony_save(scenario, file, NULL));
        if (turn == 0)
            g_print("!");
    }
}

static void test_a_killed_writer_leaves_whole_files(void)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(9);
    g_autoptr(GFile) file = write_desert();
    for (int round = 0; round < WRITER_ROUNDS; round++) {
        g_autoptr(GSubprocess) writer =
            g_subprocess_new(G_SUBPROCESS_FLAGS_STDOUT_PIPE, NULL, "/proc/self/exe",
                             "--keep-writing", g_file_peek_path(file), NULL);
        char begun;
        g_assert_cmpint(
            g_input_stream_read(g_subprocess_get_stdout_pipe(writer), &begun, 1, NULL, NULL), ==,
            1);
        g_usleep((gulong)g_rand_int_range(random, 0, 20000));
        kill_and_wait(writer, SIGKILL);

        g_autoptr(GPtrArray) drafts = st_autosaves_claim();
        g_assert_cmpuint(drafts->len, ==, 1);
        int64_t ahead = grass_in(st_autosave_get_copy(drafts->pdata[0])->file) - grass_in(file);
        g_assert_true(ahead == 0 || ahead == 1);
        st_autosave_remove(drafts->pdata[0]);
    }
}

int main(int argc, char **argv)
{
    if (argc == 3 && g_str_equal(argv[1], "--keep-writing"))
        keep_writing(argv[2]);
    gui_init(&argc, &argv);
    g_test_add_func("/crash/a-killed-window-loses-no-drafted-work",
                    test_a_killed_window_loses_no_drafted_work);
    g_test_add_func("/crash/being-told-to-end-writes-the-draft",
                    test_being_told_to_end_writes_the_draft);
    g_test_add_func("/crash/a-killed-writer-leaves-whole-files",
                    test_a_killed_writer_leaves_whole_files);
    return g_test_run();
}
