#include "app/charts/canvas.h"

#include <adwaita.h>
#include <math.h>

enum {
    NARROWEST_RANGE = 20,
    PIXELS_A_NOTCH = 60,
};

#define ZOOM_A_NOTCH 1.4

typedef struct {
    StAxis axis;
    StRange limits;
    StRange grabbed; /* The range as a drag or pinch began. */
    bool picking;
    double pointer_x;
    double cursor;
    bool live;
    GskRenderNode *picture;
} StCanvasPrivate;
G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(StCanvas, st_canvas, GTK_TYPE_WIDGET)

StRange st_range_move(StRange range, double factor, double pivot, double shift, StRange limits)
{
    double width = range.high - range.low;
    double wanted = MIN(MAX(width / factor, NARROWEST_RANGE), limits.high - limits.low);
    double low = pivot - (pivot - range.low) * wanted / width + shift;
    low = MAX(MIN(low, limits.high - wanted), limits.low);
    return (StRange){low, low + wanted};
}

void st_canvas_redraw(StCanvas *self)
{
    StCanvasPrivate *own = st_canvas_get_instance_private(self);
    g_clear_pointer(&own->picture, gsk_render_node_unref);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

const StAxis *st_canvas_get_axis(StCanvas *self)
{
    return &((StCanvasPrivate *)st_canvas_get_instance_private(self))->axis;
}

void st_canvas_set_range(StCanvas *self, StRange range)
{
    StCanvasPrivate *own = st_canvas_get_instance_private(self);
    if (range.low == own->axis.range.low && range.high == own->axis.range.high)
        return;
    own->axis.range = range;
    st_canvas_redraw(self);
}

void st_canvas_set_limits(StCanvas *self, StRange limits)
{
    ((StCanvasPrivate *)st_canvas_get_instance_private(self))->limits = limits;
}

void st_canvas_set_cursor(StCanvas *self, double value, bool live)
{
    StCanvasPrivate *own = st_canvas_get_instance_private(self);
    bool still = own->live == live && round(st_axis_pixel(&own->axis, value)) ==
                                          round(st_axis_pixel(&own->axis, own->cursor));
    own->cursor = value;
    own->live = live;
    if (!still)
        gtk_widget_queue_draw(GTK_WIDGET(self));
}

static bool move(StCanvas *self, StRange from, double factor, double pixels)
{
    StCanvasPrivate *own = st_canvas_get_instance_private(self);
    if (own->limits.high <= own->limits.low)
        return false;
    StAxis axis = own->axis;
    axis.range = from;
    st_canvas_set_range(self,
                        st_range_move(from, factor, st_axis_value(&axis, own->pointer_x),
                                      (from.high - from.low) * pixels / axis.length, own->limits));
    g_signal_emit_by_name(self, "moved");
    return true;
}

static gboolean on_scroll(StCanvas *self, double dx, double dy, GtkEventController *scroll)
{
    GdkModifierType keys = gtk_event_controller_get_current_event_state(scroll);
    bool notches = gtk_event_controller_scroll_get_unit(GTK_EVENT_CONTROLLER_SCROLL(scroll)) ==
                   GDK_SCROLL_UNIT_WHEEL;
    double unit = notches ? PIXELS_A_NOTCH : 1;
    StRange range = st_canvas_get_axis(self)->range;
    if (keys & GDK_CONTROL_MASK)
        return move(self, range, pow(ZOOM_A_NOTCH, -dy * unit / PIXELS_A_NOTCH), 0);
    if ((keys & GDK_SHIFT_MASK) || fabs(dx) > fabs(dy))
        return move(self, range, 1, round((dx + dy) * unit));
    return GDK_EVENT_PROPAGATE;
}

static void on_pointer(StCanvas *self, double x)
{
    ((StCanvasPrivate *)st_canvas_get_instance_private(self))->pointer_x = x;
}

static void grab(StCanvas *self)
{
    StCanvasPrivate *own = st_canvas_get_instance_private(self);
    own->grabbed = own->axis.range;
}

static void on_pinched(StCanvas *self, double scale)
{
    move(self, ((StCanvasPrivate *)st_canvas_get_instance_private(self))->grabbed, scale, 0);
}

static void on_dragged(StCanvas *self, double dx, double dy, GtkGestureDrag *drag)
{
    StCanvasPrivate *own = st_canvas_get_instance_private(self);
    double x = 0;
    double y = 0;
    gtk_gesture_drag_get_start_point(drag, &x, &y);
    if (gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(drag)) == GDK_BUTTON_MIDDLE) {
        move(self, own->grabbed, 1, -round(dx));
    } else if (own->picking && own->axis.range.high > own->axis.range.low) {
        double value = st_axis_value(&own->axis, x + dx);
        g_signal_emit_by_name(self, "picked",
                              CLAMP(value, own->axis.range.low, own->axis.range.high), y + dy);
    }
}

