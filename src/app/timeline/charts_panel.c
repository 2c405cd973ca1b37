#include "app/timeline/charts_panel.h"

#include "app/charts/plot.h"
#include "app/expression_entry.h"
#include "app/pinning.h"
#include "app/timeline/chronicle.h"
#include "app/widgets.h"

#include <glib/gi18n.h>

enum {
    LIST_WIDTH = 290,
};

struct _StChartsPanel {
    StPanel parent_instance;
    GtkWidget *entry, *list, *scales, *none;
    GtkLabel *other;
    StPlot *plot;
    GPtrArray *lines; /* Line: one for each chart, and hidden ones to spare. */
    bool plot_outdated;
};
G_DEFINE_FINAL_TYPE(StChartsPanel, st_charts_panel, ST_TYPE_PANEL)

typedef struct {
    StChartsPanel *panel;
    guint position;
    GtkWidget *box;
    GtkCheckButton *shown;
    GtkLabel *text, *value;
} Line;

static const StPins *pins_of(StChartsPanel *self)
{
    return st_editor_get_pins(st_panel_editor(self));
}

static void add_chart(StChartsPanel *self)
{
    g_autofree char *text = g_strstrip(g_strdup(gtk_editable_get_text(GTK_EDITABLE(self->entry))));
    gtk_editable_set_text(GTK_EDITABLE(self->entry), "");
    st_editor_store_pin(
        st_panel_editor(self), ST_PIN_CHART, st_pins_count(pins_of(self), ST_PIN_CHART),
        st_value_object_of("expression", st_value_string(text), NULL), _("Add a chart"));
}

/* A line may be a moment behind an undo. */
static const StPin *pin_of(const Line *line)
{
    const StPins *pins = pins_of(line->panel);
    return line->position < st_pins_count(pins, ST_PIN_CHART)
               ? st_pins_get(pins, ST_PIN_CHART, line->position)
               : NULL;
}

static void on_toggled(const Line *line)
{
    bool off = !gtk_check_button_get_active(line->shown);
    if (pin_of(line) != NULL && pin_of(line)->off != off)
        st_editor_change_pin(st_panel_editor(line->panel), ST_PIN_CHART, line->position, "off",
                             st_value_bool(off), off ? _("Hide a chart") : _("Show a chart"));
}

static void remove_chart(const Line *line)
{
    if (pin_of(line) != NULL)
        st_editor_remove_pin(st_panel_editor(line->panel), ST_PIN_CHART, line->position,
                             _("Remove a chart"));
}

static GtkWidget *new_swatch(guint position)
{
    GdkRGBA color = st_chart_color(position);
    GtkLabel *swatch = GTK_LABEL(gtk_label_new("●"));
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
    pango_attr_list_insert(attributes,
                           pango_attr_foreground_new((guint16)(color.red * G_MAXUINT16),
                                                     (guint16)(color.green * G_MAXUINT16),
                                                     (guint16)(color.blue * G_MAXUINT16)));
    gtk_label_set_attributes(swatch, attributes);
    return GTK_WIDGET(swatch);
}

static void add_line(StChartsPanel *self)
{
    Line *line = g_new(Line, 1);
    *line = (Line){self,
                   self->lines->len,
                   gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4),
                   GTK_CHECK_BUTTON(gtk_check_button_new()),
                   st_label_new("", NULL),
                   GTK_LABEL(gtk_label_new(""))};
    g_ptr_array_add(self->lines, line);
    g_object_set(line->text, "hexpand", TRUE, "max-width-chars", 1, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(line->value), "numeric");
    gtk_widget_add_css_class(GTK_WIDGET(line->value), "st-heading");
    GtkWidget *remove = st_icon_button_new("window-close-symbolic", _("Remove Chart"));
    gtk_widget_set_name(remove, "remove-chart");
    g_signal_connect_swapped(line->shown, "toggled", G_CALLBACK(on_toggled), line);
    g_signal_connect_swapped(remove, "clicked", G_CALLBACK(remove_chart), line);
    GtkWidget *parts[] = {GTK_WIDGET(line->shown), new_swatch(line->position),
                          GTK_WIDGET(line->text), GTK_WIDGET(line->value), remove};
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
        gtk_box_append(GTK_BOX(line->box), parts[i]);
    gtk_box_append(GTK_BOX(self->list), line->box);
}

static void fill_line(const Line *line)
{
    const StPin *pin = pin_of(line);
    gtk_widget_set_visible(line->box, pin != NULL);
    if (pin == NULL)
        return;
    const StWorld *world = st_editor_get_world(st_panel_editor(line->panel));
    const char *text = st_pins_text(pins_of(line->panel), pin->expression);
    g_autoptr(GError) error = NULL;
    g_autoptr(StExpr) expr = st_series_compile(world->defs, text, &error);
    g_autofree char *value = expr != NULL ? st_expression_value_text(expr, world, &error) : NULL;
    st_label_show(line->text, text);
    st_label_show(line->value, value != NULL ? value : expr != NULL ? "–" : _("Broken"));
    st_widget_set_style(GTK_WIDGET(line->value), "error", expr == NULL);
    gtk_widget_set_tooltip_text(line->box, error != NULL ? error->message : text);
    st_widget_set_accessible_name(GTK_WIDGET(line->shown), text);
    gtk_check_button_set_active(line->shown, !pin->off);
}

static void plot_series(StChartsPanel *self, const StSeries *series, StPlotStyle style)
{
    if (series == NULL || series->expr == NULL)
        return;
    g_autofree StPlotPoint *points = g_new(StPlotPoint, series->values->len + 1);
    for (guint i = 0; i < series->values->len; i++)
        points[i] =
            (StPlotPoint){st_series_tick(series, i), g_array_index(series->values, double, i)};
    style.shape = st_expr_type(series->expr) == ST_EXPR_BOOL ? ST_PLOT_STEPS : ST_PLOT_LINE;
    st_plot_add(self->plot, style, points, series->values->len);
}

