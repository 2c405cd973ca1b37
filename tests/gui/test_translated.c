/* Every text of the window passes through gettext. In the pseudo-language, those that do are in
 * brackets. */
#include "app/data/data_panel.h"
#include "app/dock/panel_table.h"
#include "app/fields/duration.h"
#include "app/shell/start_page.h"
#include "gui/driver.h"
#include "support/language.h"
#include "world/lookup.h"

static const StWorld *world;
static guint marked_count;

/* GTK's and libadwaita's own words, the user's names, the data's ids, and expressions. */
static bool is_verbatim(const char *text)
{
    static const char *const toolkit[] = {
        "(None)", "Clear entry", "No Results Found",        "Preferences",
        "Search", "Search…",     "Try a different search.", NULL};
    if (g_strv_contains(toolkit, text))
        return true;
    for (StRegistry registry = 0; world != NULL && registry < ST_REGISTRY_COUNT; registry++) {
        StRow row = st_defs_find(world->defs, registry, text);
        if (row != 0 && g_str_equal(st_defs_id(world->defs, registry, row), text))
            return true;
    }
    return (world != NULL && st_world_find_named(world, text) != NULL) ||
           g_regex_match_simple("^village$|^(Ctrl|Shift|Alt)\\+|^stock\\(| through \\d+$", text, 0,
                                0);
}

static void check_text(const char *text, const char *place)
{
    if (text == NULL)
        return;
    marked_count += strstr(text, "⟦") != NULL;
    if (st_test_has_unmarked_word(text) && !is_verbatim(text)) {
        g_test_message("not marked for translation: “%s” in %s", text, place);
        g_test_fail();
    }
}

static void check_menu(GMenuModel *menu)
{
    for (int i = 0; menu != NULL && i < g_menu_model_get_n_items(menu); i++) {
        g_autofree char *label = NULL;
        g_menu_model_get_item_attribute(menu, i, G_MENU_ATTRIBUTE_LABEL, "s", &label);
        check_text(label, "a menu");
        g_autoptr(GMenuLinkIter) links = g_menu_model_iterate_item_links(menu, i);
        for (GMenuModel *linked; g_menu_link_iter_get_next(links, NULL, &linked);) {
            check_menu(linked);
            g_object_unref(linked);
        }
    }
}

/* Hidden widgets too. */
static void check_widget(GtkWidget *widget, const char *place)
{
    if (GTK_IS_POPOVER_MENU(widget)) {
        check_menu(gtk_popover_menu_get_menu_model(GTK_POPOVER_MENU(widget)));
        return;
    }
    /* GTK and libadwaita translate these themselves. */
    if (GTK_IS_WINDOW_CONTROLS(widget) || GTK_IS_SHORTCUT_LABEL(widget))
        return;
    if (g_str_has_prefix(G_OBJECT_TYPE_NAME(widget), "St"))
        place = G_OBJECT_TYPE_NAME(widget);
    if (GTK_IS_LABEL(widget))
        check_text(gtk_label_get_text(GTK_LABEL(widget)), place);
    check_text(gtk_widget_get_tooltip_text(widget), place);
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
         child = gtk_widget_get_next_sibling(child))
        check_widget(child, place);
}

static void check(gpointer root)
{
    gui_settle();
    guint before = marked_count;
    check_widget(root, G_OBJECT_TYPE_NAME(root));
    g_assert_cmpuint(marked_count, >, before);
}

static void test_the_window_and_its_panels(void)
{
    if (!st_test_speak(ST_PSEUDO_LANGUAGE))
        return;
    StWindow *window = gui_open_start_page();
    check(gui_find_type(window, ST_TYPE_START_PAGE));
    gui_close_window(window);

    window = gui_open_window();
    ST_ENTITIES_FOREACH (StPawn, pawn, gui_world(window), ST_POOL_PAWNS)
        st_editor_select(st_window_get_editor(window),
                         (StSelection){pawn->entity.cell, pawn->entity.key});
    gui_key("period");
    for (size_t i = 0; i < st_panel_kind_count; i++) {
        st_window_show_panel(window, st_panel_kinds[i].id);
        gui_find_type(window, st_panel_kinds[i].get_type());
        gui_settle();
    }
    world = gui_world(window);
    check(window);
    static const StRegistry varied[] = {ST_REGISTRY_THINGS, ST_REGISTRY_RECIPES, ST_REGISTRY_NEEDS,
                                        ST_REGISTRY_EVENTS};
    for (size_t i = 0; i < G_N_ELEMENTS(varied); i++) {
        st_show_data_row(GTK_WIDGET(window), varied[i], st_defs_id(world->defs, varied[i], 1));
        check(gui_find_type(window, ST_TYPE_DATA_PANEL));
    }
    world = NULL;
    gui_close_window(window);
}

static void test_the_dialogs(void)
{
    if (!st_test_speak(ST_PSEUDO_LANGUAGE))
        return;
    static const char *const keys[] = {"ctrl+n", "ctrl+r", "ctrl+comma", "ctrl+shift+b", "ctrl+t"};
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
        StWindow *window = gui_open_window();
        world = gui_world(window);
        gui_key(keys[i]);
        GtkWindow *dialog =
            gui_dialog(i == 2 ? ADW_TYPE_PREFERENCES_WINDOW : ADW_TYPE_MESSAGE_DIALOG);
        check(dialog);
        world = NULL;
        gtk_window_destroy(dialog);
        gui_close_window(window);
    }
}

static void test_a_duration_reads_back_in_each_language(void)
{
    static const char *const languages[] = {"de", "es"};
    for (size_t i = 0; i < G_N_ELEMENTS(languages) && st_test_speak(languages[i]); i++)
        for (int64_t days = 1; days <= 2; days++) {
            int64_t ticks = days * ST_TICKS_PER_DAY + ST_TICKS_PER_HOUR + 43;
            g_autofree char *text = st_duration_write(ticks);
            int64_t read = 0;
            g_assert_true(st_duration_read(text, &read, NULL));
            g_assert_cmpint(read, ==, ticks);
        }
}

static void test_a_duration_that_reads_two_ways_is_refused(void)
{
    static const char *const unclear[] = {"24.000", "1,500 ticks", "1.500 h", "0.4", "2.5 ticks"};
    int64_t ticks = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(unclear); i++)
        g_assert_false(st_duration_read(unclear[i], &ticks, NULL));
    g_assert_true(st_duration_read("0.125 days 5.0 ticks", &ticks, NULL));
    g_assert_cmpint(ticks, ==, 3605);
    if (!st_test_speak("de"))
        return;
    g_assert_false(st_duration_read("2 T", &ticks, NULL));
    g_assert_true(st_duration_read("2 Ta", &ticks, NULL));
    g_assert_cmpint(ticks, ==, 57600);
}

int main(int argc, char **argv)
{
    gui_init(&argc, &argv);
    g_test_add_func("/translated/the-window-and-its-panels", test_the_window_and_its_panels);
    g_test_add_func("/translated/the-dialogs", test_the_dialogs);
    g_test_add_func("/translated/a-duration-reads-back-in-each-language",
                    test_a_duration_reads_back_in_each_language);
    g_test_add_func("/translated/a-duration-that-reads-two-ways-is-refused",
                    test_a_duration_that_reads_two_ways_is_refused);
    return g_test_run();
}
