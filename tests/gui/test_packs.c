#include "app/data/data_panel.h"
#include "app/fields/picker.h"
#include "app/inspector/inspector.h"
#include "app/inventory/inventory_panel.h"
#include "app/map/map_area.h"
#include "gui/camp.h"
#include "io/packs.h"
#include "world/inventory.h"
#include "world/items.h"
#include "world/lookup.h"

static const StCell ada = {2, 2};
static const StCell chest = {5, 2};
static const StCell kiln = {8, 5};

static StWindow *open_outpost(void)
{
    StWindow *window = gui_open_window();
    g_autoptr(StDefs) defs = st_test_packs(ST_TEST_PACK_SETS - 1);
    StWorld *world = st_world_new(defs, 20, 12, 1);
    st_test_do(world, "{'do':'place','what':'colonist','name':'Ada','at':[2,2]}");
    st_test_do(world, "{'do':'give','pawn':'Ada','what':'wood','count':30}");
    st_test_do(world, "{'do':'place','what':'chest','at':[5,2]}");
    st_test_do(world, "{'do':'place','what':'flint','count':4,'at':[5,2]}");
    st_test_do(world, "{'do':'place','what':'kiln','at':[8,5]}");
    st_test_do(world, "{'do':'place','what':'bed','at':[12,2]}");
    st_test_do(world, "{'do':'place','what':'goat','name':'Dunja','at':[3,8]}");
    st_test_do(world, "{'do':'paint','layer':'terrain','with':'shallow_water','at':[0,5]}");
    st_editor_open(editor_of(window), st_scenario_new(world), "outpost", NULL);
    const StCamera *camera =
        st_map_area_get_camera(ST_MAP_AREA(gui_find_type(window, ST_TYPE_MAP_AREA)));
    GUI_WAIT_FOR(camera->now.center.x == 10 && camera->now.center.y == 6);
    gui_key("s");
    return window;
}

static const StPawn *pawn_named(StWindow *window, const char *name)
{
    return st_test_pawn(gui_world(window), name);
}

static int32_t count_in(StWindow *window, StCell owner, int slot)
{
    const StWorld *world = gui_world(window);
    g_autoptr(GPtrArray) layout = st_inventory_layout(
        world, st_cell_equal(owner, ada) ? &pawn_named(window, "Ada")->entity
                                         : &st_world_thing_at(world, owner)->entity);
    const StItem *stack = layout->pdata[slot - 1];
    return stack != NULL ? stack->count : 0;
}

static uint32_t count_orders(StWindow *window)
{
    return ST_SPAN_LENGTH(StOrder, pawn_named(window, "Ada")->orders);
}

static void shift_click(GtkWidget *widget)
{
    gui_hold("keydown", "shift");
    gui_click(widget);
    gui_hold("keyup", "shift");
}

