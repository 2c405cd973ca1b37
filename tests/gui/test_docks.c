#include "app/dock/workspace.h"
#include "app/map/map_area.h"
#include "app/panels/history_panel.h"
#include "app/panels/layers_panel.h"
#include "app/panels/palette.h"
#include "gui/driver.h"

static void act(StWindow *window, const char *action, const char *argument)
{
    g_action_group_activate_action(G_ACTION_GROUP(window), action,
                                   argument != NULL ? g_variant_new_string(argument) : NULL);
}

static GtkWidget *panel_in(StWindow *window, const char *dock, GType type)
{
    return gui_find_type(gui_find_named(window, dock), type);
}

static bool is_hidden(StWindow *window, const char *id)
{
    StWorkspace *workspace = ST_WORKSPACE(gui_find_type(window, ST_TYPE_WORKSPACE));
    return st_layout_find(st_workspace_get_layout(workspace), st_panel_kind_find(id))->hidden;
}

static void drag(GtkWidget *from, double from_x, double from_y, GtkWidget *to, double x, double y)
{
    gui_point(from, from_x, from_y);
    gui_button("mousedown", GDK_BUTTON_PRIMARY);
    for (int short_by = 12; short_by >= 0; short_by -= 4)
        gui_point(to, x - short_by, y);
    gui_button("mouseup", GDK_BUTTON_PRIMARY);
}

static void test_tabs_drag_between_docks(void)
{
    StWindow *window = gui_open_window();
    GtkWidget *right = gui_find_named(window, "right");
    st_window_show_panel(window, "layers");
    gui_drag_and_drop(gui_find_label(window, "Layers"), right, 100, 200);
    panel_in(window, "right", ST_TYPE_LAYERS_PANEL);

    st_window_show_panel(window, "palette");
    gui_key("F8");
    GtkWidget *map = gui_find_type(window, ST_TYPE_MAP_AREA);
    gui_drag_and_drop(gui_find_label(window, "Palette"), map, gtk_widget_get_width(map) / 2.0,
                      gtk_widget_get_height(map) - 20);
    panel_in(window, "bottom", ST_TYPE_PALETTE);
    gui_close_window(window);
}

static void test_the_keyboard_moves_panels(void)
{
    StWindow *window = gui_open_window();
    gui_key("F6 F6 alt+shift+Right");
    panel_in(window, "right", ST_TYPE_PALETTE);
    GtkWidget *right = gui_find_named(window, "right");
    int usual = gtk_widget_get_width(right);
    gui_key("alt+shift+Prior");
    GUI_WAIT_FOR(gtk_widget_get_width(right) == usual + 40);
    gui_key("alt+shift+Down");
    panel_in(window, "bottom", ST_TYPE_PALETTE);
    gui_key("F6");
    GUI_WAIT_FOR(ST_IS_MAP_AREA(gtk_window_get_focus(GTK_WINDOW(window))));
    gui_close_window(window);
}

static void test_the_layout_is_remembered_and_reset(void)
{
    StWindow *window = gui_open_window();
    GtkWidget *right = gui_find_named(window, "right");
    int usual = gtk_widget_get_width(right);
    drag(right, -1, 200, right, -61, 200);
    GUI_WAIT_FOR(gtk_widget_get_width(right) > usual + 40);
    act(window, "panel", "history");
    act(window, "move-panel", "left");
    act(window, "pin-panel", NULL);
    act(window, "panel", "layers");
    act(window, "hide-panel", NULL);
    gui_key("F8");
    int widened = gtk_widget_get_width(right);
    gui_close_window(window);

    window = gui_open_window();
    right = gui_find_named(window, "right");
    g_assert_cmpint(gtk_widget_get_width(right), ==, widened);
    panel_in(window, "left", ST_TYPE_HISTORY_PANEL);
    st_window_show_panel(window, "palette");
    panel_in(window, "left", ST_TYPE_PALETTE);
    g_assert_true(is_hidden(window, "layers"));
    g_assert_false(gui_shows(window, "Timeline"));

    act(window, "reset-layout", NULL);
    GUI_WAIT_FOR(gtk_widget_get_width(right) == usual);
    g_assert_false(is_hidden(window, "layers"));
    gui_find_label(window, "Timeline");
    gui_close_window(window);
}

static void test_any_layout_fits_a_small_screen(void)
{
    StWindow *window = gui_open_window();
    for (const char *const *dock = st_dock_names; *dock != NULL; dock++) {
        for (size_t i = 0; i < st_panel_kind_count; i++) {
            act(window, "panel", st_panel_kinds[i].id);
            act(window, "move-panel", *dock);
            panel_in(window, *dock, st_panel_kinds[i].get_type());
        }
        g_assert_cmpint(gtk_widget_get_width(GTK_WIDGET(window)), <=, 1280);
        g_assert_cmpint(gtk_widget_get_height(GTK_WIDGET(window)), <=, 720);
    }
    gui_close_window(window);
}

static void test_a_closed_window_frees_its_document(void)
{
    StWindow *window = gui_open_window();
    gui_seek(window, ST_TICKS_PER_HOUR);
    for (size_t i = 0; i < st_panel_kind_count; i++) {
        act(window, "panel", st_panel_kinds[i].id);
        gui_find_type(window, st_panel_kinds[i].get_type());
    }
    StDocument *document = gui_document(window);
    g_object_add_weak_pointer(G_OBJECT(document), (gpointer *)&document);
    gui_close_window(window);
    gui_wait_until_freed((gpointer *)&document);
}

int main(int argc, char **argv)
{
    gui_init(&argc, &argv);
    g_test_add_func("/docks/tabs-drag-between-docks", test_tabs_drag_between_docks);
    g_test_add_func("/docks/the-keyboard-moves-panels", test_the_keyboard_moves_panels);
    g_test_add_func("/docks/the-layout-is-remembered-and-reset",
                    test_the_layout_is_remembered_and_reset);
    g_test_add_func("/docks/any-layout-fits-a-small-screen", test_any_layout_fits_a_small_screen);
    g_test_add_func("/docks/a-closed-window-frees-its-document",
                    test_a_closed_window_frees_its_document);
    return g_test_run();
}
