/* Shapes, rooms, selections, the clipboard, stamps, layers and resizing, in the real window. */
#include "app/panels/palette.h"
#include "app/tools/resize_dialog.h"
#include "app/tools/stamps.h"
#include "gui/editing.h"
#include "world/lookup.h"

static void undo_to(StWindow *window, const char *text)
{
    gui_key("ctrl+z");
    g_autofree char *undone = gui_document_text(window);
    g_assert_cmpstr(undone, ==, text);
}

static void test_a_bedroom_takes_three_gestures(void)
{
    StWindow *window = open_meadow();
    g_autofree char *blank = gui_document_text(window);
    gui_key("o");
    gui_click(gui_find_action(window, "win.bedroom"));
    gui_drag_cells(window, (StCell){3, 3}, (StCell){9, 8});
    WAIT_UNTIL(window, "rooms == 1 and beds == 1 and roofed(4,4) and roofed(8,7)");
    WAIT_UNTIL(window, "count(\"wood_wall\") == 21 and count(\"wood_floor\") == 21");
    WAIT_UNTIL(window,
               "thing_at(6,8) == \"door\" and count(\"crate\") == 1 and count(\"torch\") == 1");
    undo_to(window, blank);
    gui_close_window(window);
}

static void test_rooms_share_walls_and_foretell_their_roof(void)
{
    StWindow *window = open_meadow();
    gui_key("o");
    gui_drag_cells(window, (StCell){1, 1}, (StCell){5, 5});
    gui_point_at_cell(window, (StCell){6, 1});
    gui_button("mousedown", GDK_BUTTON_PRIMARY);
    gui_point_at_cell(window, (StCell){28, 18});
    GUI_WAIT_FOR(gui_shows(window, "no roof"));
    gui_point_at_cell(window, (StCell){9, 5});
    GUI_WAIT_FOR(gui_shows(window, "5 × 5 · roofed"));
    gui_button("mouseup", GDK_BUTTON_PRIMARY);
    WAIT_UNTIL(window, "rooms == 2 and count(\"door\") == 2 and count(\"wood_wall\") == 27 - 2");

    gui_click(gui_find_action(window, "win.blueprint"));
    gui_drag_cells(window, (StCell){12, 1}, (StCell){16, 5});
    /* Walls and a door around, and floor inside and under the door. */
    GUI_WAIT_FOR(gui_world(window)->entities.pools[ST_POOL_MARKS].count == 16 + 10);
    WAIT_UNTIL(window, "rooms == 2");
    gui_close_window(window);
}

static void test_shapes_show_their_size_and_cost(void)
{
    StWindow *window = open_meadow();
    gui_pick(window, "walls", "Wood wall");
    const StDefs *defs = gui_world(window)->defs;
    StAmount cost =
        *st_defs_amounts(defs, st_defs_build(defs, tools_of(window)->material->ghost.what)->cost)
             .items;
    g_autofree char *hint = g_strdup_printf("10 cells · %d Wood", 10 * cost.count);
    gui_key("l");
    gui_point_at_cell(window, (StCell){2, 2});
    gui_button("mousedown", GDK_BUTTON_PRIMARY);
    gui_point_at_cell(window, (StCell){9, 9});
    gui_point_at_cell(window, (StCell){11, 2});
    gui_find_label(window, hint);
    gui_button("mouseup", GDK_BUTTON_PRIMARY);
    WAIT_UNTIL(window, "count(\"wood_wall\") == 10");

    gui_key("c");
    gui_click(gui_find_action(window, "win.outline"));
    gui_drag_cells(window, (StCell){14, 4}, (StCell){20, 10});
    WAIT_UNTIL(window, "count(\"wood_wall\") == 10 + 24 and roofed(17,7)");

    gui_pick(window, "things", "Crate");
    gui_key("a");
    gui_drag_cells(window, (StCell){0, 16}, (StCell){29, 16});
    /* A fifth of 30 × 7 cells. */
    WAIT_UNTIL(window, "count(\"crate\") > 25 and count(\"crate\") < 60");
    gui_close_window(window);
}

