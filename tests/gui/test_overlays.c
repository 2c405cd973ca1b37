#include "app/actions/menu_entries.h"
#include "app/map/map_area.h"
#include "app/map/minimap.h"
#include "app/map/overlay_picker.h"
#include "art/overlay_legend.h"
#include "gui/driver.h"
#include "support/support.h"

#include <math.h>

static void test_each_overlay_has_its_legend(void)
{
    StWindow *window = gui_open_window();
    gui_new_blank_map(window);
    GtkWidget *picker = gui_find_type(window, ST_TYPE_OVERLAY_PICKER);
    gui_click(gui_find_label(picker, "Overlay"));
    gui_click(gui_find_label(picker, "Move Cost"));
    GUI_WAIT_FOR(gui_shows(picker, "Blocked"));
    for (StOverlay overlay = 1; overlay < ST_OVERLAY_SUPPORT; overlay++) {
        gtk_widget_activate_action(GTK_WIDGET(window), "win.overlay", "s",
                                   st_overlay_name(overlay));
        g_autoptr(GArray) legend = st_overlay_legend(overlay, gui_world(window)->defs);
        for (guint i = 0; i < legend->len; i++)
            gui_find_label(picker, g_array_index(legend, StLegendEntry, i).label);
    }
    gtk_widget_activate_action(GTK_WIDGET(window), "win.overlay", "s", "none");
    GUI_WAIT_FOR(!gui_shows(picker, "50% or more"));
    gui_close_window(window);
}

static bool menu_offers(StWindow *window, const char *action)
{
    g_autoptr(GPtrArray) entries = st_menu_entries(st_window_get_menu(window));
    for (guint i = 0; i < entries->len; i++)
        if (g_str_equal(((const StMenuEntry *)entries->pdata[i])->action, action))
            return true;
    return false;
}

static void test_overlays_come_and_go_with_the_data(void)
{
    StWindow *window = gui_open_window();
    g_autoptr(StDefs) defs = st_test_packs(ST_TEST_SURVIVAL);
    st_editor_open(st_window_get_editor(window), st_scenario_new(st_world_new(defs, 12, 12, 1)),
                   "camp", NULL);
    GUI_WAIT_FOR(menu_offers(window, "win.overlay::heat"));
    g_assert_false(menu_offers(window, "win.overlay::habitat"));
    GtkWidget *picker = gui_find_type(window, ST_TYPE_OVERLAY_PICKER);
    gui_click(gui_find_label(picker, "Overlay"));
    gui_click(gui_find_label(picker, "Heat"));
    GUI_WAIT_FOR(gui_shows(picker, "45 or more"));

    gui_new_blank_map(window);
    GUI_WAIT_FOR(!gui_shows(picker, "45 or more"));
    g_assert_false(menu_offers(window, "win.overlay::heat"));
    gui_close_window(window);
}

static void test_the_minimap_pans(void)
{
    StWindow *window = gui_open_window();
    gui_new_blank_map(window);
    g_autofree char *before = gui_document_text(window);
    GtkWidget *minimap = gui_find_type(window, ST_TYPE_MINIMAP);
    const StCamera *camera =
        st_map_area_get_camera(ST_MAP_AREA(gui_find_type(window, ST_TYPE_MAP_AREA)));
    GUI_WAIT_FOR(gtk_widget_get_height(minimap) == gtk_widget_get_width(minimap) * 2 / 3);
    double cell = gtk_widget_get_width(minimap) / 30.0;
    gui_point(minimap, 5 * cell, 4 * cell);
    gui_button("mousedown", 1);
    GUI_WAIT_FOR(hypot(camera->now.center.x - 5, camera->now.center.y - 4) < 1);
    gui_point(minimap, 25 * cell, 15 * cell);
    GUI_WAIT_FOR(hypot(camera->now.center.x - 25, camera->now.center.y - 15) < 1);
    gui_button("mouseup", 1);
    g_autofree char *after = gui_document_text(window);
    g_assert_cmpstr(after, ==, before);

    gtk_widget_activate_action(GTK_WIDGET(window), "win.show-minimap", NULL);
    g_assert_false(gtk_widget_get_visible(minimap));
    gui_close_window(window);
}

int main(int argc, char **argv)
{
    gui_init(&argc, &argv);
    g_test_add_func("/overlays/each-has-its-legend", test_each_overlay_has_its_legend);
    g_test_add_func("/overlays/come-and-go-with-the-data", test_overlays_come_and_go_with_the_data);
    g_test_add_func("/overlays/the-minimap-pans", test_the_minimap_pans);
    return g_test_run();
}
