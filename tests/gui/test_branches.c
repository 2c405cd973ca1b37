/* Branches, recorded commands and the live preview. */
#include "app/compare/branches_panel.h"
#include "app/compare/commands_panel.h"
#include "app/compare/compared.h"
#include "app/compare/preview.h"
#include "app/compare/preview_area.h"
#include "gui/camp.h"

static const StHistory *history_of(StWindow *window)
{
    return st_document_get_scenario(gui_document(window))->history;
}

static StTick command_tick(StWindow *window, guint position)
{
    return ((const StCommand *)history_of(window)->commands->pdata[position])->tick;
}

static GtkWidget *open_panel(StWindow *window, const char *id, GType type)
{
    st_window_show_panel(window, id);
    return gui_find_type(window, type);
}

static void enter(GtkWidget *field, const char *text)
{
    GUI_WAIT_FOR(gtk_widget_get_state_flags(field) & GTK_STATE_FLAG_FOCUS_WITHIN);
    gui_type(text);
    GUI_WAIT_FOR(g_str_equal(gtk_editable_get_text(GTK_EDITABLE(field)), text));
    gui_key("Return");
}

static void test_a_branch_is_compared_renamed_and_switched_to(void)
{
    StWindow *window = open_camp();
    gui_seek(window, 300);
    run(window, "{'do':'place','what':'wood','count':9,'at':[1,5]}");
    gui_seek(window, 200);
    run(window, "{'do':'set','target':'Ada','field':'needs.hunger','value':50}");
    gui_seek(window, 400);

    GtkWidget *panel = open_panel(window, "branches", ST_TYPE_BRANCHES_PANEL);
    gui_click(gui_find_label(panel, "Branch 1"));
    GUI_WAIT_FOR(gui_shows(panel, "They part at Day 1 06:10"));
    gui_find_label(panel, "Wood in stock");
    StCompared *compared = st_compared_of(editor_of(window));
    g_assert_cmpint(st_test_ask(st_compared_get_ghosts(compared), "stock('wood')"), ==, 9);
    gui_click(gui_find_label(panel, "Go There"));
    GUI_WAIT_FOR(playhead(window) == 200 && !gui_shows(panel, "Wood in stock"));
    gui_find_label(panel, "Ada.needs.hunger");

    gui_click(gui_find_type(panel, GTK_TYPE_MENU_BUTTON));
    enter(gui_find_type(panel, GTK_TYPE_ENTRY), "Wood & <more>");
    gui_find_label(panel, "Wood & <more>");
    g_assert_cmpint(st_compared_get_choice(compared), ==, 0);

    gui_click(gui_find_label(panel, "Switch To"));
    GUI_WAIT_FOR(command_tick(window, 0) == 300);
    gui_find_label(panel, "the present run");
    g_assert_cmpint(st_compared_get_choice(compared), ==, 1);
    gui_click(gui_find_action(panel, "win.delete-branch"));
    GUI_WAIT_FOR(history_of(window)->branches->len == 1 && gui_shows(panel, "Choose a run"));
    g_assert_null(st_compared_get_ghosts(compared));
    gui_close_window(window);
}

static void test_commands_are_flagged_moved_and_deleted(void)
{
    StWindow *window = open_camp();
    gui_seek(window, 100);
    run(window, "{'do':'place','what':'tree','at':[6,6]}");
    gui_seek(window, 200);
    run(window, "{'do':'place','what':'torch','at':[7,6]}");
    gui_seek(window, 50);
    st_editor_set_mode(editor_of(window), ST_MODE_DESIGN);
    run(window, "{'do':'paint','layer':'wall','with':'rock','at':[7,6]}");
    GtkWidget *panel = open_panel(window, "commands", ST_TYPE_COMMANDS_PANEL);
    GUI_WAIT_FOR(gui_shows(panel, "Skipped: cell 7,6 is blocked"));

    gui_click(gui_find_label(panel, "Place Tree"));
    gui_click(gui_find_label(panel, "Move To…"));
    enter(gui_find_type(panel, GTK_TYPE_SPIN_BUTTON), "250");
    GUI_WAIT_FOR(command_tick(window, 1) == 250);
    gui_click(gui_find_label(panel, "Move to Playhead"));
    GUI_WAIT_FOR(command_tick(window, 0) == 50);
    g_assert_cmpint(command_tick(window, 1), ==, 200);

    gui_click(gui_find_label(panel, "Move Edits to Start"));
    GUI_WAIT_FOR(st_test_ask(gui_world(window), "count('tree')") == 1);
    GUI_WAIT_FOR(!gui_shows(panel, "Place Tree"));
    gui_click(gui_find_label(panel, "Place Torch"));
    gui_click(gui_find_label(panel, "Delete"));
    GUI_WAIT_FOR(history_of(window)->commands->len == 0);

    gui_seek(window, 500);
    gui_click(gui_find_label(panel, "Start Here"));
    GUI_WAIT_FOR(st_document_get_scenario(gui_document(window))->start->globals.tick == 500);
    gui_act(window, "undo");
    g_assert_cmpint(st_document_get_scenario(gui_document(window))->start->globals.tick, ==, 0);
    gui_close_window(window);
}