static void test_the_mirror_turns_things_too(void)
{
    StWindow *window = open_meadow();
    g_autofree char *blank = gui_document_text(window);
    gui_pick(window, "things", "Bed");
    gui_key("t m m m");
    gui_click_cell(window, (StCell){2, 3});
    WAIT_UNTIL(window, "beds == 4");
    const StThing *opposite = st_world_thing_at(gui_world(window), (StCell){27, 16});
    g_assert_cmpint(opposite->entity.cell.x, ==, 26);
    g_assert_cmpint(opposite->facing, ==, ST_FACING_EAST);
    undo_to(window, blank);
    /* Across the middle it would overlap its own image. */
    gui_click_cell(window, (StCell){14, 3});
    WAIT_UNTIL(window, "beds == 2");
    gui_close_window(window);
}

static StWindow *open_homestead(void)
{
    g_autoptr(StDefs) defs = st_test_defs();
    StWorld *world = st_world_new(defs, 30, 20, 1);
    st_test_do(world,
               "{'do':'paint','layer':'wall','with':'stone_wall','rect':[2,2,5,4],'outline':true}");
    st_test_do(world, "{'do':'paint','layer':'floor','with':'carpet','rect':[3,3,3,2]}");
    st_test_do(world, "{'do':'paint','layer':'floor','with':'carpet','rect':[20,15,2,2]}");
    st_test_do(world, "{'do':'place','what':'crate','at':[3,3]}");
    st_test_do(world, "{'do':'place','what':'wood','count':30,'at':[3,3]}");
    st_test_do(world, "{'do':'place','what':'colonist','name':'Ada','at':[5,4]}");
    st_test_do(world, "{'do':'zone','name':'Nook','kind':'stockpile','at':[4,3]}");
    return open_on(world);
}

static size_t selected_count(StWindow *window)
{
    return tools_of(window)->selection != NULL ? st_area_size(tools_of(window)->selection) : 0;
}

static void test_selections_combine_and_bound_painting(void)
{
    StWindow *window = open_homestead();
    gui_key("w");
    gui_click_cell(window, (StCell){4, 4});
    GUI_WAIT_FOR(selected_count(window) == 6);
    gui_key("shift+w");
    gui_click_cell(window, (StCell){20, 15});
    GUI_WAIT_FOR(selected_count(window) == 10);
    gui_key("s");
    gui_hold("keydown", "shift");
    gui_drag_cells(window, (StCell){10, 10}, (StCell){12, 10});
    gui_hold("keyup", "shift");
    gui_hold("keydown", "ctrl");
    gui_drag_cells(window, (StCell){19, 14}, (StCell){20, 18});
    gui_hold("keyup", "ctrl");
    GUI_WAIT_FOR(selected_count(window) == 10 + 3 - 2);

    gui_pick(window, "terrain", "Sand");
    gui_drag_cells(window, (StCell){0, 10}, (StCell){29, 10});
    WAIT_UNTIL(window, "count(\"sand\") == 3");
    gui_key("shift+f");
    WAIT_UNTIL(window, "count(\"sand\") == 11");
    gui_key("ctrl+shift+i");
    GUI_WAIT_FOR(selected_count(window) == 600 - 11);

    GtkWidget *search = gui_find_type(window, GTK_TYPE_SEARCH_ENTRY);
    gui_click(search);
    gui_key("ctrl+a x");
    GUI_WAIT_FOR(g_str_equal(gtk_editable_get_text(GTK_EDITABLE(search)), "x"));
    g_assert_cmpuint(selected_count(window), ==, 600 - 11);
    gui_close_window(window);
}

