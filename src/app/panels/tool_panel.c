#include "app/panels/tool_panel.h"

#include "app/widgets.h"
#include "edit/brush.h"

#include <glib/gi18n.h>

enum {
    TOOLS_ACROSS = 7,
};

static const struct {
    const char *icon, *action, *tip;
} tools[] = {
    {"st-brush-symbolic", "win.tool::brush", N_("Brush (B)")},
    {"st-line-symbolic", "win.tool::line", N_("Line (L)")},
    {"st-rectangle-symbolic", "win.tool::rectangle", N_("Rectangle (R)")},
    {"st-ellipse-symbolic", "win.tool::ellipse", N_("Ellipse (C)")},
    {"st-fill-symbolic", "win.tool::fill", N_("Fill (F)")},
    {"st-scatter-symbolic", "win.tool::scatter", N_("Scatter (A)")},
    {"st-eraser-symbolic", "win.tool::eraser", N_("Eraser (E)")},
    {"st-select-symbolic", "win.tool::select", N_("Select (S)")},
    {"st-wand-symbolic", "win.tool::wand", N_("Magic Wand (W)")},
    {"st-same-symbolic", "win.tool::same", N_("Select Same Tile (Shift+W)")},
    {"st-picker-symbolic", "win.tool::picker", N_("Picker (I, or right click)")},
    {"st-stamp-symbolic", "win.tool::stamp", N_("Stamp (V; right drag captures one)")},
    {"st-room-symbolic", "win.tool::room", N_("Room (O)")},
    {"st-zone-symbolic", "win.draw-zones", N_("Draw Zones (Z)")},
};

struct _StToolPanel {
    StPanel parent_instance;
    GtkGrid *tools;
    GtkWidget *size_option, *scatter_option, *count_option, *outline, *blueprint, *bedroom, *flips,
        *turn;
    GtkWidget *mirror;
    GtkSpinButton *size, *scatter_size, *density, *count;
    GtkLabel *advice;
};
G_DEFINE_FINAL_TYPE(StToolPanel, st_tool_panel, ST_TYPE_PANEL)

static char *advice_for(StToolbox *toolbox)
{
    const StToolSettings *settings = st_toolbox_get_settings(toolbox);
    const StMaterial *wall = st_toolbox_get_for_room(toolbox, ST_SHELF_WALLS);
    const StMaterial *floor = st_toolbox_get_for_room(toolbox, ST_SHELF_FLOORS);
    if (settings->tool == ST_TOOL_ROOM && wall != NULL && floor != NULL)
        /* Translators: a room's wall and floor. */
        return g_strdup_printf(_("%s, %s"), wall->label, floor->label);
    if (st_tool_selects(settings->tool) && settings->selection != NULL)
        return g_strdup(_("Drag it to move it"));
    if (settings->tool == ST_TOOL_SELECT)
        return g_strdup(_("Click or drag"));
    if (st_tool_selects(settings->tool))
        return g_strdup(_("Shift adds"));
    if (settings->tool == ST_TOOL_STAMP)
        return g_strdup(settings->stamp != NULL ? _("Drag to repeat") : _("Right drag for one"));
    if (settings->tool == ST_TOOL_PICKER)
        return g_strdup(_("Click to take up a material"));
    const char *label = settings->material != NULL ? settings->material->label : "";
    return settings->tool == ST_TOOL_ERASER ? g_strdup_printf(_("Erases the layer of %s"), label)
                                            : g_strdup(label);
}

static void update_options(StToolPanel *self)
{
    StToolbox *toolbox = st_editor_get_toolbox(st_panel_editor(self));
    const StToolSettings *settings = st_toolbox_get_settings(toolbox);
    StTool tool = settings->tool;
    bool in_use = tool >= ST_TOOL_ERASER && settings->material != NULL;
    bool laying = in_use && st_tool_lays(tool);
    bool stroked = tool == ST_TOOL_BRUSH || tool == ST_TOOL_LINE;
    bool flips = tool == ST_TOOL_STAMP || st_tool_selects(tool);
    gtk_widget_set_visible(self->size_option,
                           tool == ST_TOOL_ERASER ||
                               (stroked && settings->shelf != ST_SHELF_CREATURES));
    gtk_widget_set_visible(self->scatter_option, tool == ST_TOOL_SCATTER);
    gtk_widget_set_visible(self->outline, tool == ST_TOOL_RECTANGLE || tool == ST_TOOL_ELLIPSE);
    gtk_widget_set_visible(self->count_option, laying && settings->shelf == ST_SHELF_ITEMS);
    gtk_widget_set_visible(self->blueprint,
                           tool == ST_TOOL_ROOM ||
                               (in_use && st_material_can_be_blueprint(settings->material)));
    gtk_widget_set_visible(self->bedroom, tool == ST_TOOL_ROOM);
    gtk_widget_set_visible(self->flips, flips);
    gtk_widget_set_visible(self->turn, flips || tool == ST_TOOL_ROOM ||
                                           (laying && settings->shelf == ST_SHELF_THINGS));
    gtk_widget_set_visible(self->mirror, tool >= ST_TOOL_STAMP);
    if (settings->mirror != ST_MIRROR_NONE)
        gtk_widget_add_css_class(self->mirror, "st-on");
    else
        gtk_widget_remove_css_class(self->mirror, "st-on");
    g_autofree char *advice = advice_for(toolbox);
    gtk_label_set_text(self->advice, advice);
}

