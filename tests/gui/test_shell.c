/* What surrounds the map: the start page, windows, the command palette and their like. */
#include "app/files/opening.h"
#include "app/map/map_area.h"
#include "app/panels/history_panel.h"
#include "app/settings.h"
#include "app/shell/command_palette.h"
#include "app/shell/map_preview.h"
#include "app/shell/start_page.h"
#include "gui/driver.h"
#include "io/colony_file.h"
#include "io/png_export.h"
#include "io/samples.h"
#include "support/support.h"

#include <fcntl.h>
#include <glib/gstdio.h>

static GFile *file_named(const char *name)
{
    g_autofree char *path = gui_path(name);
    return g_file_new_for_path(path);
}

static GFile *write_colony(const char *name)
{
    GFile *file = file_named(name);
    g_autoptr(StScenario) scenario = st_scenario_new(st_test_world_new("R.@\n"));
    g_assert_true(st_colony_save(scenario, file, NULL));
    return file;
}

static bool is_titled(StWindow *window, const char *title)
{
    return g_str_equal(gtk_window_get_title(GTK_WINDOW(window)), title);
}

static void test_the_start_page_offers_samples_and_recent_files(void)
{
    StWindow *window = gui_open_start_page();
    /* There is nothing to save or play yet. */
    gui_key("ctrl+s period");
    g_assert_false(gui_has_dialog(GTK_TYPE_FILE_CHOOSER_DIALOG));
    gui_click(gui_find_action(window, "win.open-sample::" ST_DEFAULT_SAMPLE));
    GUI_WAIT_FOR(is_titled(window, ST_DEFAULT_SAMPLE));
    g_assert_cmpint(st_document_get_mode(gui_document(window)), ==, ST_MODE_DESIGN);
    g_autofree char *path = gui_path("a_b & <c>.colony");
    gui_key("ctrl+s");
    gui_choose(window, path);
    GUI_WAIT_FOR(is_titled(window, "a_b & <c>"));
    gui_close_window(window);

    window = gui_open_start_page();
    gui_click(gui_find_label(window, "a_b & <c>"));
    GUI_WAIT_FOR(is_titled(window, "a_b & <c>"));
    gui_close_window(window);
}

static void test_a_file_has_one_window(void)
{
    g_autoptr(GFile) file = write_colony("glen.colony");
    StWindow *first = gui_open_start_page();
    st_open_file(first, file);
    GUI_WAIT_FOR(is_titled(first, "glen"));
    gui_key("ctrl+shift+n");
    GUI_WAIT_FOR(gui_count_windows() == 2);
    StWindow *second = gui_newest_window();
    gui_find_type(second, ST_TYPE_START_PAGE);

    st_open_file(second, file);
    GUI_WAIT_FOR(!g_action_group_get_action_enabled(G_ACTION_GROUP(second), "cancel-work"));
    g_assert_false(st_window_has_document(second));
    gtk_window_destroy(GTK_WINDOW(second));
    gui_close_window(first);
}

/* As a file manager would, from a small window in the corner. */
static void drop_files(StWindow *window, const char *uris)
{
    g_autoptr(GBytes) list = g_bytes_new(uris, strlen(uris));
    g_autoptr(GdkContentProvider) content =
        gdk_content_provider_new_for_bytes("text/uri-list", list);
    GtkWidget *label = gtk_label_new("Files");
    gtk_widget_add_controller(label, g_object_new(GTK_TYPE_DRAG_SOURCE, "content", content, NULL));
    GtkWindow *manager = g_object_new(GTK_TYPE_WINDOW, "child", label, "decorated", FALSE,
                                      "default-width", 100, "default-height", 100, NULL);
    gtk_window_present(manager);
    gui_drag_and_drop(gui_find_label(manager, "Files"), GTK_WIDGET(window), 640, 200);
    gtk_window_destroy(manager);
}

static void test_dropped_files_open_and_replace_nothing(void)
{
    g_autoptr(GFile) colony = write_colony("glen.colony");
    g_autofree char *colony_uri = g_file_get_uri(colony);
    g_autofree char *first = g_strconcat(colony_uri, "\r\n", NULL);
    StWindow *window = gui_open_start_page();
    drop_files(window, first);
    GUI_WAIT_FOR(is_titled(window, "glen"));

    g_autoptr(GFile) png = file_named("sketch.png");
    g_assert_true(st_png_export(gui_world(window), png, 2, NULL));
    g_autofree char *png_uri = g_file_get_uri(png);
    g_autofree char *second = g_strconcat(png_uri, "\r\n", NULL);
    drop_files(window, second);
    GUI_WAIT_FOR(gui_count_windows() == 2);
    StWindow *other = gui_newest_window();
    GUI_WAIT_FOR(is_titled(other, "sketch"));
    g_assert_cmpint(gui_world(other)->globals.width, ==, 6);
    g_assert_true(is_titled(window, "glen"));
    if (gui_has_dialog(ADW_TYPE_MESSAGE_DIALOG))
        gui_answer(other, "Close");
    gtk_window_destroy(GTK_WINDOW(other));
    gui_close_window(window);
}

