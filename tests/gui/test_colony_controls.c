/* Orders, the inspector's gear, names and buttons, and what stops or slows the clock. */
#include "app/inspector/gear_editor.h"
#include "app/inspector/inspector.h"
#include "app/settings.h"
#include "gui/camp.h"
#include "gui/editing.h"
#include "world/lookup.h"
#include "world/pawns.h"

static const StCell bram = {5, 2};

/* Opening a window takes longer than most of these tests, so they share one. */
static StWindow *shared_window;

static StWindow *fresh_camp(void)
{
    if (shared_window == NULL)
        shared_window = gui_open_window();
    st_window_show_panel(shared_window, "inspector");
    gtk_widget_grab_focus(gui_find_type(shared_window, ST_TYPE_MAP_AREA));
    pitch_camp(shared_window);
    return shared_window;
}

static const StPawn *ada(StWindow *window)
{
    return st_test_pawn(gui_world(window), "Ada");
}

static bool holds(StWindow *window, const char *expression)
{
    g_autofree char *quoted = g_strdelimit(g_strdup(expression), "'", '"');
    return st_test_ask(gui_world(window), quoted);
}

#define assert_holds(window, expression) g_assert_true(holds(window, expression))

static void select_ada(StWindow *window)
{
    gui_click_cell(window, ada(window)->entity.cell);
    GUI_WAIT_FOR(st_editor_get_selected_pawn(editor_of(window)) == ada(window));
}

/* So that nothing is done but by order. */
static void turn_work_off(StWindow *window, const char *pawn)
{
    ST_ROWS_FOREACH (work, gui_world(window)->defs, ST_REGISTRY_WORK) {
        g_autofree char *command =
            g_strdup_printf("{'do':'set','target':'%s','field':'work.%s','value':'off'}", pawn,
                            st_defs_id(gui_world(window)->defs, ST_REGISTRY_WORK, work));
        run(window, command);
    }
}

static StWindow *open_idle_camp(void)
{
    StWindow *window = fresh_camp();
    turn_work_off(window, "Ada");
    turn_work_off(window, "Bram");
    select_ada(window);
    st_editor_set_mode(editor_of(window), ST_MODE_PLAY);
    return window;
}

/* Gives Ada the order, and runs on until she has carried it out. */
static void order(StWindow *window, StCell cell, const char *entry)
{
    choose_from_menu(window, cell, entry);
    GUI_WAIT_FOR(ada(window)->orders.size > 0);
    StTick limit = playhead(window) + 2 * ST_TICKS_PER_HOUR;
    while (ada(window)->orders.size > 0 || ada(window)->job.motive == ST_MOTIVE_FORCED) {
        g_assert_cmpint(playhead(window), <, limit);
        gui_seek(window, playhead(window) + 20);
    }
}

/* Leaves the menu open. */
static GtkWidget *open_menu(StWindow *window, StCell cell)
{
    gui_point_at_cell(window, cell);
    gui_button("click", GDK_BUTTON_SECONDARY);
    return gui_find_type(window, GTK_TYPE_POPOVER_MENU);
}

static void assert_menu(StWindow *window, StCell cell, const char *has, const char *lacks)
{
    GtkWidget *menu = open_menu(window, cell);
    g_assert_true(gui_shows(menu, has));
    g_auto(GStrv) words = g_strsplit(lacks, " ", -1);
    for (char **word = words; *word != NULL; word++)
        g_assert_false(gui_shows(menu, *word));
    gui_key("Escape");
    GUI_WAIT_FOR(!gui_shows(window, has));
}

static void test_menu_offers_what_would_be_done(void)
{
    StWindow *window = open_idle_camp();
    run(window, "{'do':'set','target':[8,2],'field':'fuel','value':0}");
    assert_menu(window, hearth, "Refuel This (needs 1 wood; ", "Bury Haul Work");
    run(window, "{'do':'bill','at':[8,2],'recipe':'cook_meal'}");
    assert_menu(window, hearth, "Work Here (needs 2 potato; ", "Bury Haul");
    run(window, "{'do':'place','what':'sword','at':[0,0]}");
    assert_menu(window, (StCell){0, 0}, "Haul This", "Bury Refuel");
    run(window, "{'do':'set','target':'Bram','field':'hp','value':0}");
    gui_seek(window, 20);
    assert_menu(window, bram, "Rescue", "Treat Feed");
}

