/* The Balance panel, and the previews of rows in the Data panel. */
#include "app/balance/balance_panel.h"
#include "app/balance/spread.h"
#include "app/data/row_list.h"
#include "app/expression_entry.h"
#include "app/map/map_area.h"
#include "app/previews/chain_graph.h"
#include "app/previews/pages.h"
#include "app/previews/skill_chart.h"
#include "app/previews/spell_lanes.h"
#include "edit/rebinding.h"
#include "gui/camp.h"
#include "io/colony_file.h"
#include "io/data_folder.h"
#include "timeline/document_data.h"
#include "world/state.h"

/* Opening a window takes longer than most of these tests, so they share one. */
static StWindow *window;

static void fresh_camp(void)
{
    if (window == NULL)
        window = gui_open_window();
    gtk_widget_grab_focus(gui_find_type(window, ST_TYPE_MAP_AREA));
    pitch_camp(window);
}

static StBalancePanel *set_up(int seeds, int comparison)
{
    st_window_show_panel(window, "balance");
    GtkWidget *panel = gui_find_type(window, ST_TYPE_BALANCE_PANEL);
    if (st_balance_panel_get_balance(ST_BALANCE_PANEL(panel)) != NULL)
        gui_click(gui_find_label(panel, "Set Up"));
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(gui_find_named(panel, "seeds")), seeds);
    gtk_spin_button_set_value(GTK_SPIN_BUTTON(gui_find_named(panel, "days")), 1);
    gtk_drop_down_set_selected(GTK_DROP_DOWN(gui_find_type(panel, GTK_TYPE_DROP_DOWN)), comparison);
    return ST_BALANCE_PANEL(panel);
}

static const StBalance *finish(StBalancePanel *panel)
{
    gui_find_label(panel, "Set Up");
    gui_find_action(panel, "win.balance-run");
    return st_balance_panel_get_balance(panel);
}

static const StBalance *click_run(StBalancePanel *panel)
{
    gui_click(gui_find_label(panel, "Run"));
    return finish(panel);
}

static void measure(StBalancePanel *panel, const char *expression)
{
    gtk_editable_set_text(GTK_EDITABLE(gui_find_type(panel, ST_TYPE_EXPRESSION_ENTRY)), expression);
}

static void type_values(StBalancePanel *panel, const char *values)
{
    gui_click(gui_find_named(panel, "values"));
    gui_key("ctrl+a");
    gui_type(values);
    gui_key("Return");
}

static void close_newest_window(void)
{
    gtk_window_destroy(GTK_WINDOW(gui_newest_window()));
    GUI_WAIT_FOR(gui_count_windows() == 1);
    gui_newest_window();
}

static StWindow *await_run_window(void)
{
    GUI_WAIT_FOR(gui_count_windows() == 2);
    StWindow *debugger = gui_newest_window();
    GUI_WAIT_FOR(!st_document_is_stale(gui_document(debugger)));
    return debugger;
}

static void test_a_dot_opens_that_very_run(void)
{
    fresh_camp();
    g_autofree char *before = gui_document_text(window);
    StBalancePanel *panel = set_up(12, 0);
    measure(panel, "weather != \"clear\"");
    const StBalance *balance = click_run(panel);
    GUI_WAIT_FOR(gui_shows(panel, "12 seeds × 1 day") && gui_shows(panel, "of runs (95% interval"));

    g_autofree double *wet = st_balance_values(balance, 0, 0, 12, false);
    guint seed = 0;
    while (wet[seed] == 0)
        g_assert_cmpuint(++seed, <, 12);
    GtkWidget *spread = gui_find_type(panel, ST_TYPE_SPREAD);
    graphene_point_t dot;
    GUI_WAIT_FOR(st_spread_locate(ST_SPREAD(spread), 0, seed, &dot));
    gui_point(spread, dot.x, dot.y);
    gui_button("click", GDK_BUTTON_PRIMARY);

    StWindow *debugger = await_run_window();
    g_assert_cmpuint(gui_world(debugger)->globals.seed, ==, seed + 1);
    g_assert_cmpuint(st_world_hash(gui_world(debugger)), ==,
                     st_balance_trial(balance, 0, seed)->hash);
    g_assert_null(st_editor_get_file(editor_of(debugger)));
    close_newest_window();
    g_autofree char *after = gui_document_text(window);
    g_assert_cmpstr(after, ==, before);
}