static void give_up_focus(GtkWidget *text)
{
    gtk_root_set_focus(gtk_widget_get_root(text), NULL);
}

static void bind_number(StToolbox *toolbox, const char *property, GtkSpinButton *button, int most)
{
    gtk_spin_button_set_range(button, 1, most);
    gtk_spin_button_set_increments(button, 1, 5);
    g_object_bind_property(toolbox, property, button, "value",
                           G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
    g_signal_connect_after(gtk_editable_get_delegate(GTK_EDITABLE(button)), "activate",
                           G_CALLBACK(give_up_focus), NULL);
}

/* Two of them with their buttons wouldn't fit beside the other options. */
static void hide_steppers(GtkSpinButton *spin)
{
    for (GtkWidget *part = gtk_widget_get_first_child(GTK_WIDGET(spin)); part != NULL;
         part = gtk_widget_get_next_sibling(part))
        gtk_widget_set_visible(part, !GTK_IS_BUTTON(part));
}

static void st_tool_panel_attach(StPanel *panel, StEditor *editor)
{
    StToolPanel *self = ST_TOOL_PANEL(panel);
    StToolbox *toolbox = st_editor_get_toolbox(editor);
    bind_number(toolbox, "brush-size", self->size, ST_MAX_BRUSH_SIZE);
    bind_number(toolbox, "scatter-size", self->scatter_size, ST_MAX_BRUSH_SIZE);
    bind_number(toolbox, "density", self->density, 100);
    bind_number(toolbox, "count", self->count, ST_MAX_COUNT);
    st_watch(self, toolbox, "notify", update_options);
    update_options(self);
}

static void st_tool_panel_class_init(StToolPanelClass *klass)
{
    ST_PANEL_CLASS(klass)->attach = st_tool_panel_attach;
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget_class, ST_RESOURCES "/tool_panel.ui");
    gtk_widget_class_bind_template_child(widget_class, StToolPanel, tools);
    gtk_widget_class_bind_template_child(widget_class, StToolPanel, size_option);
    gtk_widget_class_bind_template_child(widget_class, StToolPanel, scatter_option);
    gtk_widget_class_bind_template_child(widget_class, StToolPanel, count_option);
    gtk_widget_class_bind_template_child(widget_class, StToolPanel, outline);
    gtk_widget_class_bind_template_child(widget_class, StToolPanel, blueprint);
    gtk_widget_class_bind_template_child(widget_class, StToolPanel, bedroom);
    gtk_widget_class_bind_template_child(widget_class, StToolPanel, flips);
    gtk_widget_class_bind_template_child(widget_class, StToolPanel, turn);
    gtk_widget_class_bind_template_child(widget_class, StToolPanel, mirror);
    gtk_widget_class_bind_template_child(widget_class, StToolPanel, size);
    gtk_widget_class_bind_template_child(widget_class, StToolPanel, scatter_size);
    gtk_widget_class_bind_template_child(widget_class, StToolPanel, density);
    gtk_widget_class_bind_template_child(widget_class, StToolPanel, count);
    gtk_widget_class_bind_template_child(widget_class, StToolPanel, advice);
}

static void st_tool_panel_init(StToolPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    hide_steppers(self->scatter_size);
    hide_steppers(self->density);
    for (int i = 0; i < (int)G_N_ELEMENTS(tools); i++) {
        bool is_state = strstr(tools[i].action, "::") != NULL;
        GtkWidget *button = g_object_new(
            is_state ? GTK_TYPE_TOGGLE_BUTTON : GTK_TYPE_BUTTON, "icon-name", tools[i].icon,
            "tooltip-text", _(tools[i].tip), "has-frame", FALSE, "focus-on-click", FALSE, NULL);
        gtk_actionable_set_detailed_action_name(GTK_ACTIONABLE(button), tools[i].action);
        st_widget_set_accessible_name(button, _(tools[i].tip));
        gtk_grid_attach(self->tools, button, i % TOOLS_ACROSS, i / TOOLS_ACROSS, 1, 1);
    }
}
