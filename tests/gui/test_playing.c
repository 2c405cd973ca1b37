/* Running a colony from the window: prompts, pauses, bills, work, orders and alerts. */
#include "app/data/data_panel.h"
#include "app/inspector/bills_editor.h"
#include "app/inspector/inspector.h"
#include "app/panels/problems_panel.h"
#include "app/play/news.h"
#include "app/play/pawn_list.h"
#include "app/play/work_grid.h"
#include "app/settings.h"
#include "gui/camp.h"
#include "sim/work/work_order.h"
#include "support/support.h"
#include "world/lookup.h"
#include "world/pawns.h"

static void play_past(StWindow *window, StTick tick)
{
    gui_key("space");
    GUI_WAIT_FOR(playhead(window) > tick || !is_playing(window));
    g_assert_true(is_playing(window));
    gui_key("space");
    GUI_WAIT_FOR(!is_playing(window));
}

static void send_wanderer_at_tick_10(StWindow *window)
{
    run(window, "{'do':'define','registry':'events','row':{'id':'dust','category':'lore',"
                "'effects':[{'do':'event','event':'wanderer_arrival','delay_ticks':10}]}}");
    run(window, "{'do':'fire','event':'dust'}");
}

static void test_prompt_is_answered_once(void)
{
    StWindow *window = open_camp();
    send_wanderer_at_tick_10(window);
    gui_key("2 space");
    g_assert_true(gui_shows(gui_dialog(ADW_TYPE_MESSAGE_DIALOG), "Someone on the road"));
    StTick asked_at = playhead(window);
    g_assert_cmpint(asked_at, ==, 10);
    g_assert_false(is_playing(window));

    gui_answer(window, "Turn them away");
    GUI_WAIT_FOR(playhead(window) > 60);
    const GPtrArray *recorded = st_document_get_scenario(gui_document(window))->history->commands;
    g_assert_cmpuint(recorded->len, ==, 1);
    g_assert_cmpstr(st_command_name(recorded->pdata[0]), ==, "answer");
    g_assert_cmpint(((const StCommand *)recorded->pdata[0])->tick, ==, asked_at);

    gui_key("Home");
    GUI_WAIT_FOR(playhead(window) == 0);
    play_past(window, 60);
    g_assert_false(gui_has_dialog(ADW_TYPE_MESSAGE_DIALOG));
    /* The default would have made it three. */
    g_assert_cmpint(st_world_colonist_count(gui_world(window)), ==, 2);
    gui_close_window(window);
}

static void test_prompt_can_be_a_banner(void)
{
    StWindow *window = open_camp();
    g_settings_set_boolean(st_settings(), "pause-on-prompt", FALSE);
    send_wanderer_at_tick_10(window);
    play_past(window, 14);
    GtkWidget *news = gui_find_type(window, ST_TYPE_NEWS);
    gui_find_label(news, "Someone on the road");
    g_assert_cmpint(st_world_colonist_count(gui_world(window)), ==, 3);

    gui_key("Home");
    GUI_WAIT_FOR(!gui_shows(news, "Someone on the road"));
    play_past(window, 30);
    g_assert_false(gui_shows(news, "Someone on the road"));
    gui_close_window(window);
}

static void test_event_is_fired_from_the_menu(void)
{
    StWindow *window = open_camp();
    st_window_show_panel(window, "colony");
    gui_click(gui_find_label(window, "Fire Event"));
    gui_click(gui_find_label(window, "Wanderer"));
    gui_click(gui_find_label(window, "Someone on the road"));
    gui_answer(window, "Take them in");
    GUI_WAIT_FOR(st_world_colonist_count(gui_world(window)) == 3);
    g_assert_cmpint(playhead(window), ==, 0);
    g_assert_false(is_playing(window));
    gui_close_window(window);
}