static void on_pressed(StCanvas *self, double x, double y, GtkGestureDrag *drag)
{
    StCanvasPrivate *own = st_canvas_get_instance_private(self);
    StCanvasClass *klass = ST_CANVAS_GET_CLASS(self);
    grab(self);
    own->picking =
        gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(drag)) == GDK_BUTTON_PRIMARY &&
        (klass->press == NULL || !klass->press(self, x, y));
    if (own->picking)
        on_dragged(self, 0, 0, drag);
}

static gboolean st_canvas_query_tooltip(GtkWidget *widget, int x, int y,
                                        gboolean by_keyboard G_GNUC_UNUSED, GtkTooltip *tooltip)
{
    g_autofree char *text = ST_CANVAS_GET_CLASS(widget)->describe(ST_CANVAS(widget), x, y);
    gtk_tooltip_set_text(tooltip, text);
    return text != NULL;
}

static void st_canvas_snapshot(GtkWidget *widget, GtkSnapshot *snapshot)
{
    StCanvasPrivate *own = st_canvas_get_instance_private(ST_CANVAS(widget));
    float height = (float)gtk_widget_get_height(widget);
    if (own->picture == NULL) {
        own->picture = gsk_cairo_node_new(
            &GRAPHENE_RECT_INIT(0, 0, (float)gtk_widget_get_width(widget), height));
        g_auto(StInk) ink = st_ink_of(widget, gsk_cairo_node_get_draw_context(own->picture));
        ST_CANVAS_GET_CLASS(widget)->draw(ST_CANVAS(widget), &ink, &own->axis);
        cairo_destroy(ink.cr);
    }
    gtk_snapshot_append_node(snapshot, own->picture);
    if (!(own->cursor >= own->axis.range.low && own->cursor <= own->axis.range.high))
        return;
    float x = (float)round(st_axis_pixel(&own->axis, own->cursor));
    GdkRGBA color = own->live ? st_theme_color(widget, "play_color") : st_rgb(0x8b8e93);
    gtk_snapshot_append_color(snapshot, &color, &GRAPHENE_RECT_INIT(x - 1, 0, 2, height));
    for (int row = 0; row < 4; row++) {
        float half = (float)(5 - row);
        gtk_snapshot_append_color(snapshot, &color,
                                  &GRAPHENE_RECT_INIT(x - half, (float)row, 2 * half, 1));
    }
}

static void st_canvas_size_allocate(GtkWidget *widget, int width, int height,
                                    int baseline G_GNUC_UNUSED)
{
    StCanvasPrivate *own = st_canvas_get_instance_private(ST_CANVAS(widget));
    graphene_rect_t drawn = {0};
    if (own->picture != NULL)
        gsk_render_node_get_bounds(own->picture, &drawn);
    if ((int)drawn.size.width != width || (int)drawn.size.height != height)
        st_canvas_redraw(ST_CANVAS(widget));
}

static void st_canvas_finalize(GObject *object)
{
    StCanvasPrivate *own = st_canvas_get_instance_private(ST_CANVAS(object));
    g_clear_pointer(&own->picture, gsk_render_node_unref);
    G_OBJECT_CLASS(st_canvas_parent_class)->finalize(object);
}

static void st_canvas_class_init(StCanvasClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = st_canvas_finalize;
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    widget_class->snapshot = st_canvas_snapshot;
    widget_class->size_allocate = st_canvas_size_allocate;
    widget_class->query_tooltip = st_canvas_query_tooltip;
    gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_IMG);
    g_signal_new("picked", ST_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 2,
                 G_TYPE_DOUBLE, G_TYPE_DOUBLE);
    g_signal_new("moved", ST_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void st_canvas_init(StCanvas *self)
{
    StCanvasPrivate *own = st_canvas_get_instance_private(self);
    own->cursor = NAN;
    own->axis.length = 1;
    GtkWidget *widget = GTK_WIDGET(self);
    g_object_set(widget, "has-tooltip", TRUE, "hexpand", TRUE, "vexpand", TRUE, NULL);
    gtk_widget_add_css_class(widget, "caption");
    g_signal_connect_object(adw_style_manager_get_default(), "notify::dark",
                            G_CALLBACK(st_canvas_redraw), self, G_CONNECT_SWAPPED);

    GtkGesture *drag = gtk_gesture_drag_new();
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(drag), 0);
    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_pressed), self);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_dragged), self);
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(drag));
    GtkGesture *pinch = gtk_gesture_zoom_new();
    g_signal_connect_swapped(pinch, "begin", G_CALLBACK(grab), self);
    g_signal_connect_swapped(pinch, "scale-changed", G_CALLBACK(on_pinched), self);
    gtk_widget_add_controller(widget, GTK_EVENT_CONTROLLER(pinch));
    GtkEventController *scroll =
        gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
    g_signal_connect_swapped(scroll, "scroll", G_CALLBACK(on_scroll), self);
    gtk_widget_add_controller(widget, scroll);
    GtkEventController *motion = gtk_event_controller_motion_new();
    g_signal_connect_swapped(motion, "enter", G_CALLBACK(on_pointer), self);
    g_signal_connect_swapped(motion, "motion", G_CALLBACK(on_pointer), self);
    gtk_widget_add_controller(widget, motion);
}