static void test_a_click_in_the_history_undoes_and_redoes(void)
{
    StWindow *window = gui_open_window();
    gui_new_blank_map(window);
    st_window_show_panel(window, "history");
    gui_pick(window, "walls", "Stone wall");
    gui_drag_cells(window, (StCell){3, 3}, (StCell){6, 3});
    gui_pick(window, "things", "Crate");
    gui_click_cell(window, (StCell){8, 8});

    GtkWidget *history = gui_find_type(window, ST_TYPE_HISTORY_PANEL);
    gui_click(gui_find_label(history, "As opened"));
    GUI_WAIT_FOR(!st_document_is_modified(gui_document(window)));
    gui_click(gui_find_label(history, "Paint Stone wall · 4 cells"));
    GUI_WAIT_FOR(
        st_test_ask(gui_world(window), "count('stone_wall') == 4 and count('crate') == 0"));
    gui_key("Down");
    GUI_WAIT_FOR(st_test_ask(gui_world(window), "count('crate') == 1"));
    gui_close_window(window);
}

static void test_the_palette_runs_what_is_typed(void)
{
    StWindow *window = gui_open_window();
    StEditor *editor = st_window_get_editor(window);
    GtkWidget *map = gui_find_type(window, ST_TYPE_MAP_AREA);
    gui_key("ctrl+k");
    GtkWidget *palette = gui_find_type(window, ST_TYPE_COMMAND_PALETTE);
    gui_type("undo");
    gui_find_label(palette, "No such command");
    gui_key("ctrl+a");
    gui_type("GRID");
    gui_key("Return");
    GUI_WAIT_FOR(st_editor_get_shown(editor).grid);
    g_assert_true(gtk_window_get_focus(GTK_WINDOW(window)) == map);

    gui_key("ctrl+k");
    gui_type("time 5");
    gui_key("Up Return ctrl+k Escape");
    g_autoptr(GVariant) speed = g_action_group_get_action_state(G_ACTION_GROUP(window), "speed");
    g_assert_cmpint(g_variant_get_int32(speed), ==, 5);
    GUI_WAIT_FOR(!gtk_widget_get_mapped(palette));
    g_assert_false(st_player_is_playing(st_editor_get_player(editor)));
    gui_close_window(window);
}

static void test_the_shortcuts_window_lists_the_menus_keys(void)
{
    StWindow *window = gui_open_window();
    gui_key("ctrl+question");
    GtkWindow *list = gui_dialog(GTK_TYPE_DIALOG);
    GtkWidget *keys = gtk_widget_get_next_sibling(gui_find_label(list, "Brush"));
    g_assert_cmpstr(gtk_shortcut_label_get_accelerator(GTK_SHORTCUT_LABEL(keys)), ==, "b");
    gui_key("Escape");
    GUI_WAIT_FOR(!gui_has_dialog(GTK_TYPE_DIALOG));
    gui_close_window(window);
}

static void test_preferences_take_effect(void)
{
    StWindow *window = gui_open_window();
    gui_key("ctrl+comma");
    GtkWindow *preferences = gui_dialog(ADW_TYPE_PREFERENCES_WINDOW);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(gui_find_type(preferences, GTK_TYPE_DROP_DOWN)), 2);
    GUI_WAIT_FOR(adw_style_manager_get_dark(adw_style_manager_get_default()));
    gtk_widget_grab_focus(gui_find_named(preferences, "draft-seconds"));
    gui_key("ctrl+a 4 5 Return");
    GUI_WAIT_FOR(g_settings_get_int(st_settings(), "draft-seconds") == 45);
    gui_close_window(window);
}

static GBytes *await_picture(StMapPreview *preview)
{
    GUI_WAIT_FOR(st_map_preview_get_texture(preview) != NULL);
    return gdk_texture_save_to_png_bytes(st_map_preview_get_texture(preview));
}