static void test_threat_pauses_if_asked_to(void)
{
    StWindow *window = open_camp();
    run(window, "{'do':'place','what':'wolf','name':'<b>Fang','at':[11,7]}");
    gui_key("4 space");
    GUI_WAIT_FOR(playhead(window) > 0 && !is_playing(window));
    gui_find_label(window, "<b>Fang is on the hunt");
    /* It is in sight from the start, and full speed would have gone hundreds of ticks on. */
    g_assert_cmpint(playhead(window), <, 20);

    g_settings_set_boolean(st_settings(), "pause-on-threat", FALSE);
    gui_key("Home");
    st_editor_set_mode(editor_of(window), ST_MODE_DESIGN);
    run(window, "{'do':'set','target':'<b>Fang','field':'name','value':'Tooth'}");
    gui_key("1");
    play_past(window, 20);
    gui_find_label(window, "Tooth is on the hunt");
    gui_close_window(window);
}

static void test_low_food_pauses_only_if_asked_to(void)
{
    StWindow *window = open_camp();
    /* Four meals give 240, and two pawns eat 192 a day; one meal less is too little. */
    run(window, "{'do':'place','what':'meal','count':4,'at':[2,3]}");
    run(window, "{'do':'set','target':'Ada','field':'needs.hunger','value':20}");
    g_assert_false(g_settings_get_boolean(st_settings(), "pause-on-low-food"));
    g_settings_set_boolean(st_settings(), "pause-on-low-food", TRUE);
    gui_key("4 space");
    gui_find_label(window, "Less than a day’s food is left");
    g_assert_false(is_playing(window));
    g_assert_cmpint(st_test_ask(gui_world(window), "total(\"meal\")"), ==, 3);
    gui_close_window(window);
}

static uint32_t bill_count(StWindow *window)
{
    return ST_SPAN_LENGTH(StBill, st_world_thing_at(gui_world(window), hearth)->bills);
}

static const StBill *bill(StWindow *window, uint32_t position)
{
    const StWorld *world = gui_world(window);
    return &ST_SPAN_ITEMS(const StBill, &world->arena,
                          st_world_thing_at(world, hearth)->bills)[position];
}

static bool bill_makes(StWindow *window, uint32_t position, const char *recipe)
{
    return bill(window, position)->recipe ==
           st_defs_find(gui_world(window)->defs, ST_REGISTRY_RECIPES, recipe);
}

static void add_bill(StWindow *window, const char *label)
{
    uint32_t before = bill_count(window);
    gui_click(gui_find_label(window, "Add Bill"));
    gui_click(gui_find_label(gui_find_type(window, GTK_TYPE_POPOVER_MENU), label));
    GUI_WAIT_FOR(bill_count(window) == before + 1);
}

static void test_bill_is_added_changed_and_made(void)
{
    StWindow *window = open_camp();
    gui_click_cell(window, hearth);
    add_bill(window, "Bake bread");
    gui_find_label(window, "Waiting for: Flour");
    add_bill(window, "Cook a meal");
    gui_click(gui_find_action(window, "bills.move((uint32 0, 1))"));
    GUI_WAIT_FOR(bill_makes(window, 0, "cook_meal") && bill_makes(window, 1, "bake_bread"));
    gui_find_label(window, "Waiting for: Potato");
    gui_click(gui_find_action(window, "bills.move((uint32 1, 0))"));
    GUI_WAIT_FOR(bill_count(window) == 1);
    g_assert_true(bill_makes(window, 0, "cook_meal"));

    gui_click(gui_find_named(gui_find_type(window, ST_TYPE_BILLS_EDITOR), "count"));
    gui_key("ctrl+a 2 Return");
    GUI_WAIT_FOR(bill(window, 0)->count == 2);
    run(window, "{'do':'place','what':'potato','count':10,'at':[6,4]}");
    gui_find_label(window, "Ready");

    st_editor_seek(editor_of(window), 3 * ST_TICKS_PER_HOUR);
    GUI_WAIT_FOR(!st_document_is_stale(gui_document(window)) && !gui_shows(window, "Cook a meal"));
    g_assert_cmpint(st_test_ask(gui_world(window), "total(\"meal\")"), ==, 2);
    g_assert_cmpint(st_test_ask(gui_world(window), "total(\"potato\")"), ==, 6);
    gui_close_window(window);
}