static void fill_plot(StChartsPanel *self, StChronicle *chronicle)
{
    const StPins *pins = pins_of(self);
    const char *other = st_chronicle_get_other_name(chronicle);
    st_plot_clear(self->plot);
    for (guint i = 0; i < st_pins_count(pins, ST_PIN_CHART); i++) {
        const StPin *pin = st_pins_get(pins, ST_PIN_CHART, i);
        const char *text = st_pins_text(pins, pin->expression);
        if (pin->off)
            continue;
        plot_series(self, st_chronicle_get_series(chronicle, text, false),
                    (StPlotStyle){.name = text, .color = i});
        g_autofree char *name = other != NULL ? g_strdup_printf(_("%s in %s"), text, other) : NULL;
        plot_series(self, st_chronicle_get_series(chronicle, text, true),
                    (StPlotStyle){.name = name, .color = i, .other = true});
    }
    g_autofree char *caption = other != NULL ? g_strdup_printf(_("Dashed lines: %s"), other) : NULL;
    st_label_show(self->other, other != NULL ? caption : "");
    gtk_widget_set_visible(GTK_WIDGET(self->other), other != NULL);
}

static void st_charts_panel_refresh(StPanel *panel)
{
    StChartsPanel *self = ST_CHARTS_PANEL(panel);
    StChronicle *chronicle = st_chronicle_of(st_panel_editor(self));
    const StPins *pins = pins_of(self);
    guint count = st_pins_count(pins, ST_PIN_CHART);
    /* Hidden ones too, so that they come back at once. */
    g_autofree const char **texts = g_new0(const char *, count + 1);
    for (guint i = 0; i < count; i++)
        texts[i] = st_pins_text(pins, st_pins_get(pins, ST_PIN_CHART, i)->expression);
    st_chronicle_ask_series(chronicle, texts);

    while (self->lines->len < count)
        add_line(self);
    for (guint i = 0; i < self->lines->len; i++)
        fill_line(g_ptr_array_index(self->lines, i));
    if (self->plot_outdated)
        fill_plot(self, chronicle);
    self->plot_outdated = false;
    gtk_widget_set_visible(GTK_WIDGET(self->plot), count > 0);
    gtk_widget_set_visible(
        self->scales, count > 1 || gtk_check_button_get_active(GTK_CHECK_BUTTON(self->scales)));
    gtk_widget_set_visible(self->none, count == 0);
}

static void on_plot_outdated(StChartsPanel *self)
{
    self->plot_outdated = true;
    st_panel_refresh_soon(ST_PANEL(self));
}

static void on_scales_toggled(StChartsPanel *self, GtkCheckButton *button)
{
    st_plot_set_scales_apart(self->plot, gtk_check_button_get_active(button));
}

static GtkWidget *new_sidebar(StChartsPanel *self, StEditor *editor)
{
    self->entry = st_expression_entry_new(editor, ST_EXPRESSION_MEASURE, _("Expression to chart"));
    st_expression_entry_set_placeholder(ST_EXPRESSION_ENTRY(self->entry), _("Chart an expression"));
    st_watch(self, self->entry, "activate", add_chart);
    self->list = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    self->other = st_label_new("", "st-aside");
    gtk_label_set_max_width_chars(self->other, 1);
    GtkBox *side = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand",
                                FALSE, "width-request", LIST_WIDTH, NULL);
    gtk_widget_add_css_class(GTK_WIDGET(side), "st-chart-list");
    gtk_box_append(side, self->entry);
    gtk_box_append(side, st_scroller_new(self->list));
    gtk_box_append(side, GTK_WIDGET(self->other));
    self->scales = gtk_check_button_new_with_label(_("Each line to its own scale"));
    st_watch(self, self->scales, "toggled", on_scales_toggled);
    gtk_box_append(side, self->scales);
    return GTK_WIDGET(side);
}

static void st_charts_panel_attach(StPanel *panel, StEditor *editor)
{
    StChartsPanel *self = ST_CHARTS_PANEL(panel);
    self->plot = st_plot_new(_("The charted expressions over time"), ST_AXIS_TICKS);
    st_plot_show_legend(self->plot, false);
    st_chronicle_tie(st_chronicle_of(editor), ST_CANVAS(self->plot));
    self->none = st_placeholder_new(
        _("Type any expression, such as tension or mood(\"Ada\"), and press Enter to chart it"));
    gtk_widget_set_hexpand(self->none, TRUE);
    GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0));
    gtk_box_append(box, new_sidebar(self, editor));
    gtk_box_append(box, GTK_WIDGET(self->plot));
    gtk_box_append(box, self->none);
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(box));
    st_watch(self, st_chronicle_of(editor), "grown", on_plot_outdated);
    st_watch(self, self->plot, "picked", gtk_widget_grab_focus);
    st_watch(self, editor, "changed", on_plot_outdated);
}

static void st_charts_panel_finalize(GObject *object)
{
    g_ptr_array_unref(ST_CHARTS_PANEL(object)->lines);
    G_OBJECT_CLASS(st_charts_panel_parent_class)->finalize(object);
}

static void st_charts_panel_class_init(StChartsPanelClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = st_charts_panel_finalize;
    ST_PANEL_CLASS(klass)->attach = st_charts_panel_attach;
    ST_PANEL_CLASS(klass)->refresh = st_charts_panel_refresh;
}

static void st_charts_panel_init(StChartsPanel *self)
{
    self->lines = g_ptr_array_new_with_free_func(g_free);
    self->plot_outdated = true;
}
