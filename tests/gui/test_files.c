/* The ways in which a window could lose somebody's work. */
#include "base/bounds.h"
#include "gui/driver.h"
#include "io/colony_file.h"
#include "io/files.h"
#include "support/scratch.h"
#include "world/lookup.h"

#include <glib/gstdio.h>

static void make_an_edit(StWindow *window)
{
    gui_pick(window, "walls", "Stone wall");
    gui_click_cell(window, (StCell){3, 3});
    GUI_WAIT_FOR(st_document_is_modified(gui_document(window)));
}

static StWindow *open_edited_window(void)
{
    StWindow *window = gui_open_window();
    gui_new_blank_map(window);
    make_an_edit(window);
    return window;
}

static char *write_file(const char *name, const char *contents, size_t length)
{
    char *path = gui_path(name);
    g_assert_true(g_file_set_contents(path, contents, (gssize)length, NULL));
    return path;
}

static void assert_holds(const char *path, const char *expected)
{
    g_autofree char *contents = st_read_text(path);
    g_assert_cmpstr(contents, ==, expected);
}

static void assert_refused(StWindow *window, const char *name, const char *contents, size_t length,
                           const char *cause)
{
    StDocument *document = gui_document(window);
    g_autofree char *before = gui_document_text(window);
    g_autofree char *path = write_file(name, contents, length);
    gui_key("ctrl+o");
    gui_choose(window, path);

    GtkWindow *dialog = gui_dialog(ADW_TYPE_MESSAGE_DIALOG);
    const char *message = adw_message_dialog_get_body(ADW_MESSAGE_DIALOG(dialog));
    g_test_message("%s", message);
    g_assert_nonnull(strstr(message, name));
    g_assert_nonnull(strstr(message, cause));
    gui_answer(window, "Close");

    g_autofree char *after = gui_document_text(window);
    g_assert_true(gui_document(window) == document);
    g_assert_cmpstr(after, ==, before);
    g_assert_true(st_document_is_modified(document));
}

static void assert_refused_with(StWindow *window, const char *name, const char *good,
                                const char *bad, const char *cause)
{
    g_autofree char *whole = gui_document_text(window);
    g_autoptr(GString) text = g_string_new(whole);
    g_assert_cmpuint(g_string_replace(text, good, bad, 1), ==, 1);
    assert_refused(window, name, text->str, text->len, cause);
}

static void test_bad_files_leave_the_document_alone(void)
{
    StWindow *window = open_edited_window();
    g_autofree char *whole = gui_document_text(window);
    assert_refused(window, "truncated.colony", whole, strlen(whole) / 2, "line");
    assert_refused(window, "void.colony", "", 0, "empty");
    assert_refused_with(window, "typed.colony", "\"width\": 30", "\"width\": [30]", "width");
    assert_refused_with(window, "future.colony", "\"version\": 1", "\"version\": 2", "newer");
    g_autofree char *deep = g_strnfill(100000, '[');
    assert_refused(window, "deep.colony", deep, strlen(deep), "64");
    g_autofree char *large = g_strnfill(ST_MAX_FILE_BYTES + 1, ' ');
    assert_refused(window, "large.colony", large, strlen(large), "64");
    gui_close_window(window);
}

static void test_asks_before_discarding(void)
{
    StWindow *window = open_edited_window();
    g_autofree char *edited = gui_document_text(window);
    gui_key("ctrl+w");
    gui_answer(window, "Cancel");
    g_assert_true(gtk_widget_get_mapped(GTK_WIDGET(window)));

    gui_key("ctrl+n");
    gui_answer(window, "Create");
    gui_answer(window, "Cancel");
    g_autofree char *kept = gui_document_text(window);
    g_assert_cmpstr(kept, ==, edited);

    gui_key("ctrl+n");
    gui_answer(window, "Create");
    gui_answer(window, "Discard");
    GUI_WAIT_FOR(gui_world(window)->globals.width == 80);
    g_assert_cmpint(st_world_colonist_count(gui_world(window)), ==, 3);
    gui_close_window(window);
}

static void test_saves_on_the_way_out(void)
{
    g_autoptr(StWindow) window = g_object_ref(open_edited_window());
    g_autofree char *edited = gui_document_text(window);
    g_autofree char *path = gui_path("last.colony");
    gui_key("ctrl+q");
    gui_answer(window, "Save");
    gui_choose(window, path);
    GUI_WAIT_FOR(!gtk_widget_get_mapped(GTK_WIDGET(window)));
    assert_holds(path, edited);
}

static void save_as(StWindow *window, const char *path)
{
    gui_key("ctrl+shift+s");
    gui_choose(window, path);
    GUI_WAIT_FOR(!st_document_is_modified(gui_document(window)));
}

static void test_failed_save_is_not_shown_as_saved(void)
{
    StWindow *window = open_edited_window();
    g_autofree char *folder = gui_path("stick");
    g_autofree char *path = g_build_filename(folder, "glen.colony", NULL);
    g_assert_no_errno(g_mkdir(folder, 0700));
    save_as(window, path);
    g_assert_no_errno(g_remove(path));
    g_assert_no_errno(g_rmdir(folder));

    gui_click_cell(window, (StCell){4, 4});
    gui_key("ctrl+w");
    gui_answer(window, "Save");
    gui_find_label(gui_dialog(ADW_TYPE_MESSAGE_DIALOG), "Couldn’t Save");
    gui_answer(window, "Close");
    g_assert_cmpstr(gtk_window_get_title(GTK_WINDOW(window)), ==, "• glen");
    gui_close_window(window);
}

