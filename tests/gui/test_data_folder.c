/* A data folder shared by windows and other programs, and a file under repair. */
#include "app/data/data_panel.h"
#include "app/dock/panel_table.h"
#include "app/files/drafter.h"
#include "app/files/opening.h"
#include "app/files/recovery.h"
#include "gui/driver.h"
#include "io/colony_file.h"
#include "io/data_folder.h"
#include "support/support.h"
#include "timeline/document_data.h"
#include "timeline/test_case.h"

#include <glib/gstdio.h>
#include <unistd.h>

/* With `data` as its folder, unless that is NULL. */
static void write_map(const char *path, const char *data)
{
    StWorld *world = st_test_world_new("T.T...\n......\n");
    if (data != NULL) {
        g_autoptr(StWorld) plain = world;
        bool made = false;
        g_autoptr(StFolder) folder = st_data_folder_obtain(plain->defs, data, &made, NULL);
        world = st_data_folder_adopt(plain, folder, made, NULL);
    }
    g_autoptr(StScenario) scenario = st_scenario_new(world);
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_assert_true(st_colony_save(scenario, file, NULL));
}

static StWindow *begin_opening(const char *path)
{
    StWindow *window = gui_open_start_page();
    g_autoptr(GFile) file = g_file_new_for_path(path);
    st_open_file(window, file);
    return window;
}

static StWindow *open_window_on(const char *path)
{
    g_autoptr(GFile) file = g_file_new_for_path(path);
    return gui_open_file(file);
}

static StWindow *open_game(void)
{
    g_autofree char *map = gui_path("a.colony");
    g_autofree char *data = gui_path("data");
    write_map(map, data);
    return open_window_on(map);
}

static bool holds(const char *path, const char *text)
{
    g_autofree char *contents = NULL;
    return g_file_get_contents(path, &contents, NULL, NULL) && strstr(contents, text) != NULL;
}

static void replace_in(const char *name, const char *old, const char *fresh)
{
    g_autofree char *path = gui_path(name);
    g_autofree char *contents = NULL;
    g_assert_true(g_file_get_contents(path, &contents, NULL, NULL));
    g_autoptr(GString) text = g_string_new(contents);
    g_assert_cmpuint(g_string_replace(text, old, fresh, 1), ==, 1);
    g_assert_true(g_file_set_contents(path, text->str, -1, NULL));
}

static void set_meal(StWindow *window, const char *field, const char *json)
{
    g_autoptr(StDataEdit) edit = st_document_begin_data_edit(gui_document(window));
    g_autoptr(StValue) value = st_test_json(json);
    st_data_edit_set(edit, ST_REGISTRY_RECIPES, "cook_meal", field, value);
    g_assert_true(st_document_edit_data(gui_document(window), edit, "Edit", NULL));
}

static bool meal_is(StWindow *window, const char *label, int duration_ticks)
{
    const StDefs *defs = gui_world(window)->defs;
    StRow meal = st_defs_find(defs, ST_REGISTRY_RECIPES, "cook_meal");
    return g_str_equal(st_defs_label(defs, ST_REGISTRY_RECIPES, meal), label) &&
           st_defs_recipe(defs, meal)->duration_ticks == duration_ticks;
}

static void save(StWindow *window)
{
    gui_act(window, "save");
    GUI_WAIT_FOR(!st_document_is_modified(gui_document(window)));
}

static void test_windows_share_a_new_folder(void)
{
    g_autofree char *first_map = gui_path("a.colony");
    g_autofree char *second_map = gui_path("b.colony");
    g_autofree char *game = g_path_get_dirname(first_map);
    g_autofree char *data = gui_path("data");
    g_autofree char *recipes = gui_path("data/recipes.json");
    write_map(first_map, NULL);
    StWindow *first = open_window_on(first_map);
    set_meal(first, "label", "'Stew'");
    gui_act(first, "data-folder");
    gui_choose(first, game);
    GUI_WAIT_FOR(gui_world(first)->defs->folder != NULL);
    save(first);
    g_assert_true(holds(first_map, "\"data_folder\": \"data\"") && !holds(first_map, "Stew"));

    set_meal(first, "duration_ticks", "7");
    write_map(second_map, data);
    StWindow *second = open_window_on(second_map);
    g_assert_true(meal_is(second, "Stew", 7));
    set_meal(second, "label", "'Soup'");
    g_assert_true(meal_is(first, "Soup", 7));
    gui_act(first, "undo");
    g_assert_true(meal_is(first, "Soup", 300) && meal_is(second, "Soup", 300));
    g_assert_true(st_document_is_modified(gui_document(first)));

    save(second);
    g_assert_true(holds(recipes, "Soup"));
    g_assert_false(st_document_is_modified(gui_document(first)));
    gtk_window_close(GTK_WINDOW(second));
    GUI_WAIT_FOR(gui_count_windows() == 1);
    gui_close_window(first);
}

