/* Painting, looking around and steering pawns. Each test starts on a blank map of 30×20. */
#include "app/map/map_area.h"
#include "app/panels/tool_panel.h"
#include "app/settings.h"
#include "base/bounds.h"
#include "gui/editing.h"
#include "world/lookup.h"

static StWindow *open_blank(void)
{
    StWindow *window = gui_open_window();
    gui_new_blank_map(window);
    return window;
}

static int64_t count(StWindow *window, StRegistry registry, const char *id)
{
    const StWorld *world = gui_world(window);
    return st_world_count(world, (StRowRef){registry, st_defs_find(world->defs, registry, id)});
}

static void test_a_stroke_is_whole_and_one_undo_step(void)
{
    StWindow *window = open_blank();
    g_autofree char *blank = gui_document_text(window);
    gui_pick(window, "terrain", "Sand");
    gui_key("bracketright bracketright");
    gui_drag_cells(window, (StCell){3, 5}, (StCell){22, 5});
    GUI_WAIT_FOR(count(window, ST_REGISTRY_TERRAIN, "sand") == 22 * 3);

    gui_key("e bracketleft bracketleft");
    gui_drag_cells(window, (StCell){10, 0}, (StCell){10, 10});
    GUI_WAIT_FOR(count(window, ST_REGISTRY_TERRAIN, "sand") == 21 * 3);

    gui_key("ctrl+z ctrl+z");
    GUI_WAIT_FOR(!st_document_is_modified(gui_document(window)));
    g_autofree char *undone = gui_document_text(window);
    g_assert_cmpstr(undone, ==, blank);
    gui_key("ctrl+shift+z");
    GUI_WAIT_FOR(count(window, ST_REGISTRY_TERRAIN, "sand") == 22 * 3);
    gui_close_window(window);
}

static void test_a_stroke_ends_outside_and_escape_cancels(void)
{
    StWindow *window = open_blank();
    gui_pick(window, "walls", "Rock");
    gui_point_at_cell(window, (StCell){3, 3});
    gui_button("mousedown", GDK_BUTTON_PRIMARY);
    gui_point_at_cell(window, (StCell){9, 3});
    gui_find_label(window, "7 cells");
    gui_key("Escape");
    gui_button("mouseup", GDK_BUTTON_PRIMARY);
    gui_button("mousedown", GDK_BUTTON_PRIMARY);
    gui_button("click", GDK_BUTTON_SECONDARY);
    gui_button("mouseup", GDK_BUTTON_PRIMARY);

    /* That far to the right is past the window's edge. */
    gui_drag_cells(window, (StCell){25, 8}, (StCell){45, 8});
    GUI_WAIT_FOR(st_document_is_modified(gui_document(window)));
    gui_point_at_cell(window, (StCell){5, 15});
    g_assert_cmpint(count(window, ST_REGISTRY_WALLS, "rock"), ==, 5);
    gui_close_window(window);
}

static void test_things_turn_and_say_why_not(void)
{
    StWindow *window = open_blank();
    gui_pick(window, "walls", "Rock");
    gui_click_cell(window, (StCell){5, 6});
    gui_pick(window, "things", "Bed");
    gui_point_at_cell(window, (StCell){5, 5});
    const StPlan *plan = st_gesture_get_plan(
        st_map_area_get_gesture(ST_MAP_AREA(gui_find_type(window, ST_TYPE_MAP_AREA))));
    g_assert_true(plan->ghost.refused);
    g_autofree char *reason = g_strdup(plan->refusal);
    gui_find_label(window, reason);

    gui_key("t");
    gui_button("click", GDK_BUTTON_PRIMARY);
    GUI_WAIT_FOR(count(window, ST_REGISTRY_THINGS, "bed") == 1);
    g_assert_cmpint(st_world_thing_at(gui_world(window), (StCell){6, 5})->facing, ==,
                    ST_FACING_WEST);
    gui_close_window(window);
}

static bool holds_anything(const StWorld *world, StCell cell)
{
    for (StLayer layer = ST_LAYER_FLOOR; layer < ST_LAYER_COUNT; layer++)
        if (st_world_tile(world, layer, cell) != 0)
            return true;
    return st_entities_total(&world->entities) > 0;
}

