#include "app/panels/layers_panel.h"

#include "app/tools/layer_rows.h"
#include "app/widgets.h"

#include <glib/gi18n.h>

struct _StLayersPanel {
    StPanel parent_instance;
    GtkBox *rows;
};
G_DEFINE_FINAL_TYPE(StLayersPanel, st_layers_panel, ST_TYPE_PANEL)

static void show_lock(GtkToggleButton *lock)
{
    gtk_button_set_icon_name(GTK_BUTTON(lock), gtk_toggle_button_get_active(lock)
                                                   ? "changes-prevent-symbolic"
                                                   : "changes-allow-symbolic");
}

static GtkWidget *new_row(const StLayerRow *layer)
{
    g_autofree char *show_action = g_strconcat("win.show-", layer->name, NULL);
    g_autofree char *lock_action = g_strconcat("win.lock-", layer->name, NULL);
    /* Translators: %s is a layer. */
    g_autofree char *tip = g_strdup_printf(_("Lock %s"), _(layer->label));
    GtkToggleButton *lock =
        g_object_new(GTK_TYPE_TOGGLE_BUTTON, "action-name", lock_action, "has-frame", FALSE,
                     "tooltip-text", tip, "focus-on-click", FALSE, NULL);
    st_widget_set_accessible_name(GTK_WIDGET(lock), tip);
    g_signal_connect(lock, "notify::active", G_CALLBACK(show_lock), NULL);
    show_lock(lock);

    GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
    gtk_box_append(GTK_BOX(row),
                   g_object_new(GTK_TYPE_CHECK_BUTTON, "label", _(layer->label), "action-name",
                                show_action, "hexpand", TRUE, "focus-on-click", FALSE, NULL));
    gtk_box_append(GTK_BOX(row), GTK_WIDGET(lock));
    return row;
}

/* The rows run from the top layer down. */
static void mark_layer_in_hand(StLayersPanel *self)
{
    const StMaterial *material =
        st_toolbox_get_settings(st_editor_get_toolbox(st_panel_editor(self)))->material;
    GtkWidget *row = gtk_widget_get_last_child(GTK_WIDGET(self->rows));
    for (int i = 0; i < ST_LAYER_ROW_COUNT; i++, row = gtk_widget_get_prev_sibling(row)) {
        if (material != NULL && st_layer_row_of(&material->ghost) == &st_layer_rows[i])
            gtk_widget_add_css_class(row, "st-in-hand");
        else
            gtk_widget_remove_css_class(row, "st-in-hand");
    }
}

static void st_layers_panel_attach(StPanel *panel, StEditor *editor)
{
    st_watch(panel, st_editor_get_toolbox(editor), "notify::material", mark_layer_in_hand);
    mark_layer_in_hand(ST_LAYERS_PANEL(panel));
}

static void st_layers_panel_class_init(StLayersPanelClass *klass)
{
    ST_PANEL_CLASS(klass)->attach = st_layers_panel_attach;
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget_class, ST_RESOURCES "/layers_panel.ui");
    gtk_widget_class_bind_template_child(widget_class, StLayersPanel, rows);
}

static void st_layers_panel_init(StLayersPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    for (int i = 0; i < ST_LAYER_ROW_COUNT; i++)
        gtk_box_prepend(self->rows, new_row(&st_layer_rows[i]));
}