static void test_order_takes_work_from_another(void)
{
    StWindow *window = open_idle_camp();
    run(window, "{'do':'place','what':'potato','count':2,'at':[11,0]}");
    run(window, "{'do':'set','target':'Bram','field':'work.hauling','value':1}");
    gui_seek(window, 10);
    assert_holds(window, "job('Bram') == 'haul'");
    choose_from_menu(window, (StCell){11, 0}, "Haul This");
    GUI_WAIT_FOR(ada(window)->orders.size > 0);
    gui_seek(window, 12);
    assert_holds(window, "job('Ada') == 'haul' and job('Bram') != 'haul'");
}

static void test_chores_are_done_by_order(void)
{
    StWindow *window = open_idle_camp();
    run(window, "{'do':'place','what':'wood','count':20,'at':[1,5]}");
    run(window, "{'do':'set','target':[8,2],'field':'fuel','value':0}");
    order(window, hearth, "Refuel This");
    assert_holds(window, "total('wood') == 20 - 10 and lights == 1");

    run(window, "{'do':'place','what':'potato','count':2,'at':[6,4]}");
    run(window, "{'do':'bill','at':[8,2],'recipe':'cook_meal'}");
    order(window, hearth, "Work Here");
    assert_holds(window, "total('meal') == 1 and total('potato') == 0");

    run(window, "{'do':'paint','layer':'floor','with':'wood_floor','at':[0,0]}");
    run(window, "{'do':'paint','layer':'dirt','with':80,'at':[0,0]}");
    order(window, (StCell){0, 0}, "Clean Here");
    assert_holds(window, "dirt_at(0, 0) == 0");
}

static void test_pawn_is_armed_and_sent_to_fight(void)
{
    StWindow *window = open_idle_camp();
    run(window, "{'do':'place','what':'sword','at':[0,0]}");
    order(window, (StCell){0, 0}, "Equip This");
    assert_holds(window, "equipped('Ada', 'weapon') == 'sword'");

    run(window, "{'do':'define','registry':'creatures','row':{'id':'hare','mind':'animal'}}");
    run(window, "{'do':'place','what':'hare','at':[11,0]}");
    run(window, "{'do':'set','target':'Ada','field':'skills.combat','value':10}");
    order(window, (StCell){11, 0}, "Attack This");
    assert_holds(window, "count('hare') == 0");
}

static void test_assigned_bed_and_gear_are_taken_up(void)
{
    StWindow *window = fresh_camp();
    run(window, "{'do':'place','what':'bed','at':[2,0]}");
    run(window, "{'do':'place','what':'sword','at':[5,3]}");
    run(window, "{'do':'equip','pawn':'Ada','what':'bow'}");
    select_ada(window);
    st_editor_set_mode(editor_of(window), ST_MODE_PLAY);
    choose_from_menu(window, (StCell){5, 3}, "Assign Sword to Ada");
    GUI_WAIT_FOR(st_world_item_at(gui_world(window), (StCell){5, 3})->assigned.size > 0);
    choose_from_menu(window, bed, "Assign Bed to Ada");
    GUI_WAIT_FOR(st_world_thing_at(gui_world(window), bed)->owner.size > 0);
    gui_seek(window, 300);
    /* Bram stood next to it, unarmed. */
    assert_holds(window, "equipped('Ada', 'weapon') == 'sword'");

    run(window, "{'do':'set','target':'Ada','field':'at','value':[2,1]}");
    run(window, "{'do':'order','pawn':'Ada','job':'sleep'}");
    run(window, "{'do':'set','target':'Ada','field':'needs.sleep','value':10}");
    gui_seek(window, 600);
    assert_holds(window, "asleep('Ada') and pawn_x('Ada') == 10");
    choose_from_menu(window, bed, "Take Bed From Ada");
    GUI_WAIT_FOR(st_world_thing_at(gui_world(window), bed)->owner.size == 0);
}

static void test_fallen_pawn_is_rescued_and_treated_or_buried(void)
{
    StWindow *window = open_idle_camp();
    run(window, "{'do':'set','target':'Bram','field':'hp','value':0}");
    run(window, "{'do':'set','target':'Bram','field':'statuses.bleeding','value':7000}");
    gui_seek(window, 20);
    order(window, bram, "Rescue");
    assert_holds(window, "in_bed('Bram') and has_status('Bram', 'bleeding')");
    order(window, bed, "Treat");
    assert_holds(window, "not has_status('Bram', 'bleeding')");

    gui_key("ctrl+z ctrl+z");
    gui_seek(window, 7 * ST_TICKS_PER_HOUR);
    assert_holds(window, "deaths == 1");
    run(window, "{'do':'zone','kind':'stockpile','accepts':['corpse'],'rect':[0,7,2,1]}");
    order(window, bram, "Bury This");
    assert_holds(window, "graves == 1");
}