static void test_every_shelf_lays_and_erases(void)
{
    static const char *const entries[][2] = {
        {"floors", "Carpet"},  {"walls", "Stone wall"},    {"roofs", "Roof"},
        {"roofs", "No roof"},  {"roofs", "Fog"},           {"zones", "Potato field"},
        {"things", "Crate"},   {"zones", "Sleeping spot"}, {"items", "Wood"},
        {"creatures", "Wolf"},
    };
    StWindow *window = open_blank();
    StCell cell = {7, 7};
    for (size_t i = 0; i < G_N_ELEMENTS(entries); i++) {
        g_test_message("%s", entries[i][1]);
        gui_pick(window, entries[i][0], entries[i][1]);
        gui_click_cell(window, cell);
        GUI_WAIT_FOR(holds_anything(gui_world(window), cell));
        gui_key("e");
        gui_button("click", GDK_BUTTON_PRIMARY);
        GUI_WAIT_FOR(!holds_anything(gui_world(window), cell));
    }
    gui_close_window(window);
}

static void test_shift_erases_and_cancel_unmarks(void)
{
    StWindow *window = open_blank();
    gui_pick(window, "walls", "Rock");
    gui_key("r");
    gui_drag_cells(window, (StCell){2, 2}, (StCell){7, 5});
    gui_hold("keydown", "shift");
    gui_drag_cells(window, (StCell){2, 2}, (StCell){3, 5});
    gui_hold("keyup", "shift");
    GUI_WAIT_FOR(count(window, ST_REGISTRY_WALLS, "rock") == 4 * 4);

    gui_pick(window, "orders", "Mine");
    gui_key("f");
    gui_click_cell(window, (StCell){5, 3});
    GUI_WAIT_FOR(st_entities_total(&gui_world(window)->entities) == 4 * 4);
    gui_pick(window, "orders", "Cancel order");
    gui_key("b");
    gui_drag_cells(window, (StCell){0, 2}, (StCell){9, 2});
    GUI_WAIT_FOR(st_entities_total(&gui_world(window)->entities) == 4 * 3);
    gui_close_window(window);
}

static void test_zones_grow_and_are_edited(void)
{
    StWindow *window = open_blank();
    gui_pick(window, "zones", "Stockpile");
    gui_drag_cells(window, (StCell){3, 3}, (StCell){5, 3});
    gui_drag_cells(window, (StCell){5, 3}, (StCell){5, 6});
    GUI_WAIT_FOR(st_world_zone_at(gui_world(window), (StCell){5, 6}) != NULL);
    g_assert_cmpuint(gui_world(window)->entities.pools[ST_POOL_ZONES].count, ==, 1);
    gui_pick(window, "items", "Wood");
    gui_click_cell(window, (StCell){3, 3});

    gui_key("s");
    gui_click_cell(window, (StCell){3, 3});
    gui_click(gui_find_label(window, "Forbid"));
    GUI_WAIT_FOR(st_world_item_at(gui_world(window), (StCell){3, 3})->forbidden);
    gui_click(gui_find_named(window, "priority"));
    gui_click(gui_find_label(window, "Critical"));
    GUI_WAIT_FOR(st_world_zone_at(gui_world(window), (StCell){3, 3})->storage.priority ==
                 ST_PRIORITY_CRITICAL);
    gui_close_window(window);
}

static void test_zoom_keeps_the_cell_under_the_pointer(void)
{
    StWindow *window = open_blank();
    GtkWidget *area = gui_find_type(window, ST_TYPE_MAP_AREA);
    const StCamera *camera = st_map_area_get_camera(ST_MAP_AREA(area));
    StCameraPose fitted = camera->now;
    gui_point_at_cell(window, (StCell){20, 6});
    for (int notch = 0; notch < 3; notch++)
        gui_button("click", 4);
    GUI_WAIT_FOR(camera->now.zoom > fitted.zoom * 1.5 && !st_camera_moving(camera));
    gui_find_label(window, "(20, 6)");

    gui_button("mousedown", GDK_BUTTON_MIDDLE);
    double before = camera->now.center.x;
    gui_point_at_cell(window, (StCell){17, 6});
    gui_button("mouseup", GDK_BUTTON_MIDDLE);
    g_assert_cmpfloat_with_epsilon(camera->now.center.x, before + 3, 0.2);
    gui_key("Left");
    GUI_WAIT_FOR(camera->now.center.x < before + 2);
    gui_key("ctrl+0");
    GUI_WAIT_FOR(camera->now.zoom == fitted.zoom);
    gui_close_window(window);
}