static bool previews(GtkWidget *preview, const char *condition)
{
    StComparison *comparison = st_preview_get_comparison(ST_PREVIEW(preview));
    const StContrast *contrast = st_comparison_get(comparison);
    return contrast != NULL && !st_comparison_is_stale(comparison) &&
           !gui_shows(preview, "Catching up") && st_test_ask(contrast->ours, condition);
}

static void test_the_preview_shows_before_against_after(void)
{
    StWindow *window = open_camp();
    GtkWidget *preview = gui_find_type(window, ST_TYPE_PREVIEW);
    run(window, "{'do':'place','what':'tree','at':[6,6]}");
    run(window, "{'do':'zone','kind':'stockpile','rect':[3,6,2,2]}");
    g_assert_null(st_comparison_get(st_preview_get_comparison(ST_PREVIEW(preview))));
    gui_seek(window, 3600);
    st_editor_set_mode(editor_of(window), ST_MODE_DESIGN);
    GtkWidget *picture = gui_find_type(preview, ST_TYPE_PREVIEW_AREA);
    GUI_WAIT_FOR(previews(preview, "tick == 3600 and count('tree') == 1"));

    run(window, "{'do':'designate','order':'chop','at':[6,6]}");
    g_assert_true(st_comparison_is_stale(st_preview_get_comparison(ST_PREVIEW(preview))));
    GUI_WAIT_FOR(previews(preview, "count('tree') == 0 and stock('wood') == 20"));
    gui_find_label(preview, "Wood in stock");
    gui_find_label(preview, "20");

    /* It is read-only. */
    guint steps = st_document_count_steps(gui_document(window));
    gui_pick(window, "walls", "Rock");
    gui_click(picture);
    gui_click(gui_find_action(preview, "win.show-preview"));
    GUI_WAIT_FOR(!gtk_widget_get_mapped(picture));
    g_assert_cmpuint(st_document_count_steps(gui_document(window)), ==, steps);
    g_assert_null(st_comparison_get(st_preview_get_comparison(ST_PREVIEW(preview))));
    gui_act(window, "show-preview");
    GUI_WAIT_FOR(gtk_widget_get_mapped(picture));

    gui_seek(window, 3600);
    g_assert_false(gui_shows(preview, "Wood in stock"));
    run(window, "{'do':'define','registry':'thoughts','row':"
                "{'id':'glad','label':'Glad','modifier':10,'when':'true'}}");
    gui_find_label(preview, "Mean mood");
    gui_click(gui_find_named(preview, "close-card"));
    GUI_WAIT_FOR(!gui_shows(preview, "Mean mood"));
    gui_close_window(window);
}

static bool is_cut_off(GtkWidget *label)
{
    return pango_layout_is_ellipsized(gtk_label_get_layout(GTK_LABEL(label)));
}

static void test_the_card_is_read_whole_and_names_its_time(void)
{
    StWindow *window = open_camp();
    GtkWidget *preview = gui_find_type(window, ST_TYPE_PREVIEW);
    run(window, "{'do':'place','what':'tree','at':[6,6]}");
    run(window, "{'do':'zone','kind':'stockpile','rect':[3,6,2,2]}");
    gui_seek(window, 3600);
    run(window, "{'do':'define','registry':'recipes','row':{'id':'cook_meal','duration_ticks':9}}");
    GUI_WAIT_FOR(gui_shows(preview, "It has changed nothing by Day 1 09:00"));

    st_editor_set_mode(editor_of(window), ST_MODE_DESIGN);
    run(window, "{'do':'designate','order':'chop','at':[6,6]}");
    run(window,
        "{'do':'define','registry':'items','row':{'id':'wood','label':'Seasoned firewood'}}");
    gui_seek(window, 3600);
    run(window, "{'do':'define','registry':'items','row':{'id':'wood','stack':2}}");
    GtkWidget *row = gui_find_label(preview, "Seasoned firewood in stock");
    GUI_WAIT_FOR(!is_cut_off(row));
    gui_close_window(window);
}

int main(int argc, char **argv)
{
    gui_init(&argc, &argv);
    g_test_add_func("/branches/a-branch-is-compared-renamed-and-switched-to",
                    test_a_branch_is_compared_renamed_and_switched_to);
    g_test_add_func("/branches/commands-are-flagged-moved-and-deleted",
                    test_commands_are_flagged_moved_and_deleted);
    g_test_add_func("/branches/the-preview-shows-before-against-after",
                    test_the_preview_shows_before_against_after);
    g_test_add_func("/branches/the-card-is-read-whole-and-names-its-time",
                    test_the_card_is_read_whole_and_names_its_time);
    return g_test_run();
}