static void test_a_sweep_can_be_stopped_and_exported(void)
{
    fresh_camp();
    StBalancePanel *panel = set_up(30000, 4);
    measure(panel, "");
    type_values(panel, "3..1");
    GUI_WAIT_FOR(gui_shows(panel, "from low to high"));
    type_values(panel, "1..3");
    gui_find_label(panel, "Trend");
    const StBalance *balance = st_balance_panel_get_balance(panel);
    GUI_WAIT_FOR(st_balance_seeds_done(balance) > 1);
    gui_click(gui_find_action(panel, "win.balance-stop"));
    finish(panel);
    guint done = st_balance_seeds_done(balance);
    g_autofree char *status = g_strdup_printf("%u of 30000 seeds", done);
    GUI_WAIT_FOR(gui_shows(panel, status) && gui_shows(panel, " = 3 against "));

    g_autofree char *path = gui_path("runs.csv");
    gui_click(gui_find_action(panel, "win.balance-export"));
    gui_choose(window, path);
    g_autofree char *text = NULL;
    GUI_WAIT_FOR(g_file_get_contents(path, &text, NULL, NULL));
    g_auto(GStrv) lines = g_strsplit(g_strchomp(text), "\n", -1);
    g_assert_cmpuint(g_strv_length(lines), ==, 1 + 3 * done);
    g_assert_true(g_str_has_prefix(lines[3], "1,3,1,2,0,"));
}

static int32_t base_mood(StWindow *of)
{
    return gui_world(of)->defs->tuning.base_mood;
}

static void test_a_run_of_the_saved_folder_leaves_its_edits_alone(void)
{
    fresh_camp();
    g_autofree char *path = gui_path("data");
    bool made = false;
    g_autoptr(StFolder) folder = st_data_folder_obtain(gui_world(window)->defs, path, &made, NULL);
    StWorld *start = st_data_folder_adopt(gui_world(window), folder, made, NULL);
    st_editor_open(editor_of(window), st_scenario_new(start), "camp", NULL);
    int32_t saved = base_mood(window);
    g_autoptr(StDataEdit) edit = st_document_begin_data_edit(gui_document(window));
    g_autoptr(StValue) value = st_value_int(saved + 9);
    st_data_edit_set(edit, ST_REGISTRY_TUNING, "base_mood", "value", value);
    g_assert_true(st_document_edit_data(gui_document(window), edit, "Mood", NULL));

    StBalancePanel *panel = set_up(6, 1);
    click_run(panel);
    gui_click(gui_find_label(panel, "Lowest mood"));
    GUI_WAIT_FOR(gui_shows(panel, "B against A, a clear change: -9 in every run"));
    g_signal_emit_by_name(gui_find_type(panel, ST_TYPE_SPREAD), "run-chosen", 1, 0);
    StWindow *debugger = await_run_window();
    g_assert_cmpint(base_mood(debugger), ==, saved);
    g_assert_cmpint(base_mood(window), ==, saved + 9);
    close_newest_window();
}

static void test_against_another_file(void)
{
    fresh_camp();
    g_autofree char *path = gui_path("other.colony");
    g_autoptr(GFile) file = g_file_new_for_path(path);
    g_assert_true(st_colony_save(st_document_get_scenario(gui_document(window)), file, NULL));
    run(window, "{'do':'place','what':'colonist','name':'Cora','at':[1,1]}");
    StBalancePanel *panel = set_up(2, 3);
    gui_click(gui_find_label(panel, "Choose…"));
    gui_choose(window, path);
    gui_find_label(panel, "other.colony");
    click_run(panel);
    gui_find_label(panel, "3 → 2");
}

static GtkWidget *show_page(StRegistry registry, const char *id, GType type)
{
    st_show_data_row(GTK_WIDGET(window), registry, id);
    return gui_find_type(window, type);
}

