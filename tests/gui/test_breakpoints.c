#include "app/breaks/breakpoints_panel.h"
#include "app/expression_entry.h"
#include "gui/camp.h"
#include "io/colony_file.h"
#include "io/data_folder.h"
#include "timeline/expectations.h"

#include <glib/gstdio.h>

static const StPins *pins_of(StWindow *window)
{
    return &st_document_get_scenario(gui_document(window))->history->pins;
}

static void pin(StWindow *window, StPinKind kind, const char *text)
{
    StHistory *history = st_history_copy(st_document_get_scenario(gui_document(window))->history);
    g_assert_true(st_pins_put(&history->pins, kind, st_pins_count(&history->pins, kind),
                              st_test_json(text), NULL));
    st_document_revise_history(gui_document(window), history, "Pin");
}

static GtkWidget *find_tip(GtkWidget *widget, const char *tip)
{
    if (!gtk_widget_get_mapped(widget))
        return NULL;
    if (g_strcmp0(gtk_widget_get_tooltip_text(widget), tip) == 0 &&
        gtk_widget_get_width(widget) > 0)
        return widget;
    GtkWidget *found = NULL;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL && found == NULL;
         child = gtk_widget_get_next_sibling(child))
        found = find_tip(child, tip);
    return found;
}

static void press(StWindow *window, const char *tip)
{
    GUI_WAIT_FOR(find_tip(GTK_WIDGET(window), tip) != NULL);
    gui_click(find_tip(GTK_WIDGET(window), tip));
}

static void play_until_stopped(StWindow *window, int speed, StTick tick)
{
    g_object_set(st_editor_get_player(editor_of(window)), "speed", speed, NULL);
    st_editor_set_playing(editor_of(window), true);
    GUI_WAIT_FOR(!is_playing(window));
    g_assert_cmpint(playhead(window), ==, tick);
}

static void test_a_typed_breakpoint_stops_play_and_is_found_backwards(void)
{
    StWindow *window = open_camp();
    gui_key("ctrl+shift+b");
    GtkWindow *dialog = gui_dialog(ADW_TYPE_MESSAGE_DIALOG);
    GtkEditable *entry = GTK_EDITABLE(gui_find_type(dialog, ST_TYPE_EXPRESSION_ENTRY));
    gui_type("tick % 5000 == 7 and hp");
    GUI_WAIT_FOR(gui_shows(dialog, "hp(pawn)") && gui_shows(dialog, "column 24"));
    GtkWidget *offers = gui_find_type(entry, GTK_TYPE_POPOVER);
    gui_key("Left");
    GUI_WAIT_FOR(!gtk_widget_get_mapped(offers));
    gui_key("End ctrl+space");
    GUI_WAIT_FOR(gtk_widget_get_mapped(offers));
    gui_key("Tab");
    GUI_WAIT_FOR(gui_shows(dialog, "Bram"));
    gui_key("Down Return");
    gui_type(" > 0");
    GUI_WAIT_FOR(gui_shows(dialog, "Now: false"));
    g_assert_cmpstr(gtk_editable_get_text(entry), ==, "tick % 5000 == 7 and hp(\"Bram\") > 0");
    gui_answer(window, "Add");
    g_assert_cmpuint(st_pins_count(pins_of(window), ST_PIN_BREAKPOINT), ==, 1);

    play_until_stopped(window, 1, 7);
    play_until_stopped(window, ST_SPEED_MAX, 5007);
    gui_key("F5");
    GUI_WAIT_FOR(playhead(window) == 10007);
    gui_key("shift+F5");
    GUI_WAIT_FOR(playhead(window) == 5007);
    /* Ticks that have been played before stop it too. */
    play_until_stopped(window, ST_SPEED_MAX, 10007);

    gui_click(
        gui_find_type(gui_find_type(window, ST_TYPE_BREAKPOINTS_PANEL), GTK_TYPE_CHECK_BUTTON));
    GUI_WAIT_FOR(st_pins_get(pins_of(window), ST_PIN_BREAKPOINT, 0)->off);
    pin(window, ST_PIN_BREAKPOINT, "{'expression':'tick == 15100'}");
    play_until_stopped(window, ST_SPEED_MAX, 15100);
    press(window, "Remove Breakpoint");
    GUI_WAIT_FOR(st_pins_count(pins_of(window), ST_PIN_BREAKPOINT) == 1);
    gui_close_window(window);
}