static void test_orders_are_recorded_in_play(void)
{
    StWindow *window = open_blank();
    StDocument *document = gui_document(window);
    gui_pick(window, "creatures", "Colonist");
    gui_click_cell(window, (StCell){4, 4});
    gui_key("s");
    gui_button("click", GDK_BUTTON_PRIMARY);
    gui_key("Tab period period");
    GUI_WAIT_FOR(st_document_get_playhead(document) == 2);

    gui_point_at_cell(window, (StCell){9, 4});
    gui_button("click", GDK_BUTTON_SECONDARY);
    GtkWidget *entry = gui_find_label(window, "Go Here");
    g_assert_false(gui_shows(window, "Mine This"));
    gui_click(entry);
    GUI_WAIT_FOR(st_document_get_scenario(document)->history->commands->len == 1);
    const StCommand *order = st_document_get_scenario(document)->history->commands->pdata[0];
    g_assert_cmpint(order->tick, ==, 2);

    gui_key("space");
    GUI_WAIT_FOR(st_world_pawn_at(gui_world(window), (StCell){9, 4}) != NULL);
    g_settings_set_boolean(st_settings(), "pause-on-prompt", FALSE);
    gui_key("4");
    GUI_WAIT_FOR(st_document_get_playhead(document) > ST_TICKS_PER_DAY);
    gui_click(gui_find_action(window, "win.mode::design"));
    GUI_WAIT_FOR(!st_player_is_playing(st_editor_get_player(st_window_get_editor(window))));
    g_assert_nonnull(st_world_pawn_at(gui_world(window), (StCell){4, 4}));
    gui_close_window(window);
}

/* With animations, since that is when toasts overlap. */
static void test_a_flood_of_messages_shows_the_last(void)
{
    g_object_set(gtk_settings_get_default(), "gtk-enable-animations", TRUE, NULL);
    StWindow *window = gui_open_window();
    for (int i = 0; i < 40; i++) {
        g_autofree char *message = g_strdup_printf("<%d> & more", i);
        st_editor_say(st_window_get_editor(window), message);
        if (i % 4 == 3)
            gui_find_label(window, message);
    }
    GUI_WAIT_FOR(!gui_shows(window, "& more"));
    gui_close_window(window);
    g_object_set(gtk_settings_get_default(), "gtk-enable-animations", FALSE, NULL);
}

static void test_a_stale_view_is_marked(void)
{
    StWindow *window = gui_open_window();
    st_editor_seek(st_window_get_editor(window), ST_MAX_TICK);
    gui_find_label(window, "Catching up with the playhead…");
    gui_key("Home");
    GUI_WAIT_FOR(!gui_shows(window, "Catching up"));
    g_assert_cmpint(gui_world(window)->globals.tick, ==, 0);
    gui_close_window(window);
}

static void test_layers_and_docks_hide(void)
{
    StWindow *window = open_blank();
    st_window_show_panel(window, "layers");
    gui_click(gui_find_action(window, "win.show-walls"));
    GUI_WAIT_FOR(st_editor_get_shown(st_window_get_editor(window)).layers ==
                 (ST_SHOW_ALL & ~ST_SHOW_WALLS));
    GtkWidget *area = gui_find_type(window, ST_TYPE_MAP_AREA);
    g_assert_cmpint(gtk_widget_get_width(GTK_WIDGET(window)), <=, 1280);
    g_assert_cmpint(gtk_widget_get_height(GTK_WIDGET(window)), <=, 720);
    gui_key("F7 F8 F9");
    GUI_WAIT_FOR(gtk_widget_get_width(area) == gtk_widget_get_width(GTK_WIDGET(window)));
    gui_close_window(window);
}

static void note_menu_actions(GMenuModel *menu, GHashTable *actions)
{
    for (int i = 0; i < g_menu_model_get_n_items(menu); i++) {
        char *action = NULL;
        if (g_menu_model_get_item_attribute(menu, i, G_MENU_ATTRIBUTE_ACTION, "s", &action))
            g_hash_table_add(actions, action);
        g_autoptr(GMenuLinkIter) links = g_menu_model_iterate_item_links(menu, i);
        for (GMenuModel *inner; g_menu_link_iter_get_next(links, NULL, &inner);) {
            note_menu_actions(inner, actions);
            g_object_unref(inner);
        }
    }
}