static bool skill_reads(GtkWidget *page, int level, const char *wanted)
{
    g_autofree char *text = st_skill_chart_describe_level(
        ST_SKILL_CHART(gui_find_type(page, ST_TYPE_SKILL_CHART)), level);
    return text != NULL && strstr(text, wanted) != NULL;
}

static bool lies_in_window(GtkWidget *widget)
{
    graphene_rect_t bounds;
    return gtk_widget_compute_bounds(widget, GTK_WIDGET(window), &bounds) &&
           bounds.size.height > 0 &&
           bounds.origin.y + bounds.size.height < (float)gtk_widget_get_height(GTK_WIDGET(window));
}

static void test_a_recipe_follows_edits_and_leads_to_art(void)
{
    fresh_camp();
    st_window_show_panel(window, "data");
    gui_click(gui_find_action(window, "win.maximise-data"));
    GtkWidget *page = show_page(ST_REGISTRY_RECIPES, "cook_meal", ST_TYPE_RECIPE_PAGE);
    GUI_WAIT_FOR(skill_reads(page, 3, "300 ticks"));
    run(window,
        "{'do':'define','registry':'recipes','row':{'id':'cook_meal','duration_ticks':340}}");
    GUI_WAIT_FOR(skill_reads(page, 10, "200 ticks"));

    GtkWidget *graph = gui_find_type(page, ST_TYPE_CHAIN_GRAPH);
    StRowRef potato = {ST_REGISTRY_ITEMS,
                       st_defs_find(gui_world(window)->defs, ST_REGISTRY_ITEMS, "potato")};
    GUI_WAIT_FOR(lies_in_window(graph));
    /* Pointing waits for the frame in which it is drawn at its new width. */
    gui_point(graph, 1, 1);
    graphene_point_t node;
    GUI_WAIT_FOR(st_chain_graph_locate(ST_CHAIN_GRAPH(graph), potato, &node));
    gui_point(graph, node.x, node.y);
    gui_button("click", GDK_BUTTON_PRIMARY);
    gui_find_label(gui_find_type(window, ST_TYPE_ART_PAGE), "Drawn from its shape and colours.");
}

static void test_a_thought_shows_who_has_it(void)
{
    fresh_camp();
    run(window, "{'do':'define','registry':'thoughts','row':{'id':'musing','modifier':1,"
                "'when':'day > 9'}}");
    GtkWidget *page = show_page(ST_REGISTRY_THOUGHTS, "musing", ST_TYPE_THOUGHT_PAGE);
    gui_find_label(page, "Nobody has it in the first 3 days.");
    run(window,
        "{'do':'define','registry':'thoughts','row':{'id':'musing','when':'me == \\'Ada\\''}}");
    GUI_WAIT_FOR(gui_shows(page, "1 of 2 has it"));
    gui_click(gui_find_type(page, ST_TYPE_SPELL_LANES));
    GUI_WAIT_FOR(playhead(window) > ST_TICKS_PER_DAY);
}

static void test_an_event_can_be_seen_and_fired(void)
{
    fresh_camp();
    run(window,
        "{'do':'define','registry':'events','row':{'id':'omen','label':'An <omen>',"
        "'category':'nudge','trigger':'time','choices':[{'id':'heed','label':'Heed it'}]}}");
    GtkWidget *page = show_page(ST_REGISTRY_EVENTS, "omen", ST_TYPE_EVENT_PAGE);
    gui_find_label(page, "An <omen>");
    GtkWidget *list = gui_find_type(window, ST_TYPE_ROW_LIST);
    GUI_WAIT_FOR(gtk_adjustment_get_value(gtk_scrolled_window_get_vadjustment(
                     GTK_SCROLLED_WINDOW(gui_find_type(list, GTK_TYPE_SCROLLED_WINDOW)))) > 0);
    gui_find_label(page, "Odds on Day 2: 0.0%");
    run(window, "{'do':'define','registry':'tuning','row':{'id':'storyteller','value':1}}");
    gui_find_label(page, "Odds on Day 2: 100.0%");

    uint64_t revision = st_document_get_revision(gui_document(window));
    gui_click(gui_find_label(page, "Show Prompt"));
    gui_answer(window, "Heed it");
    g_assert_cmpuint(st_document_get_revision(gui_document(window)), ==, revision);
    gui_click(gui_find_label(page, "Fire Now"));
    gui_answer(window, "Heed it");
    g_assert_cmpint(st_test_ask(gui_world(window), "fired(\"omen\")"), ==, 1);
}

