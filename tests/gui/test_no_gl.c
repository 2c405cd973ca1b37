/* A program of its own, since GTK decides about GL once. */
#include "gui/driver.h"

static void test_saves_without_gl(void)
{
    StWindow *window = gui_open_window();
    gui_find_label(window, "The Map Can’t Be Drawn");

    g_autofree char *path = gui_path("blind.colony");
    gui_click(gui_find_action(window, "win.save"));
    gui_choose(window, path);
    GUI_WAIT_FOR(g_str_equal(gtk_window_get_title(GTK_WINDOW(window)), "blind"));
    g_autofree char *saved = NULL;
    g_assert_true(g_file_get_contents(path, &saved, NULL, NULL));
    g_autofree char *shown = gui_document_text(window);
    g_assert_cmpstr(saved, ==, shown);
    gui_close_window(window);
}

int main(int argc, char **argv)
{
    /* GTK has moved this switch from the first variable to the second. */
    g_setenv("GDK_DEBUG", "gl-disable", TRUE);
    g_setenv("GDK_DISABLE", "gl", TRUE);
    gui_init(&argc, &argv);
    g_test_add_func("/window/saves-without-gl", test_saves_without_gl);
    return g_test_run();
}