static bool is_in_view(GtkWidget *widget, GtkWidget *scroller)
{
    graphene_rect_t bounds;
    return gtk_widget_compute_bounds(widget, scroller, &bounds) && bounds.origin.y >= 0 &&
           bounds.origin.y + bounds.size.height <= (float)gtk_widget_get_height(scroller);
}

/* Turns the wheel over the panel's margin until the widget shows, and clicks it. */
static void scroll_and_click(GtkWidget *widget)
{
    GtkWidget *scroller = gtk_widget_get_ancestor(widget, GTK_TYPE_SCROLLED_WINDOW);
    gui_point(scroller, 3, 20);
    for (gint64 began = g_get_monotonic_time(); !is_in_view(widget, scroller);
         gui_poll(began, "the widget to scroll into view"))
        gui_button("click --repeat 3 --delay 0", 5);
    gui_click(widget);
}

static void pick(GtkWidget *drop_down, const char *label)
{
    scroll_and_click(drop_down);
    gui_click(gui_find_label(gui_find_type(drop_down, GTK_TYPE_LIST_VIEW), label));
}

static void test_starting_gear_is_chosen(void)
{
    StWindow *window = fresh_camp();
    select_ada(window);
    GtkWidget *weapon = gui_find_named(gui_find_type(window, ST_TYPE_GEAR_EDITOR), "weapon");
    pick(weapon, "Sword");
    WAIT_UNTIL(window, "equipped(\"Ada\", \"weapon\") == \"sword\"");
    GtkWidget *quality = gui_find_type(gtk_widget_get_next_sibling(weapon), GTK_TYPE_DROP_DOWN);
    pick(quality, "Masterwork");
    GUI_WAIT_FOR(st_pawn_equipment(gui_world(window), ada(window), ST_SLOT_WEAPON)->quality ==
                 ST_QUALITY_MASTERWORK);
    pick(weapon, "Nothing");
    WAIT_UNTIL(window, "total(\"sword\") == 0");
    gui_key("ctrl+z");
    gui_find_label(weapon, "Sword");
    gui_find_label(quality, "Masterwork");
    g_assert_cmpint(st_document_get_mode(gui_document(window)), ==, ST_MODE_DESIGN);
}

static void test_crate_is_named_emptied_and_demolished(void)
{
    StWindow *window = fresh_camp();
    run(window, "{'do':'place','what':'potato','count':5,'at':[1,5]}");
    run(window, "{'do':'zone','name':'Yard','kind':'stockpile','rect':[4,5,3,2]}");
    run(window, "{'do':'place','what':'stone_chunk','at':[6,6]}");
    gui_click_cell(window, crate);
    GtkWidget *inspector = gui_find_type(window, ST_TYPE_INSPECTOR);
    scroll_and_click(gui_find_named(inspector, "label"));
    /* Digits, letters and the space are all shortcuts elsewhere. */
    gui_type("<b>1 & b");
    gui_key("Return");
    gui_find_label(inspector, "<b>1 & b");
    g_assert_false(is_playing(window));

    scroll_and_click(gui_find_label(inspector, "Empty"));
    WAIT_UNTIL(window, "items_at(1, 5, \"potato\") == 0 and total(\"potato\") == 5");
    GUI_WAIT_FOR(!gui_shows(inspector, "Stack of"));
    scroll_and_click(gui_find_label(inspector, "Demolish"));
    gui_find_label(inspector, "Deconstruct");
    g_assert_false(gui_shows(inspector, "Demolish"));

    gui_click_cell(window, (StCell){4, 5});
    scroll_and_click(gui_find_label(inspector, "Delete Zone"));
    GUI_WAIT_FOR(st_world_zone_at(gui_world(window), (StCell){6, 6}) == NULL);
    assert_holds(window, "items_at(6, 6, 'stone_chunk') == 1");
    GUI_WAIT_FOR(!gui_shows(inspector, "Yard"));
    gui_seek(window, ST_TICKS_PER_HOUR);
    assert_holds(window, "count('crate') == 0");
}

static void skip_to_season(StWindow *window, const char *season, int days)
{
    gui_click(gui_find_label(window, "Skip To"));
    gui_click(gui_find_label(gui_find_type(window, GTK_TYPE_POPOVER_MENU), season));
    g_autofree char *shown = g_strconcat(season, ", day 1 of 12", NULL);
    gui_find_label(window, shown);
    g_assert_cmpint(playhead(window), ==, days * ST_TICKS_PER_DAY);
}

