#include "app/panels/timeline_panel.h"

#include "app/panels/timeline_strip.h"
#include "app/time_text.h"
#include "base/value_print.h"

#include <glib/gi18n.h>

enum {
    MARKER_REACH = 7,
    MOST_COMMANDS_LISTED = 6,
    MOST_CHARS_LISTED = 100,
};

struct _StTimelinePanel {
    StPanel parent_instance;
    GtkWidget *strip;
};
G_DEFINE_FINAL_TYPE(StTimelinePanel, st_timeline_panel, ST_TYPE_PANEL)

static void draw(GtkDrawingArea *area, cairo_t *cr, int width G_GNUC_UNUSED,
                 int height G_GNUC_UNUSED, gpointer panel)
{
    st_strip_draw(GTK_WIDGET(area), cr, st_editor_get_document(st_panel_editor(panel)));
}

static void seek_to(StTimelinePanel *self, double x)
{
    StEditor *editor = st_panel_editor(self);
    StTimeSpan span = st_time_span(st_editor_get_document(editor));
    st_editor_seek(editor, st_strip_tick_at(self->strip, span, x));
}

static void on_dragged(StTimelinePanel *self, double dx, double dy G_GNUC_UNUSED,
                       GtkGestureDrag *drag)
{
    double x = 0;
    gtk_gesture_drag_get_start_point(drag, &x, NULL);
    seek_to(self, x + dx);
}

static void describe_command(GString *text, StDocument *document, const StCommand *command)
{
    g_autoptr(StValue) value = st_command_write(command);
    g_autofree char *json = st_value_to_json(value);
    bool cut = g_utf8_strlen(json, -1) > MOST_CHARS_LISTED;
    g_autofree char *start = g_utf8_substring(json, 0, cut ? MOST_CHARS_LISTED : -1);
    g_string_append_printf(text, "\n%s%s", start, cut ? "…" : "");
    const char *reason = st_skip_reason(document, command);
    if (reason != NULL) {
        g_string_append_c(text, '\n');
        g_string_append_printf(text, _("Skipped: %s"), reason);
    }
}

static gboolean on_query_tooltip(StTimelinePanel *self, int x, int y G_GNUC_UNUSED,
                                 gboolean by_keyboard G_GNUC_UNUSED, GtkTooltip *tooltip)
{
    StDocument *document = st_editor_get_document(st_panel_editor(self));
    StTimeSpan span = st_time_span(document);
    g_autofree char *time = st_time_text(st_strip_tick_at(self->strip, span, x));
    g_autoptr(GString) text = g_string_new(time);

    const StHistory *history = st_document_get_scenario(document)->history;
    guint first =
        st_history_first_after(history, st_strip_tick_at(self->strip, span, x - MARKER_REACH) - 1);
    guint end =
        st_history_first_after(history, st_strip_tick_at(self->strip, span, x + MARKER_REACH));
    for (guint i = first; i < MIN(end, first + MOST_COMMANDS_LISTED); i++)
        describe_command(text, document, g_ptr_array_index(history->commands, i));
    if (end > first + MOST_COMMANDS_LISTED)
        g_string_append(text, "\n…");
    gtk_tooltip_set_text(tooltip, text->str);
    return TRUE;
}

static void st_timeline_panel_attach(StPanel *panel, StEditor *editor)
{
    StTimelinePanel *self = ST_TIMELINE_PANEL(panel);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->strip), draw, self, NULL);
    st_panel_watch(self->strip, editor, "changed", gtk_widget_queue_draw);
    st_panel_watch(self->strip, editor, "view-changed", gtk_widget_queue_draw);
    st_panel_watch(self, self->strip, "query-tooltip", on_query_tooltip);

    GtkGesture *drag = gtk_gesture_drag_new();
    st_panel_watch(self, drag, "drag-begin", seek_to);
    st_panel_watch(self, drag, "drag-update", on_dragged);
    gtk_widget_add_controller(self->strip, GTK_EVENT_CONTROLLER(drag));
}

static void st_timeline_panel_class_init(StTimelinePanelClass *klass)
{
    ST_PANEL_CLASS(klass)->attach = st_timeline_panel_attach;
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget_class, ST_RESOURCES "/timeline_panel.ui");
    gtk_widget_class_bind_template_child(widget_class, StTimelinePanel, strip);
}

static void st_timeline_panel_init(StTimelinePanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
