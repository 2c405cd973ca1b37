#include "app/map/map_view.h"

#include "app/map/map_input.h"
#include "app/map/minimap.h"
#include "app/map/overlay_picker.h"
#include "app/play/news.h"

#include <glib/gi18n.h>

struct _StMapView {
    StPanel parent_instance;
    guint hint_callback;

    StMapArea *area;
    StNews *news;
    StMinimap *minimap;
    StOverlayPicker *overlay_picker;
    GtkWidget *play_frame, *play_badge, *stale_badge;
    GtkProgressBar *progress;
    GtkLabel *hint;
    AdwStatusPage *failure;
};
G_DEFINE_FINAL_TYPE(StMapView, st_map_view, ST_TYPE_PANEL)

static void update_badges(StMapView *self)
{
    StDocument *document = st_editor_get_document(st_panel_editor(self));
    bool play = st_document_get_mode(document) == ST_MODE_PLAY;
    bool stale = st_document_is_stale(document);
    gtk_widget_set_visible(self->play_frame, play);
    gtk_widget_set_visible(self->play_badge, play && !stale);
    gtk_widget_set_visible(self->stale_badge, stale);
    if (stale)
        gtk_progress_bar_set_fraction(self->progress, st_document_get_progress(document));
}

static gboolean update_hint(GtkWidget *widget, GdkFrameClock *frames G_GNUC_UNUSED,
                            gpointer data G_GNUC_UNUSED)
{
    StMapView *self = ST_MAP_VIEW(widget);
    self->hint_callback = 0;
    StGesture *gesture = st_map_area_get_gesture(self->area);
    const StPlan *plan = st_gesture_get_plan(gesture);
    g_autofree char *hint = plan != NULL ? st_plan_describe(plan) : NULL;
    bool selects = st_toolbox_get_settings(st_editor_get_toolbox(st_panel_editor(self)))->tool ==
                   ST_TOOL_SELECT;
    const char *cursor = st_gesture_moves(gesture) ? "move" : selects ? "default" : "crosshair";
    GdkCursor *present = gtk_widget_get_cursor(GTK_WIDGET(self->area));
    if (present == NULL || !g_str_equal(gdk_cursor_get_name(present), cursor))
        gtk_widget_set_cursor_from_name(GTK_WIDGET(self->area), cursor);
    gtk_widget_set_visible(GTK_WIDGET(self->hint), hint != NULL);
    if (hint == NULL)
        return G_SOURCE_REMOVE;
    gtk_label_set_text(self->hint, hint);
    const char *verdict = plan->refusal != NULL ? "refused" : plan->doubtful ? "doubtful" : NULL;
    gtk_widget_set_css_classes(GTK_WIDGET(self->hint),
                               (const char *[]){"osd", "st-badge", verdict, NULL});
    return G_SOURCE_REMOVE;
}

static void on_gesture_changed(StMapView *self)
{
    if (self->hint_callback == 0)
        self->hint_callback =
            gtk_widget_add_tick_callback(GTK_WIDGET(self), update_hint, NULL, NULL);
}

static void on_failed(StMapView *self, const char *reason)
{
    g_autofree char *markup = g_markup_printf_escaped(
        "%s\n\n%s", _("It needs OpenGL 3.2 or OpenGL ES 3.0. Saving and exporting still work."),
        reason);
    adw_status_page_set_description(self->failure, markup);
    gtk_widget_show(GTK_WIDGET(self->failure));
}

StMapArea *st_map_view_get_area(StMapView *self)
{
    return self->area;
}

GtkWidget *st_map_view_get_minimap(StMapView *self)
{
    return GTK_WIDGET(self->minimap);
}

GtkWidget *st_map_view_get_overlay_picker(StMapView *self)
{
    return GTK_WIDGET(self->overlay_picker);
}

static void st_map_view_attach(StPanel *panel, StEditor *editor)
{
    StMapView *self = ST_MAP_VIEW(panel);
    st_map_area_attach(self->area, editor);
    st_map_input_attach(self->area);
    st_panel_attach(ST_PANEL(self->news), editor);
    st_minimap_attach(self->minimap, self->area);
    st_overlay_picker_attach(self->overlay_picker, self->area);
    st_watch(self, editor, "view-changed", update_badges);
    st_watch(self, self->area, "gesture-changed", on_gesture_changed);
    st_watch(self, self->area, "failed", on_failed);
}

static void st_map_view_class_init(StMapViewClass *klass)
{
    ST_PANEL_CLASS(klass)->attach = st_map_view_attach;
    g_type_ensure(ST_TYPE_MAP_AREA);
    g_type_ensure(ST_TYPE_NEWS);
    g_type_ensure(ST_TYPE_MINIMAP);
    g_type_ensure(ST_TYPE_OVERLAY_PICKER);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget_class, ST_RESOURCES "/map_view.ui");
    gtk_widget_class_bind_template_child(widget_class, StMapView, area);
    gtk_widget_class_bind_template_child(widget_class, StMapView, news);
    gtk_widget_class_bind_template_child(widget_class, StMapView, minimap);
    gtk_widget_class_bind_template_child(widget_class, StMapView, overlay_picker);
    gtk_widget_class_bind_template_child(widget_class, StMapView, play_frame);
    gtk_widget_class_bind_template_child(widget_class, StMapView, play_badge);
    gtk_widget_class_bind_template_child(widget_class, StMapView, stale_badge);
    gtk_widget_class_bind_template_child(widget_class, StMapView, progress);
    gtk_widget_class_bind_template_child(widget_class, StMapView, hint);
    gtk_widget_class_bind_template_child(widget_class, StMapView, failure);
}

static void st_map_view_init(StMapView *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