static int32_t priority(StWindow *window, const char *pawn, const char *work)
{
    const StWorld *world = gui_world(window);
    return st_test_pawn(world, pawn)->work[st_defs_find(world->defs, ST_REGISTRY_WORK, work) - 1];
}

static bool work_is_at(StWindow *window, uint32_t position, const char *work)
{
    const StWorld *world = gui_world(window);
    return st_work_order(world).rows[position] == st_defs_find(world->defs, ST_REGISTRY_WORK, work);
}

static void test_work_grid_sets_priorities_and_order(void)
{
    StWindow *window = open_camp();
    st_window_show_panel(window, "work");
    GtkWidget *grid = gui_find_type(window, ST_TYPE_WORK_GRID);
    gui_click(gui_find_named(grid, "Bram.cooking"));
    GUI_WAIT_FOR(priority(window, "Bram", "cooking") == 2);
    gui_key("0");
    GUI_WAIT_FOR(priority(window, "Bram", "cooking") == ST_WORK_OFF);
    gui_button("click", GDK_BUTTON_SECONDARY);
    GUI_WAIT_FOR(priority(window, "Bram", "cooking") == 1);
    g_assert_cmpint(priority(window, "Ada", "cooking"), ==, 3);

    g_assert_true(work_is_at(window, 2, "cooking"));
    gui_key("ctrl+Left");
    GUI_WAIT_FOR(work_is_at(window, 1, "cooking"));
    gui_key("ctrl+Left");
    GUI_WAIT_FOR(work_is_at(window, 0, "cooking"));

    GtkWidget *heading = gui_find_label(grid, "Mining");
    gui_point(heading, 10, 5);
    gui_button("mousedown", GDK_BUTTON_PRIMARY);
    gui_point(heading, -30, 5);
    gui_point(gui_find_label(grid, "Cooking"), 12, 5);
    gui_button("mouseup", GDK_BUTTON_PRIMARY);
    GUI_WAIT_FOR(work_is_at(window, 0, "mining") && work_is_at(window, 1, "cooking"));
    gui_key("ctrl+z");
    GUI_WAIT_FOR(work_is_at(window, 0, "cooking"));
    gui_close_window(window);
}

static const StItem *stack_of(StWindow *window, StCell cell, const char *id)
{
    const StWorld *world = gui_world(window);
    ST_ITEMS_FOREACH (item, world, st_world_item_at(world, cell))
        if (item->row == st_defs_find(world->defs, ST_REGISTRY_ITEMS, id))
            return item;
    g_assert_not_reached();
}

static void test_listed_pawn_is_given_a_bed_and_gear(void)
{
    StWindow *window = open_camp();
    run(window, "{'do':'place','what':'wood','count':5,'at':[1,5]}");
    run(window, "{'do':'place','what':'sword','at':[1,5]}");
    run(window, "{'do':'place','what':'bow','at':[1,5]}");
    st_editor_set_mode(editor_of(window), ST_MODE_PLAY);
    st_window_show_panel(window, "pawns");
    gui_click(gui_find_label(gui_find_type(window, ST_TYPE_PAWN_LIST), "Bram"));
    GUI_WAIT_FOR(st_editor_get_selected_pawn(editor_of(window)) ==
                 st_test_pawn(gui_world(window), "Bram"));
    gui_key("ctrl+0");

    choose_from_menu(window, bed, "Assign Bed to Bram");
    GUI_WAIT_FOR(st_world_thing_at(gui_world(window), bed)->owner.size > 0);
    choose_from_menu(window, crate, "Assign Sword to Bram");
    GUI_WAIT_FOR(stack_of(window, crate, "sword")->assigned.size > 0);
    g_assert_cmpuint(stack_of(window, crate, "bow")->assigned.size, ==, 0);
    choose_from_menu(window, crate, "Forbid");
    GUI_WAIT_FOR(stack_of(window, crate, "wood")->forbidden);
    gui_close_window(window);
}