static void test_changes_on_disk_reload_and_a_clash_asks(void)
{
    StWindow *window = open_game();
    set_meal(window, "duration_ticks", "7");
    replace_in("data/recipes.json", "\"Cook a meal\"", "<<<<<<< HEAD");
    GUI_WAIT_FOR(gui_shows(window, "recipes.json: line 4: this is a git conflict marker"));
    gui_act(window, "save");
    gui_find_label(gui_dialog(ADW_TYPE_MESSAGE_DIALOG), "Couldn’t Save");
    gui_answer(window, "Close");

    replace_in("data/recipes.json", "<<<<<<< HEAD", "\"Theirs\"");
    GUI_WAIT_FOR(meal_is(window, "Theirs", 7) && !gui_shows(window, "conflict marker"));

    replace_in("data/recipes.json", "\"duration_ticks\":300", "\"duration_ticks\":8");
    GUI_WAIT_FOR(
        gui_shows(gui_dialog(ADW_TYPE_MESSAGE_DIALOG), "recipes.cook_meal.duration_ticks"));
    gui_answer(window, "Later");
    gui_act(window, "save");
    gui_answer(window, "Keep Mine");
    save(window);
    g_autofree char *recipes = gui_path("data/recipes.json");
    g_assert_true(holds(recipes, "\"Theirs\"") && holds(recipes, "\"duration_ticks\":7}"));

    set_meal(window, "label", "'Mine'");
    replace_in("data/recipes.json", "\"Theirs\"", "\"Again\"");
    gui_answer(window, "Take Theirs");
    g_assert_true(meal_is(window, "Again", 7));
    save(window);
    gui_close_window(window);
}

static void test_a_draft_keeps_folder_edits(void)
{
    StWindow *window = open_game();
    set_meal(window, "duration_ticks", "7");
    st_drafter_write_now(st_window_get_drafter(window));
    st_drafters_wait();
    g_autoptr(GPtrArray) drafts = gui_list_drafts();
    g_autoptr(StScenario) drafted = st_copy_open(drafts->pdata[0], NULL, true, NULL);
    g_autoptr(StOrigin) origin = st_origin_new("a", NULL, NULL);
    gui_key("ctrl+w");
    gui_answer(window, "Discard");
    GUI_WAIT_FOR(gui_count_windows() == 0);
    /* As a crash would have left it. */
    StAutosave *left = st_autosave_new();
    g_assert_true(
        st_autosave_write(left, origin, drafted, drafted->start->defs->folder->stored, NULL));
    st_autosave_unref(left);
    st_drafters_wait();

    replace_in("data/recipes.json", "\"Cook a meal\"", "\"Theirs\"");
    window = gui_open_start_page();
    st_recovery_offer(window);
    gui_answer(window, "Recover");
    GUI_WAIT_FOR(st_window_has_document(window) && meal_is(window, "Theirs", 7));
    gui_key("ctrl+w");
    gui_answer(window, "Discard");
    GUI_WAIT_FOR(gui_count_windows() == 0);
}

static void test_repairing_an_unknown_id(void)
{
    g_autofree char *map = gui_path("a.colony");
    write_map(map, NULL);
    replace_in("a.colony", "\"what\":\"tree\"", "\"what\":\"trea\"");
    replace_in("a.colony", "\"what\":\"tree\"", "\"what\":\"zzz\"");
    StWindow *window = open_window_on(map);
    GUI_WAIT_FOR(gui_shows(window, "2 faults must be repaired"));
    gui_click(gui_find_label(window, "Replace…"));
    GtkWindow *dialog = gui_dialog(ADW_TYPE_MESSAGE_DIALOG);
    gui_find_label(dialog, "Replace “trea”");
    gui_click(gui_find_type(dialog, GTK_TYPE_MENU_BUTTON));
    GtkWidget *popover = gui_find_type(dialog, GTK_TYPE_POPOVER);
    gui_type("torch\r");
    GUI_WAIT_FOR(!gtk_widget_get_mapped(popover));
    gui_answer(window, "Replace");
    g_assert_cmpint(st_test_ask(gui_world(window), "count('torch')"), ==, 1);
    GUI_WAIT_FOR(!gui_shows(window, "\"trea\" in"));
    gui_act(window, "undo");
    GUI_WAIT_FOR(gui_shows(window, "\"trea\" in"));

    gui_act(window, "step-forward");
    g_assert_cmpint(st_document_get_mode(gui_document(window)), ==, ST_MODE_DESIGN);
    gui_act(window, "export-png");
    g_assert_false(gui_has_dialog(GTK_TYPE_FILE_CHOOSER_DIALOG));

    gui_click(gui_find_label(window, "Use the Nearest"));
    GUI_WAIT_FOR(gui_shows(window, "1 fault must be") && !gui_shows(window, "\"trea\" in"));
    gui_click(gui_find_label(window, "Remove Its Uses"));
    GUI_WAIT_FOR(!gui_shows(window, "must be repaired"));
    g_assert_cmpint(st_test_ask(gui_world(window), "count('tree')"), ==, 1);
    g_assert_cmpuint(gui_world(window)->entities.pools[ST_POOL_THINGS].count, ==, 1);
    gui_act(window, "step-forward");
    g_assert_cmpint(st_document_get_mode(gui_document(window)), ==, ST_MODE_PLAY);
    save(window);
    gui_close_window(window);
}