static void type_into(GtkWindow *dialog, const char *name, const char *text)
{
    gtk_widget_grab_focus(gui_find_named(dialog, name));
    gui_key("ctrl+a");
    gui_type(text);
}

static void test_the_preview_follows_the_settings(void)
{
    StWindow *window = gui_open_start_page();
    gui_key("ctrl+n");
    GtkWindow *dialog = gui_dialog(ADW_TYPE_MESSAGE_DIALOG);
    StMapPreview *preview = ST_MAP_PREVIEW(gui_find_type(dialog, ST_TYPE_MAP_PREVIEW));
    type_into(dialog, "seed", "7");
    g_autoptr(GBytes) seventh = await_picture(preview);
    type_into(dialog, "seed", "8");
    g_autoptr(GBytes) eighth = await_picture(preview);
    type_into(dialog, "seed", "7");
    g_autoptr(GBytes) again = await_picture(preview);
    g_assert_false(g_bytes_equal(seventh, eighth));
    g_assert_true(g_bytes_equal(seventh, again));

    gtk_widget_grab_focus(gui_find_named(dialog, "water"));
    gui_key("Home");
    g_autoptr(GBytes) dry = await_picture(preview);
    g_assert_false(g_bytes_equal(seventh, dry));
    gui_answer(window, "Create");
    GUI_WAIT_FOR(st_window_has_document(window));
    g_assert_cmpuint(gui_world(window)->globals.seed, ==, 7);
    g_assert_cmpint(st_test_ask(gui_world(window), "count('deep_water')"), ==, 0);
    gui_close_window(window);
}

/* Reading a pipe goes on until somebody writes to it. */
static void test_a_slow_opening_can_be_cancelled(void)
{
    StWindow *window = gui_open_window();
    g_autoptr(GFile) pipe = file_named("slow.colony");
    g_assert_no_errno(mkfifo(g_file_peek_path(pipe), 0600));
    st_open_file(window, pipe);
    gui_find_label(window, "Opening…");
    gui_click(gui_find_action(window, "win.cancel-work"));
    GUI_WAIT_FOR(!gui_shows(window, "Opening…"));
    g_close(g_open(g_file_peek_path(pipe), O_WRONLY, 0), NULL);

    g_autoptr(GFile) file = write_colony("glen.colony");
    st_open_file(window, file);
    GUI_WAIT_FOR(is_titled(window, "glen"));
    g_assert_false(gui_has_dialog(ADW_TYPE_MESSAGE_DIALOG));
    gui_close_window(window);
}

static void test_a_cancelled_export_writes_nothing(void)
{
    StWindow *window = gui_open_start_page();
    StGenerateOptions options = {ST_TEMPLATE_BLANK, .width = 512, .height = 512};
    st_open_new(window, &options);
    GUI_WAIT_FOR(st_window_has_document(window));
    g_autofree char *path = gui_path("huge.png");
    g_action_group_activate_action(G_ACTION_GROUP(window), "export-png", NULL);
    gui_choose(window, path);
    g_action_group_activate_action(G_ACTION_GROUP(window), "cancel-work", NULL);
    GUI_WAIT_FOR(gui_shows(window, "Cancelled"));
    g_assert_false(g_file_test(path, G_FILE_TEST_EXISTS));
    gui_close_window(window);
}

int main(int argc, char **argv)
{
    gui_init(&argc, &argv);
    g_test_add_func("/shell/the-start-page-offers-samples-and-recent-files",
                    test_the_start_page_offers_samples_and_recent_files);
    g_test_add_func("/shell/a-file-has-one-window", test_a_file_has_one_window);
    g_test_add_func("/shell/dropped-files-open-and-replace-nothing",
                    test_dropped_files_open_and_replace_nothing);
    g_test_add_func("/shell/a-click-in-the-history-undoes-and-redoes",
                    test_a_click_in_the_history_undoes_and_redoes);
    g_test_add_func("/shell/the-palette-runs-what-is-typed", test_the_palette_runs_what_is_typed);
    g_test_add_func("/shell/the-shortcuts-window-lists-the-menus-keys",
                    test_the_shortcuts_window_lists_the_menus_keys);
    g_test_add_func("/shell/preferences-take-effect", test_preferences_take_effect);
    g_test_add_func("/shell/the-preview-follows-the-settings",
                    test_the_preview_follows_the_settings);
    g_test_add_func("/shell/a-slow-opening-can-be-cancelled", test_a_slow_opening_can_be_cancelled);
    g_test_add_func("/shell/a-cancelled-export-writes-nothing",
                    test_a_cancelled_export_writes_nothing);
    return g_test_run();
}