static void test_reopening_keeps_what_it_has_just_saved(void)
{
    StWindow *window = open_edited_window();
    g_autofree char *path = gui_path("glen.colony");
    save_as(window, path);
    gui_click_cell(window, (StCell){4, 4});
    g_autofree char *edited = gui_document_text(window);

    gui_key("ctrl+o");
    gui_choose(window, path);
    gui_answer(window, "Save");
    GUI_WAIT_FOR(!st_document_is_modified(gui_document(window)));
    g_autofree char *shown = gui_document_text(window);
    g_assert_cmpstr(shown, ==, edited);
    assert_holds(path, edited);
    gui_close_window(window);
}

static void test_typed_values_reach_their_own_pawn_and_the_file(void)
{
    StWindow *window = open_edited_window();
    g_autofree char *path = gui_path("glen.colony");
    save_as(window, path);
    gui_pick(window, "creatures", "Colonist");
    gui_drag_cells(window, (StCell){8, 8}, (StCell){9, 8});

    gui_key("s");
    gui_click_cell(window, (StCell){8, 8});
    gui_click(gui_find_named(window, "name"));
    gui_key("ctrl+a");
    gui_type("Fresa [1]");
    gui_click_cell(window, (StCell){9, 8});
    gui_click(gui_find_named(window, "name"));
    gui_key("ctrl+a");
    gui_type("Bert, 2.");
    gui_key("ctrl+s");
    GUI_WAIT_FOR(!st_document_is_modified(gui_document(window)));

    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(StScenario) saved = st_colony_load(file, NULL);
    const StWorld *world = saved->start;
    g_assert_cmpstr(st_world_text(world, st_world_pawn_at(world, (StCell){8, 8})->name), ==,
                    "Fresa [1]");
    g_assert_cmpstr(st_world_text(world, st_world_pawn_at(world, (StCell){9, 8})->name), ==,
                    "Bert, 2.");

    /* Most of those keys are shortcuts anywhere else. */
    const StToolSettings *settings =
        st_toolbox_get_settings(st_editor_get_toolbox(st_window_get_editor(window)));
    g_assert_cmpint(settings->tool, ==, ST_TOOL_SELECT);
    g_assert_cmpint(settings->brush_size, ==, 1);
    g_assert_cmpint(st_document_get_mode(gui_document(window)), ==, ST_MODE_DESIGN);
    gui_close_window(window);
}

static char *export_by_menu(StWindow *window, const char *entry, const char *name)
{
    char *path = gui_path(name);
    gui_click(gui_find_type(gui_find_type(window, ADW_TYPE_SPLIT_BUTTON), GTK_TYPE_MENU_BUTTON));
    gui_click(gui_find_label(window, entry));
    gui_choose(window, path);
    GUI_WAIT_FOR(gui_shows(window, name));
    return path;
}

static void test_exports_a_picture_and_a_save(void)
{
    StWindow *window = open_edited_window();
    g_autofree char *png = export_by_menu(window, "Picture…", "a & <b>.png");
    g_autoptr(GdkTexture) picture = gdk_texture_new_from_filename(png, NULL);
    g_assert_cmpint(gdk_texture_get_width(picture), ==, 30 * 32);
    g_assert_cmpint(gdk_texture_get_height(picture), ==, 20 * 32);

    g_autofree char *json = export_by_menu(window, "Save for the Game…", "glen.json");
    g_autoptr(GFile) file = g_file_new_for_path(json);
    g_autoptr(StValue) save = st_file_read_json(file, NULL);
    g_assert_nonnull(st_value_get(save, "state"));
    g_assert_true(st_document_is_modified(gui_document(window)));
    gui_close_window(window);
}

static bool has_x_window(const char *title)
{
    g_autoptr(GSubprocess) search = g_subprocess_new(G_SUBPROCESS_FLAGS_STDOUT_SILENCE, NULL,
                                                     "xdotool", "search", "--name", title, NULL);
    return g_subprocess_wait_check(search, NULL, NULL);
}

static void test_program_opens_its_argument(void)
{
    StWindow *window = gui_open_window();
    g_autofree char *text = gui_document_text(window);
    g_autofree char *path = write_file("argument.colony", text, strlen(text));
    gui_close_window(window);

    /* With no bus, it can't hand the file to the test's own application. */
    g_autoptr(GSubprocessLauncher) launcher = g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_NONE);
    g_subprocess_launcher_setenv(launcher, "DBUS_SESSION_BUS_ADDRESS", "disabled:", TRUE);
    const char *program = g_test_get_filename(G_TEST_BUILT, "..", "steading", NULL);
    g_autoptr(GSubprocess) process =
        g_subprocess_launcher_spawn(launcher, NULL, program, path, NULL);
    GUI_WAIT_FOR(has_x_window("^argument$"));
    g_subprocess_force_exit(process);
}

int main(int argc, char **argv)
{
    gui_init(&argc, &argv);
    g_test_add_func("/files/bad-files-leave-the-document-alone",
                    test_bad_files_leave_the_document_alone);
    g_test_add_func("/files/asks-before-discarding", test_asks_before_discarding);
    g_test_add_func("/files/saves-on-the-way-out", test_saves_on_the_way_out);
    g_test_add_func("/files/failed-save-is-not-shown-as-saved",
                    test_failed_save_is_not_shown_as_saved);
    g_test_add_func("/files/reopening-keeps-what-it-has-just-saved",
                    test_reopening_keeps_what_it_has_just_saved);
    g_test_add_func("/files/typed-values-reach-their-own-pawn-and-the-file",
                    test_typed_values_reach_their_own_pawn_and_the_file);
    g_test_add_func("/files/exports-a-picture-and-a-save", test_exports_a_picture_and_a_save);
    g_test_add_func("/files/program-opens-its-argument", test_program_opens_its_argument);
    return g_test_run();
}