static void test_stacks_move_by_pointer_and_by_keys(void)
{
    StWindow *window = open_outpost();
    gui_click_cell(window, chest);
    gui_click_cell(window, ada);
    GUI_WAIT_FOR(gui_shows(window, "Warmth Tends To"));
    gui_click(gui_find_label(gui_find_type(window, ST_TYPE_INSPECTOR), "Inventory"));
    GtkWidget *panel = gui_find_type(window, ST_TYPE_INVENTORY_PANEL);

    gui_point(gui_find_named(panel, "pack-1"), 8, 8);
    gui_button("click", GDK_BUTTON_SECONDARY);
    GUI_WAIT_FOR(gui_shows(panel, "Picked up: Wood ×15"));
    gui_click(gui_find_named(panel, "pack-10"));
    GUI_WAIT_FOR(count_in(window, ada, 1) == 15 && count_in(window, ada, 10) == 15);

    gui_click(gui_find_named(panel, "pack-1"));
    gui_click(gui_find_named(panel, "container-1"));
    GUI_WAIT_FOR(count_in(window, ada, 1) == 4 && count_in(window, chest, 1) == 15);
    shift_click(gui_find_named(panel, "pack-10"));
    GUI_WAIT_FOR(count_in(window, ada, 10) == 0 && count_in(window, chest, 1) == 30);
    gui_drag_and_drop(gui_find_named(panel, "container-1"), gui_find_named(panel, "pack-3"), 8, 8);
    GUI_WAIT_FOR(count_in(window, ada, 3) == 30);

    gtk_widget_grab_focus(gui_find_named(panel, "pack-3"));
    gui_key("ctrl+Return Right ctrl+Return");
    GUI_WAIT_FOR(count_in(window, ada, 3) == 29 && count_in(window, ada, 4) == 1);
    GUI_WAIT_FOR(gui_shows(panel, "Picked up: Wood ×14"));
    gui_key("Escape");
    GUI_WAIT_FOR(!gui_shows(panel, "Picked up"));
    gui_key("ctrl+z");
    GUI_WAIT_FOR(count_in(window, ada, 3) == 30);

    st_editor_set_mode(editor_of(window), ST_MODE_PLAY);
    gui_click(gui_find_named(panel, "hand-3"));
    GUI_WAIT_FOR(pawn_named(window, "Ada")->hand == 3);
    g_assert_cmpuint(st_document_get_scenario(gui_document(window))->history->commands->len, ==, 1);

    g_assert_false(gtk_widget_get_sensitive(gui_find_named(panel, "make_hand_torch")));
    g_assert_true(gui_shows(panel, "Stick 0/1, Fibre 0/2"));
    gtk_widget_grab_focus(gui_find_named(panel, "make_club"));
    gui_key("shift+Return");
    GUI_WAIT_FOR(count_orders(window) == 5);

    GtkWidget *picker = gui_find_type(panel, ST_TYPE_PICKER);
    gtk_widget_activate(st_picker_get_button(ST_PICKER(picker)));
    gui_find_type(picker, GTK_TYPE_SEARCH_ENTRY);
    gui_type("Honey");
    gui_key("Return");
    GUI_WAIT_FOR(st_test_ask(gui_world(window), "total(\"honey\")") == 1);

    gui_click(gui_find_named(panel, "pack-3"));
    GUI_WAIT_FOR(gui_shows(panel, "Picked up: Wood ×30"));
    gui_click(gui_find_named(panel, "delete-stack"));
    GUI_WAIT_FOR(st_test_ask(gui_world(window), "total(\"wood\")") == 0);
    gui_close_window(window);
}

static void test_each_thing_shows_its_own_fields_and_orders(void)
{
    StWindow *window = open_outpost();
    GtkWidget *inspector = gui_find_type(window, ST_TYPE_INSPECTOR);
    gui_click_cell(window, (StCell){12, 2});
    GUI_WAIT_FOR(gui_shows(inspector, "Owner"));
    g_assert_false(gui_shows(inspector, "Starts by itself") || gui_shows(inspector, "Added risk"));

    /* 900 ticks by hand, and 1.334 times that by itself. */
    gui_click_cell(window, kiln);
    GUI_WAIT_FOR(gui_shows(inspector, "needs 4 more wood") && gui_shows(inspector, "900 ticks"));
    gui_click(gui_find_type(gui_find_named(inspector, "machine.auto"), GTK_TYPE_CHECK_BUTTON));
    GUI_WAIT_FOR(gui_shows(inspector, "1201 ticks"));
    gui_drag_cells(window, kiln, (StCell){8, 7});
    GUI_WAIT_FOR(st_world_thing_at(gui_world(window), (StCell){8, 7}) != NULL);
    g_assert_null(st_world_thing_at(gui_world(window), kiln));
    g_assert_true(st_world_thing_at(gui_world(window), (StCell){8, 7})->machine.automatic);
    gui_key("ctrl+shift+a");

    gui_click_cell(window, ada);
    gtk_widget_activate(gtk_widget_get_parent(gui_find_label(inspector, "Go Sleep")));
    GUI_WAIT_FOR(count_orders(window) == 1);
    st_editor_set_mode(editor_of(window), ST_MODE_PLAY);
    choose_from_menu(window, (StCell){0, 5}, "Drink Here");
    GUI_WAIT_FOR(count_orders(window) == 2);
    run(window, "{'do':'place','what':'wood','count':20,'at':[6,9]}");
    choose_from_menu(window, (StCell){8, 7}, "Load This");
    GUI_WAIT_FOR(count_orders(window) == 3);
    run(window, "{'do':'set','target':[8,7],'field':'machine.broken','value':true}");
    choose_from_menu(window, (StCell){8, 7}, "Repair This");
    GUI_WAIT_FOR(count_orders(window) == 4);
    run(window, "{'do':'give','pawn':'Ada','what':'club'}");
    choose_from_menu(window, (StCell){3, 8}, "Hunt This");
    GUI_WAIT_FOR(count_orders(window) == 5);

    st_show_data_row(GTK_WIDGET(window), ST_REGISTRY_RECIPES, "cook_meal");
    GUI_WAIT_FOR(gui_shows(window, "by Cooking Skill"));
    st_show_data_row(GTK_WIDGET(window), ST_REGISTRY_RECIPES, "kiln_charcoal");
    GUI_WAIT_FOR(gui_shows(window, "Production Chain") && !gui_shows(window, "by Cooking Skill"));
    gui_close_window(window);
}

