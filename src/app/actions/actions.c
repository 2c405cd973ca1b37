#include "app/actions/actions.h"

static GSimpleAction *add(StWindow *window, const char *name, const GVariantType *argument,
                          GCallback run, GObject *subject)
{
    g_autoptr(GSimpleAction) action = g_simple_action_new(name, argument);
    g_signal_connect_object(action, "activate", run, subject, G_CONNECT_SWAPPED);
    g_action_map_add_action(G_ACTION_MAP(window), G_ACTION(action));
    return action;
}

GSimpleAction *st_action_add_callback(StWindow *window, const char *name, GCallback run,
                                      GObject *subject)
{
    return add(window, name, NULL, run, subject);
}

void st_action_add_text_callback(StWindow *window, const char *name, GCallback run,
                                 GObject *subject)
{
    add(window, name, G_VARIANT_TYPE_STRING, run, subject);
}

static void remove_action(GActionMap *window, GAction *action)
{
    g_action_map_remove_action(window, g_action_get_name(action));
}

void st_action_add_property(StWindow *window, const char *name, GObject *object,
                            const char *property)
{
    g_autoptr(GPropertyAction) action = g_property_action_new(name, object, property);
    g_action_map_add_action(G_ACTION_MAP(window), G_ACTION(action));
    /* It holds `object`, and through that the document; and GTK 4.8 leaks a window's actions. */
    g_signal_connect_object(window, "unrealize", G_CALLBACK(remove_action), action, 0);
}
