#include "app/panels/history_panel.h"

#include "app/widgets.h"

#include <glib/gi18n.h>

struct _StHistoryPanel {
    StPanel parent_instance;
    GtkStringList *titles;
    GtkSingleSelection *selection;
    GtkWidget *list;
    bool updating;
};
G_DEFINE_FINAL_TYPE(StHistoryPanel, st_history_panel, ST_TYPE_PANEL)

static const char *title_of(StDocument *document, guint step)
{
    const char *title = st_document_get_step_title(document, step);
    return title != NULL ? title : _("As opened");
}

static void update(StHistoryPanel *self)
{
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    StDocument *document = st_editor_get_document(st_panel_editor(self));
    guint listed = g_list_model_get_n_items(G_LIST_MODEL(self->titles));
    guint count = st_document_count_steps(document);
    guint same = 0;
    while (same < MIN(listed, count) &&
           g_str_equal(gtk_string_list_get_string(self->titles, same), title_of(document, same)))
        same++;
    g_autofree const char **added = g_new0(const char *, count - same + 1);
    for (guint step = same; step < count; step++)
        added[step - same] = title_of(document, step);

    self->updating = true;
    gtk_string_list_splice(self->titles, same, listed - same, added);
    gtk_single_selection_set_selected(self->selection, st_document_get_step(document));
    self->updating = false;
    gtk_widget_activate_action(self->list, "list.scroll-to-item", "u",
                               st_document_get_step(document));
}

static void on_selected(StHistoryPanel *self)
{
    if (self->updating)
        return;
    guint step = gtk_single_selection_get_selected(self->selection);
    StEditor *editor = st_panel_editor(self);
    st_editor_set_playing(editor, false);
    st_document_go_to_step(st_editor_get_document(editor), step);
}

static void set_up_row(StHistoryPanel *self G_GNUC_UNUSED, GtkListItem *row)
{
    gtk_list_item_set_child(
        row, g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, NULL));
}

static void bind_row(StHistoryPanel *self G_GNUC_UNUSED, GtkListItem *row)
{
    gtk_label_set_text(GTK_LABEL(gtk_list_item_get_child(row)),
                       gtk_string_object_get_string(gtk_list_item_get_item(row)));
}

static void st_history_panel_attach(StPanel *panel, StEditor *editor)
{
    StHistoryPanel *self = ST_HISTORY_PANEL(panel);
    st_watch(self, editor, "changed", update);
    st_watch(self, self->selection, "selection-changed", on_selected);
    g_signal_connect_after(self, "map", G_CALLBACK(update), NULL);
}

static void st_history_panel_class_init(StHistoryPanelClass *klass)
{
    ST_PANEL_CLASS(klass)->attach = st_history_panel_attach;
}

static void st_history_panel_init(StHistoryPanel *self)
{
    self->titles = gtk_string_list_new(NULL);
    self->selection = gtk_single_selection_new(G_LIST_MODEL(self->titles));
    GtkListItemFactory *factory =
        st_row_factory_new(G_CALLBACK(set_up_row), G_CALLBACK(bind_row), self);
    self->list = gtk_list_view_new(GTK_SELECTION_MODEL(self->selection), factory);
    gtk_widget_add_css_class(self->list, "navigation-sidebar");
    gtk_widget_add_css_class(self->list, "st-history");
    st_widget_set_accessible_name(self->list, _("Undo steps"));
    adw_bin_set_child(ADW_BIN(self), g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->list,
                                                  "hscrollbar-policy", GTK_POLICY_NEVER, NULL));
}