static void test_hunts_and_roofs_are_painted_where_they_can_be(void)
{
    StWindow *window = open_outpost();
    gui_pick(window, "orders", "Hunt");
    gui_click_cell(window, (StCell){3, 8});
    GUI_WAIT_FOR(pawn_named(window, "Dunja")->hunted);

    run(window, "{'do':'paint','layer':'wall','with':'wood_wall','at':[10,8]}");
    gui_pick(window, "roofs", "Roof");
    gui_drag_cells(window, (StCell){11, 8}, (StCell){15, 8});
    GUI_WAIT_FOR(st_world_roofed(gui_world(window), (StCell){12, 8}));
    g_assert_false(st_world_roofed(gui_world(window), (StCell){13, 8}));

    gui_click(gui_find_action(window, "win.shelf::things"));
    GtkWidget *groups = gui_find_named(window, "groups");
    gui_click(groups);
    gui_click(gui_find_label(groups, "Machines"));
    gui_click(gui_find_label(window, "Drill"));
    gui_point_at_cell(window, (StCell){15, 4});
    GUI_WAIT_FOR(gui_shows(window, "0 on the map, of at most 4"));
    gui_close_window(window);
}

static void test_packs_switch_and_machines_catch_up(void)
{
    StWindow *window = open_outpost();
    run(window, "{'do':'place','what':'sawmill','at':[12,7]}");
    gtk_widget_activate_action(GTK_WIDGET(window), "win.catch-up", NULL);
    gui_dialog(ADW_TYPE_MESSAGE_DIALOG);
    gui_key("Return");
    GUI_WAIT_FOR(gui_world(window)->globals.gains.size > 0);
    GUI_WAIT_FOR(gui_shows(gui_dialog(ADW_TYPE_MESSAGE_DIALOG), "Wood ×"));
    gui_answer(window, "Close");

    g_autofree char *before = gui_document_text(window);
    gtk_widget_activate_action(GTK_WIDGET(window), "win.packs", NULL);
    GtkWindow *dialog = gui_dialog(ADW_TYPE_MESSAGE_DIALOG);
    gui_click(gui_find_label(dialog, "Industry"));
    GUI_WAIT_FOR(gui_shows(dialog, "Kiln ×1"));
    gui_answer(window, "Apply");
    GUI_WAIT_FOR(st_world_thing_at(gui_world(window), kiln) == NULL);
    g_assert_false(g_action_group_get_action_enabled(G_ACTION_GROUP(window), "catch-up"));
    st_document_undo(gui_document(window));
    g_autofree char *after = gui_document_text(window);
    g_assert_cmpstr(after, ==, before);

    st_document_go_to_step(gui_document(window), 0);
    gui_key("ctrl+n");
    gui_click(gui_find_label(gui_dialog(ADW_TYPE_MESSAGE_DIALOG), "Wildlife"));
    gui_answer(window, "Create");
    GUI_WAIT_FOR(st_packs_in_use(gui_world(window)->defs) == ST_TEST_WILDLIFE);
    gui_close_window(window);
}

int main(int argc, char **argv)
{
    gui_init(&argc, &argv);
    g_test_add_func("/packs/stacks-move-by-pointer-and-by-keys",
                    test_stacks_move_by_pointer_and_by_keys);
    g_test_add_func("/packs/each-thing-shows-its-own-fields-and-orders",
                    test_each_thing_shows_its_own_fields_and_orders);
    g_test_add_func("/packs/hunts-and-roofs-are-painted-where-they-can-be",
                    test_hunts_and_roofs_are_painted_where_they_can_be);
    g_test_add_func("/packs/packs-switch-and-machines-catch-up",
                    test_packs_switch_and_machines_catch_up);
    return g_test_run();
}
