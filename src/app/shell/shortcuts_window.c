#include "app/shell/shortcuts_window.h"

#include "app/actions/actions.h"
#include "app/actions/menu_entries.h"

#include <glib/gi18n.h>

enum {
    COLUMNS = 3,
    WIDTH = 1040,
    HEIGHT = 640,
};

/* These belong to the map, and so aren't actions. */
static const struct {
    const char *label, *keys;
} map_keys[] = {
    {N_("Pan"), "Left Right Up Down"},
    {N_("Design or Play"), "Tab"},
    {N_("Leave the Map"), "<Shift>Tab"},
    {N_("Cancel the Gesture"), "Escape"},
};

static GtkBox *new_group(GPtrArray *groups, const char *title)
{
    GtkBox *group = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 4));
    gtk_box_append(group, g_object_new(GTK_TYPE_LABEL, "label", title, "xalign", 0.0, "css-classes",
                                       (const char *[]){"heading", NULL}, NULL));
    gtk_widget_set_name(GTK_WIDGET(group), title);
    g_ptr_array_add(groups, group);
    return group;
}

static void add_line(GPtrArray *groups, const char *title, const char *label, const char *keys)
{
    GtkBox *group = NULL;
    for (guint i = 0; i < groups->len; i++)
        if (g_str_equal(gtk_widget_get_name(groups->pdata[i]), title))
            group = groups->pdata[i];
    GtkBox *line = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 12));
    gtk_box_append(line, g_object_new(GTK_TYPE_LABEL, "label", label, "xalign", 0.0, "hexpand",
                                      TRUE, "wrap", TRUE, NULL));
    gtk_box_append(line, g_object_new(GTK_TYPE_SHORTCUT_LABEL, "accelerator", keys, "valign",
                                      GTK_ALIGN_CENTER, NULL));
    gtk_box_append(group != NULL ? group : new_group(groups, title), GTK_WIDGET(line));
}

static int natural_height(GtkWidget *widget)
{
    int height = 0;
    gtk_widget_measure(widget, GTK_ORIENTATION_VERTICAL, -1, NULL, &height, NULL, NULL);
    return height;
}

static GtkWidget *deal_into_columns(GPtrArray *groups)
{
    GtkWidget *page = g_object_new(GTK_TYPE_BOX, "homogeneous", TRUE, "spacing", 36, NULL);
    gtk_widget_add_css_class(page, "st-shortcuts");
    for (int i = 0; i < COLUMNS; i++)
        gtk_box_append(GTK_BOX(page), gtk_box_new(GTK_ORIENTATION_VERTICAL, 20));
    for (guint i = 0; i < groups->len; i++) {
        GtkWidget *shortest = gtk_widget_get_first_child(page);
        for (GtkWidget *each = shortest; each != NULL; each = gtk_widget_get_next_sibling(each))
            if (natural_height(each) < natural_height(shortest))
                shortest = each;
        gtk_box_append(GTK_BOX(shortest), groups->pdata[i]);
    }
    return page;
}

void st_shortcuts_window_show(GtkWindow *parent, GMenuModel *menu)
{
    g_autoptr(GPtrArray) entries = st_menu_entries(menu);
    g_autoptr(GPtrArray) groups = g_ptr_array_new();
    for (guint i = 0; i < entries->len; i++) {
        const StMenuEntry *entry = entries->pdata[i];
        const char *keys = st_shortcut_keys(entry->action);
        if (keys != NULL)
            add_line(groups, entry->top != NULL ? entry->top : _("General"), entry->label, keys);
    }
    for (size_t i = 0; i < G_N_ELEMENTS(map_keys); i++)
        add_line(groups, _("On the Map"), _(map_keys[i].label), map_keys[i].keys);

    GtkWidget *scroller =
        g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", deal_into_columns(groups),
                     "hscrollbar-policy", GTK_POLICY_NEVER, "vexpand", TRUE, NULL);
    GtkDialog *window =
        g_object_new(GTK_TYPE_DIALOG, "title", _("Keyboard Shortcuts"), "use-header-bar", TRUE,
                     "transient-for", parent, "modal", TRUE, "destroy-with-parent", TRUE,
                     "default-width", WIDTH, "default-height", HEIGHT, NULL);
    gtk_box_append(GTK_BOX(gtk_dialog_get_content_area(window)), scroller);
    gtk_window_present(GTK_WINDOW(window));
}
