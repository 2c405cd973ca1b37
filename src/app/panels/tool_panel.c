#include "app/panels/tool_panel.h"

#include "edit/brush.h"

#include <glib/gi18n.h>

struct _StToolPanel {
    StPanel parent_instance;
    GtkWidget *size_option, *count_option, *outline, *blueprint, *turn;
    GtkSpinButton *size, *count;
    GtkLabel *advice;
};
G_DEFINE_FINAL_TYPE(StToolPanel, st_tool_panel, ST_TYPE_PANEL)

static void update_options(StToolPanel *self)
{
    const StToolSettings *settings =
        st_toolbox_get_settings(st_editor_get_toolbox(st_panel_editor(self)));
    StTool tool = settings->tool;
    bool in_use = tool != ST_TOOL_SELECT && settings->material != NULL;
    bool laying = in_use && tool != ST_TOOL_ERASER;
    bool sized =
        tool == ST_TOOL_ERASER || (tool == ST_TOOL_BRUSH && settings->shelf != ST_SHELF_CREATURES);
    bool counted = laying && settings->shelf == ST_SHELF_ITEMS;
    bool buildable = in_use && st_material_can_be_blueprint(settings->material);
    bool turnable = laying && settings->shelf == ST_SHELF_THINGS;
    gtk_widget_set_visible(self->size_option, sized);
    gtk_widget_set_visible(self->outline, tool == ST_TOOL_RECTANGLE);
    gtk_widget_set_visible(self->count_option, counted);
    gtk_widget_set_visible(self->blueprint, buildable);
    gtk_widget_set_sensitive(self->turn, turnable);

    bool bare = !sized && !counted && !buildable && tool != ST_TOOL_RECTANGLE;
    gtk_widget_set_visible(GTK_WIDGET(self->advice), bare);
    gtk_label_set_text(self->advice, tool == ST_TOOL_SELECT ? _("Click to inspect, drag to pan")
                                                            : _("Hold Shift to erase"));
}

static void bind_number(StToolbox *toolbox, const char *property, GtkSpinButton *button, int most)
{
    gtk_spin_button_set_range(button, 1, most);
    gtk_spin_button_set_increments(button, 1, 5);
    g_object_bind_property(toolbox, property, button, "value",
                           G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
}

static void st_tool_panel_attach(StPanel *panel, StEditor *editor)
{
    StToolPanel *self = ST_TOOL_PANEL(panel);
    StToolbox *toolbox = st_editor_get_toolbox(editor);
    bind_number(toolbox, "brush-size", self->size, ST_MAX_BRUSH_SIZE);
    bind_number(toolbox, "count", self->count, ST_MAX_COUNT);
    st_panel_watch(self, toolbox, "notify", update_options);
    update_options(self);
}

static void st_tool_panel_class_init(StToolPanelClass *klass)
{
    ST_PANEL_CLASS(klass)->attach = st_tool_panel_attach;
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget_class, ST_RESOURCES "/tool_panel.ui");
    gtk_widget_class_bind_template_child(widget_class, StToolPanel, size_option);
    gtk_widget_class_bind_template_child(widget_class, StToolPanel, count_option);
    gtk_widget_class_bind_template_child(widget_class, StToolPanel, outline);
    gtk_widget_class_bind_template_child(widget_class, StToolPanel, blueprint);
    gtk_widget_class_bind_template_child(widget_class, StToolPanel, turn);
    gtk_widget_class_bind_template_child(widget_class, StToolPanel, size);
    gtk_widget_class_bind_template_child(widget_class, StToolPanel, count);
    gtk_widget_class_bind_template_child(widget_class, StToolPanel, advice);
}

static void st_tool_panel_init(StToolPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
