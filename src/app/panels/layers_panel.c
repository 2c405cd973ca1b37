#include "app/panels/layers_panel.h"

struct _StLayersPanel {
    StPanel parent_instance;
};
G_DEFINE_FINAL_TYPE(StLayersPanel, st_layers_panel, ST_TYPE_PANEL)

static void st_layers_panel_class_init(StLayersPanelClass *klass)
{
    gtk_widget_class_set_template_from_resource(GTK_WIDGET_CLASS(klass),
                                                ST_RESOURCES "/layers_panel.ui");
}

static void st_layers_panel_init(StLayersPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