static void test_inspector_shows_only_what_applies(void)
{
    StWindow *window = open_camp();
    run(window, "{'do':'place','what':'tree','at':[4,6]}");
    run(window, "{'do':'place','what':'wood','count':5,'at':[1,5]}");
    gui_click_cell(window, hearth);
    gui_find_label(window, "Fuel");
    gui_click_cell(window, (StCell){4, 6});
    gui_find_label(gui_find_type(window, ST_TYPE_INSPECTOR), "Tree");
    g_assert_false(gui_shows(window, "Fuel") || gui_shows(window, "Bills") ||
                   gui_shows(window, "Owner"));

    gui_click_cell(window, crate);
    gui_click(gui_find_label(window, "Empty"));
    GUI_WAIT_FOR(st_world_item_at(gui_world(window), crate) == NULL);
    g_assert_cmpint(st_test_ask(gui_world(window), "total(\"wood\")"), ==, 5);
    gui_close_window(window);
}

static void test_problem_is_counted_found_and_fixed(void)
{
    StWindow *window = open_camp();
    st_window_show_panel(window, "problems");
    StPanel *panel = ST_PANEL(gui_find_type(window, ST_TYPE_PROBLEMS_PANEL));
    /* The camp has no food, and too few beds. */
    GUI_WAIT_FOR(st_panel_get_count(panel) > 0);
    guint before = st_panel_get_count(panel);
    run(window, "{'do':'paint','layer':'wall','with':'wood_wall','at':[2,2]}");
    GUI_WAIT_FOR(st_panel_get_count(panel) == before + 1);

    gui_click(gui_find_label(panel, "(2, 2)"));
    GUI_WAIT_FOR(st_editor_get_selected_pawn(editor_of(window)) ==
                 st_test_pawn(gui_world(window), "Ada"));
    gui_click(gui_find_type(panel, GTK_TYPE_BUTTON));
    GUI_WAIT_FOR(st_panel_get_count(panel) == before);
    g_assert_true(
        st_world_walkable(gui_world(window), st_test_pawn(gui_world(window), "Ada")->entity.cell));

    run(window, "{'do':'define','registry':'events','row':{'id':'fever','weight':0}}");
    gui_click(gui_find_label(panel, "event_never_fires"));
    StDataPanel *data = ST_DATA_PANEL(gui_find_type(window, ST_TYPE_DATA_PANEL));
    GUI_WAIT_FOR(g_strcmp0(st_data_panel_get_ids(data)[0], "fever") == 0);
    g_assert_cmpint(st_data_panel_get_registry(data), ==, ST_REGISTRY_EVENTS);
    gui_close_window(window);
}

int main(int argc, char **argv)
{
    gui_init(&argc, &argv);
    g_test_add_func("/playing/prompt-is-answered-once", test_prompt_is_answered_once);
    g_test_add_func("/playing/prompt-can-be-a-banner", test_prompt_can_be_a_banner);
    g_test_add_func("/playing/event-is-fired-from-the-menu", test_event_is_fired_from_the_menu);
    g_test_add_func("/playing/threat-pauses-if-asked-to", test_threat_pauses_if_asked_to);
    g_test_add_func("/playing/low-food-pauses-only-if-asked-to",
                    test_low_food_pauses_only_if_asked_to);
    g_test_add_func("/playing/bill-is-added-changed-and-made", test_bill_is_added_changed_and_made);
    g_test_add_func("/playing/work-grid-sets-priorities-and-order",
                    test_work_grid_sets_priorities_and_order);
    g_test_add_func("/playing/listed-pawn-is-given-a-bed-and-gear",
                    test_listed_pawn_is_given_a_bed_and_gear);
    g_test_add_func("/playing/inspector-shows-only-what-applies",
                    test_inspector_shows_only_what_applies);
    g_test_add_func("/playing/problem-is-counted-found-and-fixed",
                    test_problem_is_counted_found_and_fixed);
    return g_test_run();
}