static void test_a_selection_or_one_thing_moves(void)
{
    StWindow *window = open_homestead();
    g_autofree char *before = gui_document_text(window);
    gui_drag_cells(window, (StCell){2, 2}, (StCell){6, 5});
    gui_drag_cells(window, (StCell){4, 4}, (StCell){21, 16});
    WAIT_UNTIL(window,
               "items_at(20,15,\"wood\") == 30 and pawn_x(\"Ada\") == 22 and wall_at(2,2) == \"\"");
    gui_key("x");
    WAIT_UNTIL(window, "items_at(22,15,\"wood\") == 30");
    gui_key("ctrl+z");
    undo_to(window, before);

    gui_click_cell(window, (StCell){3, 3});
    gui_drag_cells(window, (StCell){3, 3}, (StCell){10, 10});
    WAIT_UNTIL(window, "items_at(10,10,\"wood\") == 30 and floor_at(3,3) == \"carpet\"");
    gui_key("Delete");
    WAIT_UNTIL(window, "count(\"crate\") == 0 and count(\"carpet\") == 10");
    gui_close_window(window);
}

static void test_the_clipboard_crosses_windows(void)
{
    StWindow *first = open_homestead();
    gui_drag_cells(first, (StCell){2, 2}, (StCell){6, 5});
    gui_key("ctrl+c ctrl+v");
    GUI_WAIT_FOR(tools_of(first)->tool == ST_TOOL_STAMP);
    gui_click_cell(first, (StCell){12, 4});
    WAIT_UNTIL(first, "pawns == 2 and total(\"wood\") == 60");
    WAIT_UNTIL(first, "pawn_x(\"Ada 2\") == 13");
    gui_key("s");
    gui_drag_cells(first, (StCell){2, 2}, (StCell){6, 5});
    gui_key("ctrl+x");
    WAIT_UNTIL(first, "pawns == 1 and total(\"wood\") == 30 and wall_at(2,2) == \"\"");
    gui_close_window(first);

    StWindow *second = open_meadow();
    gui_key("Tab period ctrl+v");
    GUI_WAIT_FOR(tools_of(second)->tool == ST_TOOL_STAMP);
    gui_key("t");
    gui_click_cell(second, (StCell){10, 10});
    WAIT_UNTIL(second,
               "count(\"stone_wall\") == 14 and items_at(10,9,\"wood\") == 30 and pawns == 1");
    g_assert_cmpuint(st_document_get_scenario(gui_document(second))->history->commands->len, ==, 1);

    gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(second)), "shopping list");
    gui_key("ctrl+v");
    GUI_WAIT_FOR(gui_shows(second, "holds no piece of a map"));
    gui_close_window(second);
}

static void test_right_button_picks_and_captures(void)
{
    StWindow *window = open_homestead();
    gui_point_at_cell(window, (StCell){4, 4});
    gui_button("click", GDK_BUTTON_SECONDARY);
    GUI_WAIT_FOR(g_str_equal(tools_of(window)->material->label, "Carpet"));
    g_assert_cmpint(tools_of(window)->tool, ==, ST_TOOL_BRUSH);
    gui_button("click", GDK_BUTTON_SECONDARY);
    GUI_WAIT_FOR(g_str_equal(tools_of(window)->material->label, "Grass"));

    drag_with(window, GDK_BUTTON_SECONDARY, (StCell){20, 15}, (StCell){22, 16});
    GUI_WAIT_FOR(tools_of(window)->tool == ST_TOOL_STAMP);
    gui_drag_cells(window, (StCell){10, 10}, (StCell){17, 10});
    WAIT_UNTIL(window, "count(\"carpet\") == 10 + 3 * 4");
    gui_close_window(window);
}

static void test_named_stamps_outlive_their_window(void)
{
    static const char name[] = "../Hut <b> & 100%";
    StWindow *first = open_homestead();
    gui_drag_cells(first, (StCell){2, 2}, (StCell){6, 5});
    g_action_group_activate_action(G_ACTION_GROUP(first), "keep-stamp", NULL);
    GUI_WAIT_FOR(GTK_IS_EDITABLE(gtk_window_get_focus(GTK_WINDOW(first))));
    gui_type(name);
    gui_key("Return");
    gui_find_label(first, name);
    gui_close_window(first);

    StWindow *second = open_meadow();
    st_window_show_panel(second, "stamps");
    gui_click(gui_find_label(second, name));
    gui_click_cell(second, (StCell){10, 10});
    WAIT_UNTIL(second, "count(\"stone_wall\") == 14 and total(\"wood\") == 30");
    gui_click(gui_find_named(second, "delete-stamp"));
    gui_answer(second, "Delete");
    GUI_WAIT_FOR(!st_stamps_has(name));
    st_window_show_panel(second, "palette");
    gui_close_window(second);
}

