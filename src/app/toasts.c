#include "app/toasts.h"

enum {
    SHOWN_MS = 5000,
};

struct StToasts {
    AdwToastOverlay *overlay;
    StEditor *editor;
    AdwToast *showing; /* Or NULL. */
    guint timer;
};

static void forget_toast(StToasts *toasts)
{
    g_clear_handle_id(&toasts->timer, g_source_remove);
    if (toasts->showing != NULL)
        g_signal_handlers_disconnect_by_data(toasts->showing, toasts);
    g_clear_object(&toasts->showing);
}

static void on_time_up(gpointer data)
{
    StToasts *toasts = data;
    g_autoptr(AdwToast) toast = g_object_ref(toasts->showing);
    toasts->timer = 0;
    adw_toast_dismiss(toast);
}

/* One toast, reworded for the newest message. At full speed a queue would fall days behind, and
 * libadwaita 1.2 crashes if a toast is dismissed while it is still sliding in. */
static void show(StToasts *toasts, const char *message)
{
    g_autofree char *markup = g_markup_escape_text(message, -1);
    if (toasts->showing == NULL) {
        toasts->showing = adw_toast_new(markup);
        adw_toast_set_timeout(toasts->showing, 0);
        g_signal_connect_swapped(toasts->showing, "dismissed", G_CALLBACK(forget_toast), toasts);
        adw_toast_overlay_add_toast(toasts->overlay, g_object_ref(toasts->showing));
    }
    adw_toast_set_title(toasts->showing, markup);
    g_clear_handle_id(&toasts->timer, g_source_remove);
    toasts->timer = g_timeout_add_once(SHOWN_MS, on_time_up, toasts);
}

StToasts *st_toasts_new(AdwToastOverlay *overlay, StEditor *editor)
{
    StToasts *toasts = g_new(StToasts, 1);
    *toasts = (StToasts){.overlay = overlay, .editor = editor};
    g_signal_connect_swapped(editor, "message", G_CALLBACK(show), toasts);
    return toasts;
}

void st_toasts_free(StToasts *toasts)
{
    g_signal_handlers_disconnect_by_data(toasts->editor, toasts);
    forget_toast(toasts);
    g_free(toasts);
}
