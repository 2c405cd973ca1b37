#include "app/widgets.h"

static GtkLabel *styled(GtkLabel *label, const char *style)
{
    if (style != NULL)
        gtk_widget_add_css_class(GTK_WIDGET(label), style);
    return label;
}

GtkLabel *st_label_new(const char *text, const char *style)
{
    return styled(g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0F, "ellipsize",
                               PANGO_ELLIPSIZE_END, NULL),
                  style);
}

GtkLabel *st_paragraph_new(const char *text, const char *style)
{
    return styled(g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0F, "wrap", TRUE,
                               "wrap-mode", PANGO_WRAP_WORD_CHAR, "max-width-chars", 12, NULL),
                  style);
}

GtkWidget *st_icon_button_new(const char *icon, const char *name)
{
    GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "icon-name", icon, "has-frame", FALSE,
                                     "tooltip-text", name, "valign", GTK_ALIGN_CENTER, NULL);
    gtk_widget_add_css_class(button, "st-small");
    st_widget_set_accessible_name(button, name);
    return button;
}

GtkWidget *st_placeholder_new(const char *text)
{
    GtkLabel *label = st_paragraph_new(text, "dim-label");
    g_object_set(label, "xalign", 0.5F, "justify", GTK_JUSTIFY_CENTER, "vexpand", TRUE, NULL);
    return GTK_WIDGET(styled(label, "st-panel"));
}

GtkWidget *st_scroller_new(GtkWidget *child)
{
    return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", child, "hscrollbar-policy",
                        GTK_POLICY_NEVER, "vexpand", TRUE, NULL);
}

GtkListItemFactory *st_row_factory_new(GCallback set_up, GCallback bind, gpointer owner)
{
    GtkListItemFactory *factory = gtk_signal_list_item_factory_new();
    g_signal_connect_object(factory, "setup", set_up, owner, G_CONNECT_SWAPPED);
    g_signal_connect_object(factory, "bind", bind, owner, G_CONNECT_SWAPPED);
    return factory;
}

GtkWidget *st_click_list_new(GListModel *rows, GtkListItemFactory *factory)
{
    GtkWidget *list = gtk_list_view_new(GTK_SELECTION_MODEL(gtk_no_selection_new(rows)), factory);
    gtk_list_view_set_single_click_activate(GTK_LIST_VIEW(list), TRUE);
    return list;
}

void st_label_show(GtkLabel *label, const char *text)
{
    if (!g_str_equal(gtk_label_get_text(label), text))
        gtk_label_set_text(label, text);
}

void st_string_list_show(GtkStringList *list, const char *const *rows)
{
    guint old = g_list_model_get_n_items(G_LIST_MODEL(list));
    guint count = g_strv_length((char **)rows);
    guint first = 0;
    while (first < MIN(old, count) &&
           g_str_equal(gtk_string_list_get_string(list, first), rows[first]))
        first++;
    while (first < MIN(old, count) &&
           g_str_equal(gtk_string_list_get_string(list, old - 1), rows[count - 1])) {
        old--;
        count--;
    }
    g_autofree const char **changed = g_new0(const char *, count - first + 1);
    memcpy(changed, rows + first, (count - first) * sizeof *changed);
    gtk_string_list_splice(list, first, old - first, changed);
}

void st_widget_set_style(GtkWidget *widget, const char *style, bool on)
{
    if (on == (bool)gtk_widget_has_css_class(widget, style))
        return;
    if (on)
        gtk_widget_add_css_class(widget, style);
    else
        gtk_widget_remove_css_class(widget, style);
}

void st_widget_show_quality(GtkWidget *widget, StQuality quality)
{
    static const char *const styles[ST_QUALITY_COUNT] = {"st-shoddy", "st-normal", "st-excellent",
                                                         "st-masterwork", "st-legendary"};
    for (StQuality each = 0; each < ST_QUALITY_COUNT; each++)
        st_widget_set_style(widget, styles[each], each == quality);
}

void st_widget_set_accessible_name(GtkWidget *widget, const char *name)
{
    gtk_accessible_update_property(GTK_ACCESSIBLE(widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
}

char *st_menu_text(const char *text)
{
    GString *doubled = g_string_new(text);
    g_string_replace(doubled, "_", "__", 0);
    return g_string_free(doubled, FALSE);
}

void st_list_box_empty(GtkListBox *list)
{
    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(list, 0)) != NULL;)
        gtk_list_box_remove(list, GTK_WIDGET(row));
}

int64_t st_spin_button_typed(GtkSpinButton *button)
{
    return g_ascii_strtoll(gtk_editable_get_text(GTK_EDITABLE(button)), NULL, 10);
}