static void test_locked_and_hidden_layers_stay_as_they_are(void)
{
    StWindow *window = open_homestead();
    gui_pick(window, "walls", "Rock");
    st_window_show_panel(window, "layers");
    gui_click(gui_find_action(window, "win.lock-walls"));
    gui_click(gui_find_action(window, "win.show-creatures"));
    gui_click_cell(window, (StCell){10, 10});
    GUI_WAIT_FOR(gui_shows(window, "the layer Walls is locked"));
    g_assert_false(st_document_is_modified(gui_document(window)));
    gui_key("ctrl+a Delete");
    WAIT_UNTIL(window, "count(\"carpet\") + count(\"crate\") == 0");
    WAIT_UNTIL(window, "count(\"stone_wall\") == 14 and pawns == 1");
    st_window_show_panel(window, "palette");
    gui_close_window(window);
}

static void test_a_wall_spares_locked_plants(void)
{
    StWindow *window = open_on(st_test_world_new("..T..\n"));
    gui_pick(window, "walls", "Rock");
    g_action_group_activate_action(G_ACTION_GROUP(window), "lock-things", NULL);
    gui_drag_cells(window, (StCell){0, 0}, (StCell){4, 0});
    WAIT_UNTIL(window, "count(\"rock\") == 4 and count(\"tree\") == 1");
    gui_close_window(window);
}

static void test_resizing_warns_first_and_undoes(void)
{
    StWindow *window = open_homestead();
    g_autofree char *before = gui_document_text(window);
    gui_click_cell(window, (StCell){28, 18});
    gui_key("ctrl+r");
    GtkWindow *dialog = gui_dialog(ST_TYPE_RESIZE_DIALOG);
    gui_key("ctrl+a 2 5");
    g_assert_false(gui_shows(dialog, "This drops"));
    gui_click(gui_find_named(dialog, "right"));
    GUI_WAIT_FOR(gui_shows(dialog, "This drops the zone “Nook”, 1 thing, 1 stack."));
    gui_answer(window, "Resize");
    GUI_WAIT_FOR(gui_world(window)->globals.width == 25);
    WAIT_UNTIL(window, "pawn_x(\"Ada\") == 0");
    undo_to(window, before);

    gui_drag_cells(window, (StCell){2, 2}, (StCell){6, 5});
    g_action_group_activate_action(G_ACTION_GROUP(window), "crop", NULL);
    gui_answer(window, "Resize");
    WAIT_UNTIL(window, "count(\"grass\") == 20 and items_at(1,1,\"wood\") == 30");
    gui_close_window(window);
}

/* A spin button mends its text as the focus leaves it, which is while its dialog is going. */
static void test_a_dialog_is_left_with_a_wrong_number_typed(void)
{
    static const char *const actions[] = {"save-test", "resize", "new"};
    StWindow *window = open_homestead();
    gui_seek(window, 100);
    g_autofree char *before = gui_document_text(window);
    for (size_t i = 0; i < G_N_ELEMENTS(actions); i++) {
        gui_act(window, actions[i]);
        GtkWindow *dialog = gui_dialog(ADW_TYPE_MESSAGE_DIALOG);
        gtk_widget_grab_focus(gui_find_type(dialog, GTK_TYPE_SPIN_BUTTON));
        g_object_add_weak_pointer(G_OBJECT(dialog), (gpointer *)&dialog);
        gui_key("ctrl+a 9 9 9 9 9 9 9 9 9 9 9 9 Escape");
        gui_wait_until_freed((gpointer *)&dialog);
    }
    g_autofree char *after = gui_document_text(window);
    g_assert_cmpstr(after, ==, before);
    gui_close_window(window);
}

