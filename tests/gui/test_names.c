/* Every control has a name for a screen reader to say. A program of its own, since GTK keeps such
 * names only with an accessibility backend. */
#include "app/data/data_panel.h"
#include "app/dock/panel_table.h"
#include "app/shell/start_page.h"
#include "gui/driver.h"
#include "world/lookup.h"

static bool is_control(GtkWidget *widget)
{
    /* These have keys of their own, or lie within a control. */
    if (GTK_IS_WINDOW_CONTROLS(gtk_widget_get_parent(widget)) || GTK_IS_TEXT(widget) ||
        GTK_IS_SCROLLBAR(gtk_widget_get_parent(widget)))
        return false;
    return GTK_IS_BUTTON(widget) || GTK_IS_CHECK_BUTTON(widget) || GTK_IS_MENU_BUTTON(widget) ||
           GTK_IS_DROP_DOWN(widget) || GTK_IS_SWITCH(widget) || GTK_IS_EDITABLE(widget) ||
           GTK_IS_RANGE(widget) || GTK_IS_GL_AREA(widget) || GTK_IS_DRAWING_AREA(widget) ||
           ADW_IS_SPLIT_BUTTON(widget);
}

static bool has_words(GtkWidget *widget)
{
    if (GTK_IS_LABEL(widget))
        return gtk_label_get_text(GTK_LABEL(widget))[0] != '\0';
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
         child = gtk_widget_get_next_sibling(child))
        if (has_words(child))
            return true;
    return false;
}

/* GTK falls back on a button's own words. A tooltip doesn't count: GTK 4.8 never says it. */
static bool has_name(GtkWidget *widget)
{
    GtkAccessible *accessible = GTK_ACCESSIBLE(widget);
    if (gtk_test_accessible_has_property(accessible, GTK_ACCESSIBLE_PROPERTY_LABEL))
        return true;
    /* A button with an icon is "labelled by" that icon, which says nothing. */
    if (GTK_IS_BUTTON(widget) || GTK_IS_CHECK_BUTTON(widget) || GTK_IS_MENU_BUTTON(widget) ||
        ADW_IS_SPLIT_BUTTON(widget))
        return has_words(widget);
    return gtk_test_accessible_has_relation(accessible, GTK_ACCESSIBLE_RELATION_LABELLED_BY);
}

/* Gives the number of controls. */
static int check_names(GtkWidget *widget, const char *path)
{
    if (!gtk_widget_get_mapped(widget) || GTK_IS_POPOVER(widget))
        return 0;
    g_autofree char *here = g_strconcat(path, " ", gtk_widget_get_name(widget), NULL);
    if (is_control(widget)) {
        if (!has_name(widget)) {
            g_test_message("no name:%s", here);
            g_test_fail();
        }
        return 1;
    }
    int count = 0;
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
         child = gtk_widget_get_next_sibling(child))
        count += check_names(child, ST_IS_PANEL(child) ? "" : here);
    return count;
}

static void check_window(GtkWindow *window)
{
    g_assert_cmpint(check_names(GTK_WIDGET(window), ""), >, 0);
}

static void test_the_window_and_its_panels(void)
{
    StWindow *window = gui_open_start_page();
    gui_find_type(window, ST_TYPE_START_PAGE);
    check_window(GTK_WINDOW(window));
    gui_close_window(window);

    window = gui_open_window();
    StEditor *editor = st_window_get_editor(window);
    ST_ENTITIES_FOREACH (StPawn, pawn, gui_world(window), ST_POOL_PAWNS)
        st_editor_select(editor, (StSelection){pawn->entity.cell, pawn->entity.key});
    gui_key("period ctrl+k");
    for (size_t i = 0; i < st_panel_kind_count; i++) {
        st_window_show_panel(window, st_panel_kinds[i].id);
        check_names(gui_find_type(window, st_panel_kinds[i].get_type()), "");
    }
    /* Between them, these two have every kind of field control. */
    st_show_data_row(GTK_WIDGET(window), ST_REGISTRY_EVENTS, "wanderer_arrival");
    /* The preview's banner gets its words a moment later. */
    GUI_WAIT_FOR(has_words(
        gui_find_type(gui_find_type(window, g_type_from_name("StEventPage")), GTK_TYPE_BUTTON)));
    check_names(gui_find_type(window, ST_TYPE_DATA_PANEL), "");
    st_show_data_row(GTK_WIDGET(window), ST_REGISTRY_THINGS, "bed");
    check_window(GTK_WINDOW(window));
    gui_close_window(window);
}

static void test_the_dialogs(void)
{
    static const char *const keys[] = {"ctrl+n", "ctrl+r", "ctrl+comma", "ctrl+shift+b", "ctrl+t"};
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
        StWindow *window = gui_open_window();
        gui_key(keys[i]);
        GtkWindow *dialog =
            gui_dialog(i == 2 ? ADW_TYPE_PREFERENCES_WINDOW : ADW_TYPE_MESSAGE_DIALOG);
        check_window(dialog);
        gtk_window_destroy(dialog);
        gui_close_window(window);
    }
}

int main(int argc, char **argv)
{
    g_setenv("GTK_A11Y", "test", TRUE);
    gui_init(&argc, &argv);
    g_test_add_func("/names/the-window-and-its-panels", test_the_window_and_its_panels);
    g_test_add_func("/names/the-dialogs", test_the_dialogs);
    return g_test_run();
}