/* Any that made a replay would fail the test with a critical warning. */
static void test_no_panel_runs_a_file_under_repair(void)
{
    StWindow *window = open_game();
    StEditor *editor = st_window_get_editor(window);
    st_editor_seek(editor, 500);
    st_editor_select(editor, (StSelection){{0, 0}});
    g_action_group_activate_action(G_ACTION_GROUP(window), "overlay",
                                   g_variant_new_string("traffic"));
    replace_in("data/recipes.json", "\"hearth\"", "\"harth\"");
    GUI_WAIT_FOR(gui_shows(window, "1 fault must be"));
    for (size_t i = 0; i < st_panel_kind_count; i++) {
        st_window_show_panel(window, st_panel_kinds[i].id);
        gui_settle();
    }
    st_window_show_panel(window, "why");
    gui_find_label(st_window_get_panel(window, "why"), "Nothing runs until the file is repaired");
    st_show_data_row(GTK_WIDGET(window), ST_REGISTRY_EVENTS, "rats");
    gui_settle();
    g_autoptr(StCommand) expectation = st_test_command("{'do':'expect','that':'true','by':5}");
    g_assert_null(
        st_test_case_new(st_document_get_scenario(gui_document(window)), NULL, expectation, NULL));
    replace_in("data/recipes.json", "\"harth\"", "\"hearth\"");
    GUI_WAIT_FOR(!gui_shows(window, "must be repaired"));
    gui_close_window(window);
}

/* Links stand in for the portal's two views of one file. */
static void test_a_sandbox_asks_once_for_the_folder(void)
{
    g_autofree char *game = gui_portal_path("11/game", NULL);
    g_autofree char *data = gui_portal_path("11/game", "data");
    g_autofree char *map = gui_portal_path("11/game/maps", "a.colony");
    g_autofree char *alone = gui_portal_path("22", "a.colony");
    write_map(map, data);
    g_assert_cmpint(link(map, alone), ==, 0);

    StWindow *window = begin_opening(alone);
    gui_answer(window, "Choose Folder…");
    gui_choose(window, game);
    GUI_WAIT_FOR(st_window_has_document(window));
    g_assert_cmpstr(g_file_peek_path(st_editor_get_file(st_window_get_editor(window))), ==, map);

    g_autoptr(GFile) again = g_file_new_for_path(alone);
    g_autoptr(StDocument) before = g_object_ref(gui_document(window));
    st_open_file(window, again);
    GUI_WAIT_FOR(gui_document(window) != before);

    g_autofree char *outside = gui_portal_path("33", "b.colony");
    gui_act(window, "save-as");
    gui_choose(window, outside);
    gui_answer(window, "Close");
    g_assert_true(holds(outside, "embedded_data") && !holds(outside, "data_folder"));
    gui_close_window(window);
}

int main(int argc, char **argv)
{
    gui_init(&argc, &argv);
    g_test_add_func("/data-folder/windows-share-a-new-folder", test_windows_share_a_new_folder);
    g_test_add_func("/data-folder/changes-on-disk-reload-and-a-clash-asks",
                    test_changes_on_disk_reload_and_a_clash_asks);
    g_test_add_func("/data-folder/a-draft-keeps-folder-edits", test_a_draft_keeps_folder_edits);
    g_test_add_func("/repair/no-panel-runs-the-file", test_no_panel_runs_a_file_under_repair);
    g_test_add_func("/repair/an-unknown-id", test_repairing_an_unknown_id);
    g_test_add_func("/data-folder/a-sandbox-asks-once-for-the-folder",
                    test_a_sandbox_asks_once_for_the_folder);
    return g_test_run();
}
