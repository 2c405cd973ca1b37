#include "app/inventory/variant.h"

typedef struct {
    GdkModifierType held;
    void (*run)(GtkWidget *button);
} Binding;

static void on_pressed(GtkGesture *click, int presses G_GNUC_UNUSED, double x G_GNUC_UNUSED,
                       double y G_GNUC_UNUSED, const Binding *binding)
{
    GtkEventController *controller = GTK_EVENT_CONTROLLER(click);
    if ((gtk_event_controller_get_current_event_state(controller) & binding->held) != binding->held)
        return;
    gtk_gesture_set_state(click, GTK_EVENT_SEQUENCE_CLAIMED);
    binding->run(gtk_event_controller_get_widget(controller));
}

static gboolean on_keys(GtkWidget *button, GVariant *argument G_GNUC_UNUSED, gpointer binding)
{
    ((const Binding *)binding)->run(button);
    return TRUE;
}

void st_button_add_variant(GtkWidget *button, StButtonVariant variant,
                           void (*run)(GtkWidget *button))
{
    bool shift = variant == ST_VARIANT_SHIFT;
    Binding *binding = g_new(Binding, 1);
    *binding = (Binding){shift ? GDK_SHIFT_MASK : 0, run};
    GtkEventController *click =
        g_object_new(GTK_TYPE_GESTURE_CLICK, "propagation-phase", GTK_PHASE_CAPTURE, "button",
                     shift ? GDK_BUTTON_PRIMARY : GDK_BUTTON_SECONDARY, NULL);
    g_signal_connect(click, "pressed", G_CALLBACK(on_pressed), binding);
    gtk_widget_add_controller(button, click);

    GtkEventController *keys = gtk_shortcut_controller_new();
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(keys),
        gtk_shortcut_new(
            gtk_keyval_trigger_new(GDK_KEY_Return, shift ? GDK_SHIFT_MASK : GDK_CONTROL_MASK),
            gtk_callback_action_new(on_keys, binding, g_free)));
    gtk_widget_add_controller(button, keys);
}