static void test_the_keyboard_alone_paints_and_moves(void)
{
    StWindow *window = open_meadow();
    gui_point(GTK_WIDGET(window), 2, 2);
    gtk_widget_grab_focus(gui_find_type(window, ST_TYPE_MAP_AREA));
    /* The cursor starts in the middle, at 15,10. */
    gui_key("o k ctrl+Left Return Right Right Right Right Down Down Down Return");
    WAIT_UNTIL(window,
               "wall_at(7,10) == \"wood_wall\" and wall_at(11,13) == \"wood_wall\" and rooms == 1");
    gui_key("Menu f ctrl+Up Return");
    WAIT_UNTIL(window, "count(\"wood_wall\") == 600 - 6 - 1");
    gui_key("ctrl+z ctrl+Down s Return Left Left Left Left Up Up Up Return Return Up Return");
    WAIT_UNTIL(window, "wall_at(7,9) == \"wood_wall\" and wall_at(7,13) == \"\"");
    gui_close_window(window);
}

static void test_a_fast_slanting_stroke_has_no_gap(void)
{
    StWindow *window = open_meadow();
    gui_pick(window, "walls", "Rock");
    gui_drag_cells(window, (StCell){3, 0}, (StCell){26, 19});
    WAIT_UNTIL(window, "count(\"rock\") == 23 + 19 + 1");
    g_assert_false(st_world_connected(gui_world(window), (StCell){0, 19}, (StCell){29, 0}));
    gui_close_window(window);
}

static bool holds(StWindow *window, const char *label)
{
    return g_str_equal(tools_of(window)->material->label, label);
}

static void test_what_is_in_hand_follows_its_row(void)
{
    StWindow *window = open_meadow();
    StDocument *document = gui_document(window);
    gui_pick(window, "terrain", "Sand");
    GUI_WAIT_FOR(holds(window, "Sand"));
    st_test_submit(document,
                   "{'do':'define','registry':'terrain','row':{'id':'sand','label':'Dune'}}");
    g_assert_true(holds(window, "Dune"));
    st_test_submit(document, "{'do':'rename','registry':'terrain','id':'sand','to':'dune'}");
    g_assert_true(holds(window, "Dune"));
    gui_act(window, "undo");
    g_assert_true(holds(window, "Dune"));
    gui_act(window, "undo");
    g_assert_true(holds(window, "Sand"));

    st_test_submit(document, "{'do':'define','registry':'things','row':{'id':'idol'}}");
    st_test_submit(document, "{'do':'place','what':'idol','at':[3,3]}");
    drag_with(window, GDK_BUTTON_SECONDARY, (StCell){2, 2}, (StCell){4, 4});
    GUI_WAIT_FOR(tools_of(window)->stamp != NULL);
    gui_act(window, "undo");
    gui_act(window, "undo");
    GUI_WAIT_FOR(gui_shows(window, "was dropped") && gui_shows(window, "idol"));
    gui_close_window(window);
}

static void test_a_room_keeps_to_the_last_wall_that_can_be_built(void)
{
    StWindow *window = open_meadow();
    gui_pick(window, "walls", "Stone wall");
    gui_key("o");
    gui_pick(window, "walls", "Rock");
    gui_click_cell(window, (StCell){20, 10});
    gui_key("o");
    gui_drag_cells(window, (StCell){2, 2}, (StCell){6, 6});
    WAIT_UNTIL(window, "count('stone_wall') == 16 - 1 and count('rock') == 1");
    gui_close_window(window);
}

static void test_enter_in_the_palette_takes_an_exact_match(void)
{
    static const char *const searches[][2] = {
        {"wood\r", "Wood"}, {"POTATO \r", "Potato"}, {"woo\r", "Wood floor"}};
    StWindow *window = open_meadow();
    for (size_t i = 0; i < G_N_ELEMENTS(searches); i++) {
        gui_click(gui_find_type(gui_find_type(window, ST_TYPE_PALETTE), GTK_TYPE_SEARCH_ENTRY));
        gui_type(searches[i][0]);
        GUI_WAIT_FOR(holds(window, searches[i][1]));
    }
    gui_close_window(window);
}

