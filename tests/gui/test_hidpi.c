#include "gui/editing.h"

/* Just inside each corner of one cell, where a wrong scale or a rounded origin would miss it. */
static void test_the_pointer_takes_the_cell_under_it(void)
{
    StWindow *window = open_meadow();
    GtkWidget *area = gui_find_type(window, ST_TYPE_MAP_AREA);
    g_assert_cmpint(gtk_widget_get_scale_factor(area), ==, 2);
    g_action_group_activate_action(G_ACTION_GROUP(window), "shelf", g_variant_new_string("walls"));
    gui_key("b");
    const StCamera *camera = st_map_area_get_camera(ST_MAP_AREA(area));
    GUI_WAIT_FOR(!st_camera_moving(camera));
    for (int corner = 0; corner < 4; corner++) {
        StPoint point =
            st_camera_to_screen(camera, (StPoint){corner % 2 ? 7.9 : 7.1, corner < 2 ? 5.1 : 5.9});
        gui_point(area, point.x, point.y);
        gui_button("click", GDK_BUTTON_PRIMARY);
        WAIT_UNTIL(window, "count(\"wood_wall\") == 1 and wall_at(7,5) == \"wood_wall\"");
        gui_key("ctrl+z");
        WAIT_UNTIL(window, "count(\"wood_wall\") == 0");
    }
    gui_close_window(window);
}

int main(int argc, char **argv)
{
    g_setenv("GDK_SCALE", "2", TRUE);
    gui_init(&argc, &argv);
    g_test_add_func("/hidpi/the-pointer-takes-the-cell-under-it",
                    test_the_pointer_takes_the_cell_under_it);
    return g_test_run();
}
