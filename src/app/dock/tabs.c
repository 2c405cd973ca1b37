#include "app/dock/tabs.h"

#include "app/widgets.h"

#include <glib/gi18n.h>

enum {
    /* With more tabs than this, those of a side dock that aren't open show only their icons. */
    MOST_TITLED_TABS = 3,
    MOST_TITLED_ON_THE_RIGHT = 5,
};

static const char kind_key[] = "st-panel-kind";
static const char tab_class[] = "st-tab";
static const char tabs_class[] = "st-tabs";

static const StPanelKind *own_kind(GtkWidget *widget)
{
    return widget != NULL ? g_object_get_data(G_OBJECT(widget), kind_key) : NULL;
}

const StPanelKind *st_panel_kind_at(GtkWidget *widget)
{
    for (; widget != NULL; widget = gtk_widget_get_parent(widget)) {
        if (own_kind(widget) != NULL)
            return own_kind(widget);
        if (gtk_widget_has_css_class(widget, tabs_class)) {
            GtkNotebook *tabs = GTK_NOTEBOOK(widget);
            return own_kind(gtk_notebook_get_nth_page(tabs, gtk_notebook_get_current_page(tabs)));
        }
    }
    return NULL;
}

const StPanelKind *st_panel_kind_of_tab(GtkWidget *widget)
{
    while (widget != NULL && !gtk_widget_has_css_class(widget, tab_class))
        widget = gtk_widget_get_parent(widget);
    return own_kind(widget);
}

GtkWidget *st_holder_new(const StPanelKind *kind)
{
    /* Or a click on its tab would focus its first control, and Space would type or press there. */
    GtkWidget *panel = g_object_new(kind->get_type(), "focusable", TRUE, NULL);
    GtkWidget *viewport = g_object_new(GTK_TYPE_VIEWPORT, "child", panel, "scroll-to-focus", TRUE,
                                       "vscroll-policy", GTK_SCROLL_MINIMUM, NULL);
    GtkWidget *holder =
        g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", viewport, "propagate-natural-height",
                     (kind->flags & ST_PANEL_COMPACT) != 0, NULL);
    g_object_set_data(G_OBJECT(holder), kind_key, (gpointer)kind);
    st_widget_set_accessible_name(holder, _(kind->title));
    return holder;
}

StPanel *st_holder_get_panel(GtkWidget *holder)
{
    GtkWidget *viewport = gtk_scrolled_window_get_child(GTK_SCROLLED_WINDOW(holder));
    return ST_PANEL(gtk_viewport_get_child(GTK_VIEWPORT(viewport)));
}

static void update_tabs(GtkNotebook *tabs)
{
    GtkOrientable *dock = GTK_ORIENTABLE(gtk_widget_get_parent(GTK_WIDGET(tabs)));
    int count = gtk_notebook_get_n_pages(tabs);
    bool right = g_str_equal(gtk_widget_get_name(GTK_WIDGET(dock)), st_dock_names[ST_DOCK_RIGHT]);
    bool crowded = count > (right ? MOST_TITLED_ON_THE_RIGHT : MOST_TITLED_TABS) &&
                   gtk_orientable_get_orientation(dock) == GTK_ORIENTATION_VERTICAL;
    for (int page = 0; page < count; page++) {
        GtkWidget *tab = gtk_notebook_get_tab_label(tabs, gtk_notebook_get_nth_page(tabs, page));
        bool titled = !crowded || page == gtk_notebook_get_current_page(tabs);
        gtk_widget_set_visible(gtk_widget_get_first_child(tab), !titled);
        gtk_widget_set_visible(gtk_widget_get_next_sibling(gtk_widget_get_first_child(tab)),
                               titled);
        gtk_widget_set_tooltip_text(tab, titled ? NULL : _(own_kind(tab)->title));
    }
}

