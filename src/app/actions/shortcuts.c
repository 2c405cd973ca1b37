#include "app/actions/actions.h"
#include "app/actions/menu_entries.h"

static const struct {
    const char *keys;
    const char *action;
} shortcuts[] = {
    {"<Control>n", "win.new"},
    {"<Control><Shift>n", "app.new-window"},
    {"<Control>o", "win.open"},
    {"<Control>i", "win.import"},
    {"<Control>s", "win.save"},
    {"<Control><Shift>s", "win.save-as"},
    {"<Control>e", "win.export-again"},
    {"<Control>k", "win.command-palette"},
    {"<Control>question", "win.shortcuts"},
    {"<Control>comma", "app.preferences"},
    {"<Control>w", "window.close"},
    {"<Control>q", "app.quit"},

    {"<Control>z", "win.undo"},
    {"<Control><Shift>z", "win.redo"},
    {"<Control>x", "win.cut"},
    {"<Control>c", "win.copy"},
    {"<Control>v", "win.paste"},
    {"Delete", "win.delete"},
    {"<Shift>f", "win.fill-selection"},
    {"<Control>a", "win.select-all"},
    {"<Control><Shift>a", "win.select-none"},
    {"<Control><Shift>i", "win.select-inverse"},
    {"<Control>r", "win.resize"},
    {"s", "win.tool::select"},
    {"b", "win.tool::brush"},
    {"r", "win.tool::rectangle"},
    {"f", "win.tool::fill"},
    {"e", "win.tool::eraser"},
    {"l", "win.tool::line"},
    {"c", "win.tool::ellipse"},
    {"a", "win.tool::scatter"},
    {"w", "win.tool::wand"},
    {"<Shift>w", "win.tool::same"},
    {"i", "win.tool::picker"},
    {"v", "win.tool::stamp"},
    {"o", "win.tool::room"},
    {"z", "win.draw-zones"},
    {"x", "win.flip-across"},
    {"y", "win.flip-down"},
    {"m", "win.next-mirror"},
    {"h", "win.dim"},
    {"k", "win.cell-cursor"},
    {"t", "win.turn"},
    {"bracketleft", "win.smaller-brush"},
    {"bracketright", "win.larger-brush"},

    {"space", "win.play-pause"},
    {"1", "win.speed(1)"},
    {"2", "win.speed(5)"},
    {"3", "win.speed(12)"},
    {"4", "win.speed(0)"},
    {"period", "win.step-forward"},
    {"comma", "win.step-back"},
    {"greater", "win.next-decision"},
    {"less", "win.last-decision"},
    {"<Alt>period", "win.next-job-step"},
    {"<Alt>comma", "win.last-job-step"},
    {"Home", "win.rewind"},
    {"<Control><Shift>b", "win.add-breakpoint"},
    {"F5", "win.next-hit"},
    {"<Shift>F5", "win.last-hit"},
    {"<Control>t", "win.save-test"},
    {"g", "win.follow-pawn"},
    {"<Control>d", "win.add-bookmark"},
    {"<Control>bracketright", "win.next-bookmark"},
    {"<Control>bracketleft", "win.last-bookmark"},
    {"<Alt>equal", "win.time-zoom-in"},
    {"<Alt>minus", "win.time-zoom-out"},
    {"<Alt>0", "win.time-zoom-fit"},

    {"<Control>equal", "win.zoom-in"},
    {"<Control>plus", "win.zoom-in"},
    {"<Control>minus", "win.zoom-out"},
    {"<Control>0", "win.zoom-fit"},
    {"<Control>g", "win.show-grid"},
    {"<Alt><Shift>Left", "win.move-panel::left"},
    {"<Alt><Shift>Right", "win.move-panel::right"},
    {"<Alt><Shift>Down", "win.move-panel::bottom"},
    {"<Alt><Shift>Page_Up", "win.grow-dock"},
    {"<Alt><Shift>Page_Down", "win.shrink-dock"},
    {"F4", "win.panel::data"},
    {"<Shift>F4", "win.maximise-data"},
    {"F2", "win.rename-row"},
    {"F6", "win.next-panel"},
    {"F7", "win.left-dock"},
    {"F8", "win.bottom-dock"},
    {"F9", "win.right-dock"},
};

const char *st_shortcut_keys(const char *action)
{
    for (size_t i = 0; i < G_N_ELEMENTS(shortcuts); i++)
        if (g_str_equal(shortcuts[i].action, action))
            return shortcuts[i].keys;
    return NULL;
}

GtkShortcut *st_shortcut_new(const char *keys, const char *action)
{
    g_autofree char *name = NULL;
    g_autoptr(GVariant) target = NULL;
    g_action_parse_detailed_name(action, &name, &target, NULL);
    GtkShortcut *shortcut =
        gtk_shortcut_new(gtk_shortcut_trigger_parse_string(keys), gtk_named_action_new(name));
    gtk_shortcut_set_arguments(shortcut, target);
    return shortcut;
}

static gboolean has_action(gconstpointer entry, gconstpointer action)
{
    return g_str_equal(((const StMenuEntry *)entry)->action, action);
}

static gboolean is_typing(GtkWidget *window, GVariant *argument G_GNUC_UNUSED,
                          gpointer data G_GNUC_UNUSED)
{
    return GTK_IS_TEXT(gtk_window_get_focus(GTK_WINDOW(window)));
}

/* GTK 4.8 passes Ctrl+A on from a field that is empty, and it would select the whole map. Of a
 * widget's controllers, the one added last comes first. */
static void keep_select_all_in_fields(StWindow *window)
{
    GtkEventController *guard = gtk_shortcut_controller_new();
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(guard),
        gtk_shortcut_new(gtk_shortcut_trigger_parse_string(st_shortcut_keys("win.select-all")),
                         gtk_callback_action_new(is_typing, NULL, NULL)));
    gtk_widget_add_controller(GTK_WIDGET(window), guard);
}

/* Not the application's accelerators, which come before the focused widget: these come after it, so
 * a text field keeps its letters and its own undo. */
GtkEventController *st_shortcuts_add(StWindow *window, GMenuModel *menu)
{
    g_autoptr(GPtrArray) entries = menu != NULL ? st_menu_entries(menu) : NULL;
    GtkEventController *controller = gtk_shortcut_controller_new();
    for (size_t i = 0; i < G_N_ELEMENTS(shortcuts); i++) {
        if (entries != NULL &&
            !g_ptr_array_find_with_equal_func(entries, shortcuts[i].action, has_action, NULL))
            continue;
        gtk_shortcut_controller_add_shortcut(
            GTK_SHORTCUT_CONTROLLER(controller),
            st_shortcut_new(shortcuts[i].keys, shortcuts[i].action));
    }
    gtk_widget_add_controller(GTK_WIDGET(window), controller);
    if (menu == NULL)
        keep_select_all_in_fields(window);
    return controller;
}