static void test_season_is_skipped_to(void)
{
    StWindow *window = fresh_camp();
    st_window_show_panel(window, "colony");
    skip_to_season(window, "Summer", 12);
    skip_to_season(window, "Spring", 48);
}

/* At full speed. */
static void play_until_paused(StWindow *window)
{
    StTick from = playhead(window);
    gui_key("4 space");
    GUI_WAIT_FOR(playhead(window) > from && !is_playing(window));
}

/* Alone and with no bed, she loses 60 health at tick 100, and the rest at 200. */
static StWindow *open_on_doomed_ada(void)
{
    StWindow *window = fresh_camp();
    run(window, "{'do':'remove','cells':[[5,2],[10,4]]}");
    run(window, "{'do':'define','registry':'events','row':{'id':'doom','category':'lore',"
                "'effects':[{'do':'heal','amount':-60,'delay_ticks':100},"
                "{'do':'heal','amount':-100,'delay_ticks':200}]}}");
    run(window, "{'do':'fire','event':'doom'}");
    return window;
}

static double rate_at(StWindow *window, const char *key)
{
    gui_key(key);
    return st_player_ticks_per_second(st_editor_get_player(editor_of(window)), gui_world(window));
}

static void test_fall_and_death_pause_and_a_ghost_is_slow(void)
{
    StWindow *window = open_on_doomed_ada();
    play_until_paused(window);
    gui_find_label(window, "Ada is down");
    g_assert_cmpint(playhead(window), ==, 200);
    g_assert_cmpfloat(rate_at(window, "1"), ==, 20);

    play_until_paused(window);
    gui_find_label(window, "Ada has died");
    g_assert_cmpint(playhead(window), ==, 200 + 6 * ST_TICKS_PER_HOUR);
    g_assert_cmpfloat(rate_at(window, "1"), ==, 10);
    g_assert_cmpfloat(rate_at(window, "2"), ==, 50);
    g_assert_cmpfloat(rate_at(window, "3"), ==, 120);
}

static void test_only_the_chosen_triggers_pause(void)
{
    StWindow *window = open_on_doomed_ada();
    g_settings_set_boolean(st_settings(), "pause-on-low-health", TRUE);
    g_settings_set_boolean(st_settings(), "pause-on-downed", FALSE);
    g_settings_set_boolean(st_settings(), "pause-on-death", FALSE);
    play_until_paused(window);
    gui_find_label(window, "Ada’s health is low");
    g_assert_cmpint(playhead(window), ==, 100);

    /* An edit makes the same fall news again. */
    gui_seek(window, 99);
    run(window, "{'do':'place','what':'wood','at':[0,7]}");
    play_until_paused(window);
    g_assert_cmpint(playhead(window), ==, 100);

    /* The next to stop the clock is the wanderer who finds the ghost colony, days later. */
    play_until_paused(window);
    g_assert_cmpint(playhead(window), >, 3 * ST_TICKS_PER_DAY);
    gui_dialog(ADW_TYPE_MESSAGE_DIALOG);
}

int main(int argc, char **argv)
{
    gui_init(&argc, &argv);
    g_test_add_func("/controls/menu-offers-what-would-be-done",
                    test_menu_offers_what_would_be_done);
    g_test_add_func("/controls/order-takes-work-from-another", test_order_takes_work_from_another);
    g_test_add_func("/controls/chores-are-done-by-order", test_chores_are_done_by_order);
    g_test_add_func("/controls/pawn-is-armed-and-sent-to-fight",
                    test_pawn_is_armed_and_sent_to_fight);
    g_test_add_func("/controls/assigned-bed-and-gear-are-taken-up",
                    test_assigned_bed_and_gear_are_taken_up);
    g_test_add_func("/controls/fallen-pawn-is-rescued-and-treated-or-buried",
                    test_fallen_pawn_is_rescued_and_treated_or_buried);
    g_test_add_func("/controls/starting-gear-is-chosen", test_starting_gear_is_chosen);
    g_test_add_func("/controls/crate-is-named-emptied-and-demolished",
                    test_crate_is_named_emptied_and_demolished);
    g_test_add_func("/controls/season-is-skipped-to", test_season_is_skipped_to);
    g_test_add_func("/controls/fall-and-death-pause-and-a-ghost-is-slow",
                    test_fall_and_death_pause_and_a_ghost_is_slow);
    /* Last, since it changes the preferences and leaves a prompt open. */
    g_test_add_func("/controls/only-the-chosen-triggers-pause",
                    test_only_the_chosen_triggers_pause);
    int status = g_test_run();
    g_clear_pointer(&shared_window, gui_close_window);
    return status;
}