GtkNotebook *st_tabs_new(GMenuModel *menu)
{
    GtkNotebook *tabs =
        g_object_new(GTK_TYPE_NOTEBOOK, "scrollable", TRUE, "show-border", FALSE, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(tabs), tabs_class);
    GtkWidget *button = g_object_new(GTK_TYPE_MENU_BUTTON, "icon-name", "view-more-symbolic",
                                     "menu-model", menu, "has-frame", FALSE, "valign",
                                     GTK_ALIGN_CENTER, "tooltip-text", _("Panel Menu"), NULL);
    gtk_popover_set_has_arrow(gtk_menu_button_get_popover(GTK_MENU_BUTTON(button)), FALSE);
    gtk_notebook_set_action_widget(tabs, button, GTK_PACK_END);
    g_signal_connect_after(tabs, "switch-page", G_CALLBACK(update_tabs), NULL);
    return tabs;
}

static void on_drag_begun(GtkWidget *tab, GdkDrag *drag)
{
    GtkWidget *content = gtk_label_new(_(own_kind(tab)->title));
    gtk_widget_add_css_class(content, "st-dragged-tab");
    gtk_drag_icon_set_child(GTK_DRAG_ICON(gtk_drag_icon_get_for_drag(drag)), content);
}

static void show_count(StPanel *panel, GtkLabel *label)
{
    g_autofree char *text = g_strdup_printf("%'u", st_panel_get_count(panel));
    gtk_label_set_text(label, text);
    gtk_widget_set_visible(GTK_WIDGET(label), st_panel_get_count(panel) > 0);
}

static GtkWidget *new_count(StPanel *panel)
{
    GtkLabel *label = g_object_new(GTK_TYPE_LABEL, "valign", GTK_ALIGN_CENTER, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(label), "st-count");
    g_signal_connect_object(panel, "count-changed", G_CALLBACK(show_count), label, 0);
    show_count(panel, label);
    return GTK_WIDGET(label);
}

void st_tabs_add(GtkNotebook *tabs, GtkWidget *holder)
{
    const StPanelKind *kind = own_kind(holder);
    GtkWidget *tab = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    g_object_set_data(G_OBJECT(tab), kind_key, (gpointer)kind);
    gtk_widget_add_css_class(tab, tab_class);
    gtk_box_append(GTK_BOX(tab), gtk_image_new_from_icon_name(kind->icon));
    gtk_box_append(GTK_BOX(tab), gtk_label_new(_(kind->title)));
    gtk_box_append(GTK_BOX(tab), new_count(st_holder_get_panel(holder)));

    /* Not the panel itself, which would never be freed: GTK 4.8 leaks every tab. */
    g_autoptr(GdkContentProvider) content = gdk_content_provider_new_typed(G_TYPE_POINTER, kind);
    GtkEventController *source =
        g_object_new(GTK_TYPE_DRAG_SOURCE, "content", content, "actions", GDK_ACTION_MOVE, NULL);
    g_signal_connect_swapped(source, "drag-begin", G_CALLBACK(on_drag_begun), tab);
    gtk_widget_add_controller(tab, source);

    gtk_notebook_append_page(tabs, holder, tab);
    gtk_accessible_update_property(GTK_ACCESSIBLE(gtk_widget_get_parent(tab)),
                                   GTK_ACCESSIBLE_PROPERTY_LABEL, _(kind->title), -1);
    update_tabs(tabs);
}

void st_tabs_dismantle(GtkNotebook *tabs)
{
    g_signal_handlers_disconnect_by_func(tabs, update_tabs, NULL);
    /* GTK 4.8 would go on measuring the tabs of pages that have gone. */
    gtk_notebook_set_show_tabs(tabs, FALSE);
    /* The open page goes last: turning to another would move the focus, in a window that may be
     * gone. */
    while (gtk_notebook_get_n_pages(tabs) > 0)
        gtk_notebook_remove_page(tabs, gtk_notebook_get_current_page(tabs) == 0 ? -1 : 0);
    gtk_box_remove(GTK_BOX(gtk_widget_get_parent(GTK_WIDGET(tabs))), GTK_WIDGET(tabs));
}