static void test_a_watch_jumps_to_its_changes_and_a_search_can_be_stopped(void)
{
    StWindow *window = open_camp();
    pin(window, ST_PIN_WATCH, "{'expression':'hour * 101'}");
    st_window_show_panel(window, "breakpoints");
    st_editor_seek(editor_of(window), 2500);
    gui_find_label(window, "808");
    press(window, "Go to the Last Change");
    GUI_WAIT_FOR(playhead(window) == 2400);
    press(window, "Go to the Next Change");
    GUI_WAIT_FOR(playhead(window) == 3600);
    gui_find_label(window, "909");

    g_autoptr(GString) never = g_string_new("{'expression':'1 < 0");
    for (int i = 0; i < 350; i++)
        g_string_append(never, " * walls");
    pin(window, ST_PIN_BREAKPOINT, g_string_append(never, "'}")->str);
    gui_key("F5");
    press(window, "Stop Searching");
    GUI_WAIT_FOR(!gui_shows(window, "Searching"));
    g_assert_false(gui_shows(window, "Nothing found"));
    g_assert_cmpint(playhead(window), ==, 3600);
    gui_close_window(window);
}

static StScenario *with_data_folder(StScenario *scenario, const char *path)
{
    bool made = false;
    g_autoptr(StWorld) start = scenario->start;
    g_autoptr(StFolder) folder = st_data_folder_obtain(start->defs, path, &made, NULL);
    scenario->start = st_data_folder_adopt(start, folder, made, NULL);
    return scenario;
}

/* As docs/debugging.md tells it. */
static void test_from_finding_to_test(void)
{
    enum {
        FOUND_AT = 1989
    };
    StWindow *window = gui_open_window();
    g_autofree char *source =
        g_test_build_filename(G_TEST_DIST, "../docs/debugging/hut.colony", NULL);
    g_autoptr(GFile) hut = g_file_new_for_path(source);
    g_autofree char *data = gui_path("data");
    st_editor_open(editor_of(window), with_data_folder(st_colony_load(hut, NULL), data), "hut",
                   NULL);
    st_window_show_panel(window, "breakpoints");
    gui_click(gui_find_label(
        window,
        "Bram gave up 5 jobs within two hours; the last: Building (someone is in the way)"));
    GUI_WAIT_FOR(playhead(window) == FOUND_AT && !st_document_is_stale(gui_document(window)));
    g_assert_true(st_editor_get_selected_pawn(editor_of(window)) ==
                  st_test_pawn(gui_world(window), "Bram"));

    /* Four of the five failures lie before the playhead. */
    pin(window, ST_PIN_BREAKPOINT, "{'notice':'thrashing'}");
    st_editor_seek(editor_of(window), 1600);
    play_until_stopped(window, ST_SPEED_MAX, FOUND_AT);

    gui_key("ctrl+t");
    GtkWindow *dialog = gui_dialog(ADW_TYPE_MESSAGE_DIALOG);
    GUI_WAIT_FOR(gui_shows(dialog, "It fails now: at tick 1989"));
    gui_click(gui_find_label(dialog, "Save…"));
    g_autofree char *path = gui_path("hut-test.colony");
    g_autofree char *typed = gui_path("hut-test");
    gui_choose(window, typed);
    GUI_WAIT_FOR(gui_shows(window, "Saved “hut-test.colony”"));
    g_autofree char *elsewhere = gui_path("gone");
    g_assert_no_errno(g_rename(data, elsewhere));
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_autoptr(StScenario) test = st_colony_load(file, NULL);
    g_autoptr(GArray) verdicts = st_expectations_run(test, NULL);
    g_assert_cmpuint(verdicts->len, ==, 1);
    g_assert_cmpstr(g_array_index(verdicts, StVerdict, 0).title, ==, "no thrashing through 30789");
    g_assert_false(g_array_index(verdicts, StVerdict, 0).passed);
    gui_close_window(window);
}

int main(int argc, char **argv)
{
    gui_init(&argc, &argv);
    g_test_add_func("/breakpoints/a-typed-breakpoint-stops-play-and-is-found-backwards",
                    test_a_typed_breakpoint_stops_play_and_is_found_backwards);
    g_test_add_func("/breakpoints/a-watch-jumps-to-its-changes-and-a-search-can-be-stopped",
                    test_a_watch_jumps_to_its_changes_and_a_search_can_be_stopped);
    g_test_add_func("/breakpoints/from-finding-to-test", test_from_finding_to_test);
    return g_test_run();
}