static void test_menu_and_actions_agree(void)
{
    StWindow *window = gui_open_window();
    GtkMenuButton *button = GTK_MENU_BUTTON(gui_find_type(window, GTK_TYPE_MENU_BUTTON));
    g_autoptr(GHashTable) entries = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    note_menu_actions(gtk_menu_button_get_menu_model(button), entries);

    g_auto(GStrv) actions = g_action_group_list_actions(G_ACTION_GROUP(window));
    for (char **action = actions; *action != NULL; action++) {
        g_autofree char *name = g_strconcat("win.", *action, NULL);
        /* That one is what links to a row follow, and means nothing without the row. */
        if (!g_hash_table_remove(entries, name) && !g_str_equal(name, "win.show-row"))
            g_test_fail_printf("%s has no menu entry", name);
    }
    g_autofree const char **others = (const char **)g_hash_table_get_keys_as_array(entries, NULL);
    for (const char **name = others; *name != NULL; name++)
        if (g_str_has_prefix(*name, "win."))
            g_test_fail_printf("the menu's %s is no action", *name);
    gui_close_window(window);
}

static void test_spin_buttons_fit_and_leave_the_keys_to_the_tools(void)
{
    StWindow *window = open_blank();
    gui_pick(window, "items", "Wood");
    GtkWidget *panel = gui_find_type(window, ST_TYPE_TOOL_PANEL);
    GtkAdjustment *across = gtk_scrolled_window_get_hadjustment(
        GTK_SCROLLED_WINDOW(gui_find_type(panel, GTK_TYPE_SCROLLED_WINDOW)));
    gui_find_label(panel, "Stack");
    GtkWidget *size = gui_find_type(panel, GTK_TYPE_SPIN_BUTTON);
    gui_click(gtk_widget_get_last_child(size));
    GUI_WAIT_FOR(tools_of(window)->brush_size == 2);
    g_assert_cmpfloat(gtk_adjustment_get_upper(across), ==, gtk_adjustment_get_page_size(across));
    gui_key("l");
    GUI_WAIT_FOR(tools_of(window)->tool == ST_TOOL_LINE);

    gui_button("click", 4);
    GUI_WAIT_FOR(tools_of(window)->brush_size == 3);
    gui_key("b");
    GUI_WAIT_FOR(tools_of(window)->tool == ST_TOOL_BRUSH);

    gui_click(gui_find_type(size, GTK_TYPE_TEXT));
    gui_key("ctrl+a 9 Return l");
    GUI_WAIT_FOR(tools_of(window)->brush_size == 9 && tools_of(window)->tool == ST_TOOL_LINE);
    gui_close_window(window);
}

int main(int argc, char **argv)
{
    gui_init(&argc, &argv);
    g_test_add_func("/tools/a-stroke-is-whole-and-one-undo-step",
                    test_a_stroke_is_whole_and_one_undo_step);
    g_test_add_func("/tools/a-stroke-ends-outside-and-escape-cancels",
                    test_a_stroke_ends_outside_and_escape_cancels);
    g_test_add_func("/tools/things-turn-and-say-why-not", test_things_turn_and_say_why_not);
    g_test_add_func("/tools/every-shelf-lays-and-erases", test_every_shelf_lays_and_erases);
    g_test_add_func("/tools/shift-erases-and-cancel-unmarks", test_shift_erases_and_cancel_unmarks);
    g_test_add_func("/tools/zones-grow-and-are-edited", test_zones_grow_and_are_edited);
    g_test_add_func("/tools/zoom-keeps-the-cell-under-the-pointer",
                    test_zoom_keeps_the_cell_under_the_pointer);
    g_test_add_func("/tools/orders-are-recorded-in-play", test_orders_are_recorded_in_play);
    g_test_add_func("/tools/a-flood-of-messages-shows-the-last",
                    test_a_flood_of_messages_shows_the_last);
    g_test_add_func("/tools/a-stale-view-is-marked", test_a_stale_view_is_marked);
    g_test_add_func("/tools/layers-and-docks-hide", test_layers_and_docks_hide);
    g_test_add_func("/tools/menu-and-actions-agree", test_menu_and_actions_agree);
    g_test_add_func("/tools/spin-buttons-fit-and-leave-the-keys-to-the-tools",
                    test_spin_buttons_fit_and_leave_the_keys_to_the_tools);
    return g_test_run();
}
