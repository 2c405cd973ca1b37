#include "app/shell/key_focus.h"

#include "app/shell/command_palette.h"

static bool is_within(GtkWidget *widget, GType type)
{
    return widget != NULL && gtk_widget_get_ancestor(widget, type) != NULL;
}

static bool is_in_field(GtkWidget *widget)
{
    return is_within(widget, GTK_TYPE_EDITABLE) || is_within(widget, GTK_TYPE_TEXT_VIEW);
}

/* A field finishes its typing as it loses the focus. */
static void focus_map(GtkWidget *map)
{
    gtk_root_set_focus(gtk_widget_get_root(map), gtk_widget_get_mapped(map) ? map : NULL);
}

static gboolean leave_spin_button(gpointer map)
{
    GtkRoot *root = gtk_widget_get_root(map);
    GtkWidget *focus = root != NULL ? gtk_root_get_focus(root) : NULL;
    if (is_within(focus, GTK_TYPE_SPIN_BUTTON) &&
        !gtk_widget_get_focus_on_click(gtk_widget_get_ancestor(focus, GTK_TYPE_SPIN_BUTTON)))
        focus_map(map);
    return G_SOURCE_REMOVE;
}

/* GTK focuses one that is stepped or scrolled, whatever its "focus-on-click". This comes after
 * that, and before the next event. */
static void leave_spin_button_soon(GtkWidget *map)
{
    g_idle_add_full(G_PRIORITY_HIGH, leave_spin_button, g_object_ref(map), g_object_unref);
}

static GtkWidget *widget_under(GtkNative *window, GdkEvent *event)
{
    double x, y, left, top;
    gdk_event_get_position(event, &x, &y);
    gtk_native_get_surface_transform(window, &left, &top);
    return gtk_widget_pick(GTK_WIDGET(window), x - left, y - top, GTK_PICK_DEFAULT);
}

static gboolean on_event(GtkWidget *map, GdkEvent *event)
{
    GdkEventType type = gdk_event_get_event_type(event);
    if (type == GDK_SCROLL)
        leave_spin_button_soon(map);
    if (type != GDK_BUTTON_PRESS && type != GDK_TOUCH_BEGIN)
        return GDK_EVENT_PROPAGATE;
    GtkNative *window = gtk_widget_get_native(map);
    GtkWidget *focus = gtk_root_get_focus(GTK_ROOT(window));
    GtkWidget *clicked = widget_under(window, event);
    /* The command palette and popovers need the keys until they close. */
    if (is_in_field(focus) && !is_in_field(clicked) && gtk_widget_get_native(focus) == window &&
        !is_within(focus, ST_TYPE_COMMAND_PALETTE))
        focus_map(map);
    if (is_within(clicked, GTK_TYPE_SPIN_BUTTON) && !GTK_IS_TEXT(clicked))
        leave_spin_button_soon(map);
    return GDK_EVENT_PROPAGATE;
}

void st_key_focus_attach(GtkWindow *window, GtkWidget *map)
{
    GtkEventController *events = gtk_event_controller_legacy_new();
    gtk_event_controller_set_propagation_phase(events, GTK_PHASE_CAPTURE);
    g_signal_connect_object(events, "event", G_CALLBACK(on_event), map, G_CONNECT_SWAPPED);
    gtk_widget_add_controller(GTK_WIDGET(window), events);
}