static void test_a_stamp_is_kept_as_it_is_turned(void)
{
    StWindow *window = open_on(st_test_world_new("#...\n"
                                                 "....\n"));
    drag_with(window, GDK_BUTTON_SECONDARY, (StCell){0, 0}, (StCell){2, 1});
    gui_key("t");
    GUI_WAIT_FOR(tools_of(window)->orientation.turns == 1);
    gui_act(window, "keep-stamp");
    GUI_WAIT_FOR(GTK_IS_EDITABLE(gtk_window_get_focus(GTK_WINDOW(window))));
    gui_type("Turned\r");
    gui_find_label(window, "Turned");
    g_autoptr(StClip) kept = st_stamps_load("Turned", gui_world(window)->defs, NULL);
    g_assert_cmpint(kept->world->globals.width, ==, 2);
    g_assert_cmpint(kept->world->globals.height, ==, 3);
    g_assert_cmpuint(st_world_tile(kept->world, ST_LAYER_WALL, (StCell){1, 0}), !=, 0);
    g_assert_true(st_stamps_delete("Turned", NULL));
    st_window_show_panel(window, "palette");
    gui_close_window(window);
}

int main(int argc, char **argv)
{
    gui_init(&argc, &argv);
    g_test_add_func("/editing/a-bedroom-takes-three-gestures", test_a_bedroom_takes_three_gestures);
    g_test_add_func("/editing/rooms-share-walls-and-foretell-their-roof",
                    test_rooms_share_walls_and_foretell_their_roof);
    g_test_add_func("/editing/shapes-show-their-size-and-cost",
                    test_shapes_show_their_size_and_cost);
    g_test_add_func("/editing/the-mirror-turns-things-too", test_the_mirror_turns_things_too);
    g_test_add_func("/editing/selections-combine-and-bound-painting",
                    test_selections_combine_and_bound_painting);
    g_test_add_func("/editing/a-selection-or-one-thing-moves", test_a_selection_or_one_thing_moves);
    g_test_add_func("/editing/the-clipboard-crosses-windows", test_the_clipboard_crosses_windows);
    g_test_add_func("/editing/right-button-picks-and-captures",
                    test_right_button_picks_and_captures);
    g_test_add_func("/editing/named-stamps-outlive-their-window",
                    test_named_stamps_outlive_their_window);
    g_test_add_func("/editing/locked-and-hidden-layers-stay-as-they-are",
                    test_locked_and_hidden_layers_stay_as_they_are);
    g_test_add_func("/editing/resizing-warns-first-and-undoes",
                    test_resizing_warns_first_and_undoes);
    g_test_add_func("/editing/the-keyboard-alone-paints-and-moves",
                    test_the_keyboard_alone_paints_and_moves);
    g_test_add_func("/editing/a-fast-slanting-stroke-has-no-gap",
                    test_a_fast_slanting_stroke_has_no_gap);
    g_test_add_func("/editing/a-wall-spares-locked-plants", test_a_wall_spares_locked_plants);
    g_test_add_func("/editing/what-is-in-hand-follows-its-row",
                    test_what_is_in_hand_follows_its_row);
    g_test_add_func("/editing/a-room-keeps-to-the-last-wall-that-can-be-built",
                    test_a_room_keeps_to_the_last_wall_that_can_be_built);
    g_test_add_func("/editing/enter-in-the-palette-takes-an-exact-match",
                    test_enter_in_the_palette_takes_an_exact_match);
    g_test_add_func("/editing/a-stamp-is-kept-as-it-is-turned",
                    test_a_stamp_is_kept_as_it_is_turned);
    g_test_add_func("/editing/a-dialog-is-left-with-a-wrong-number-typed",
                    test_a_dialog_is_left_with_a_wrong_number_typed);
    return g_test_run();
}