static void test_a_draft_is_compared_with_its_file(void)
{
    fresh_camp();
    g_autofree char *path = gui_path("drafted.colony");
    g_autoptr(GFile) file = g_file_new_for_path(path);
    StScenario *draft = st_scenario_copy(st_document_get_scenario(gui_document(window)));
    g_assert_true(st_colony_save(draft, file, NULL));
    g_autofree char *edit =
        g_strdup_printf("{'do':'define','registry':'tuning','row':{'id':'base_mood','value':%d}}",
                        base_mood(window) + 7);
    st_test_apply(draft, edit);
    st_editor_open(editor_of(window), draft, "drafted", file);
    st_document_mark_saved(gui_document(window), ST_NO_REVISION);

    StBalancePanel *panel = set_up(6, 1);
    click_run(panel);
    gui_click(gui_find_label(panel, "Lowest mood"));
    GUI_WAIT_FOR(gui_shows(panel, "B against A, a clear change: -7 in every run"));
}

static void test_a_run_opens_on_the_place_of_its_death(void)
{
    fresh_camp();
    g_autoptr(StDefs) defs = st_test_defs();
    st_editor_open(editor_of(window), st_scenario_new(st_world_new(defs, 150, 150, 1)), "far",
                   NULL);
    run(window, "{'do':'define','registry':'tuning','row':{'id':'storyteller','value':0}}");
    run(window, "{'do':'place','what':'colonist','name':'Ada','at':[2,2]}");
    run(window, "{'do':'place','what':'colonist','name':'Bram','at':[120,130]}");
    run(window, "{'do':'paint','layer':'wall','with':'rock','outline':true,'rect':[119,129,3,3]}");
    run(window, "{'do':'set','target':'Bram','field':'needs.hunger','value':0}");
    run(window, "{'do':'set','target':'Bram','field':'hp','value':1}");
    StBalancePanel *panel = set_up(1, 0);
    measure(panel, "");
    click_run(panel);
    gui_click(gui_find_label(panel, "Deaths"));
    g_signal_emit_by_name(gui_find_type(panel, ST_TYPE_SPREAD), "run-chosen", 0, 0);
    StWindow *debugger = await_run_window();
    g_assert_cmpint(st_test_ask(gui_world(debugger), "deaths"), ==, 1);
    g_assert_true(
        st_cell_equal(st_editor_get_selection(editor_of(debugger)).cell, (StCell){120, 130}));
    const StCamera *camera =
        st_map_area_get_camera(ST_MAP_AREA(gui_find_type(debugger, ST_TYPE_MAP_AREA)));
    GUI_WAIT_FOR((int)camera->now.center.x == 120 && (int)camera->now.center.y == 130);
    close_newest_window();
}

int main(int argc, char **argv)
{
    gui_init(&argc, &argv);
    g_test_add_func("/balance/a-dot-opens-that-very-run", test_a_dot_opens_that_very_run);
    g_test_add_func("/balance/a-sweep-can-be-stopped-and-exported",
                    test_a_sweep_can_be_stopped_and_exported);
    g_test_add_func("/balance/a-run-of-the-saved-folder-leaves-its-edits-alone",
                    test_a_run_of_the_saved_folder_leaves_its_edits_alone);
    g_test_add_func("/balance/against-another-file", test_against_another_file);
    g_test_add_func("/balance/a-recipe-follows-edits-and-leads-to-art",
                    test_a_recipe_follows_edits_and_leads_to_art);
    g_test_add_func("/balance/a-thought-shows-who-has-it", test_a_thought_shows_who_has_it);
    g_test_add_func("/balance/an-event-can-be-seen-and-fired", test_an_event_can_be_seen_and_fired);
    g_test_add_func("/balance/a-draft-is-compared-with-its-file",
                    test_a_draft_is_compared_with_its_file);
    g_test_add_func("/balance/a-run-opens-on-the-place-of-its-death",
                    test_a_run_opens_on_the_place_of_its_death);
    return g_test_run();
}
