#include "app/files/disk_monitor.h"

enum {
    /* Programs often replace a file in several steps. */
    SETTLE_MS = 200,
};

struct StDiskMonitor {
    GtkWindow *window;
    GSourceOnceFunc look;
    gpointer owner;
    GFileMonitor *monitor;
    guint timer;
};

void st_disk_monitor_forget_changes(StDiskMonitor *self)
{
    g_clear_handle_id(&self->timer, g_source_remove);
}

static void on_settled(gpointer data)
{
    StDiskMonitor *self = data;
    self->timer = 0;
    self->look(self->owner);
}

static void look_soon(StDiskMonitor *self)
{
    st_disk_monitor_forget_changes(self);
    self->timer = g_timeout_add_once(SETTLE_MS, on_settled, self);
}

static void on_focus_changed(StDiskMonitor *self)
{
    if (gtk_window_is_active(self->window))
        self->look(self->owner);
}

void st_disk_monitor_stop(StDiskMonitor *self)
{
    st_disk_monitor_forget_changes(self);
    if (self->monitor != NULL)
        g_file_monitor_cancel(self->monitor);
    g_clear_object(&self->monitor);
}

void st_disk_monitor_start(StDiskMonitor *self, GFileMonitor *monitor)
{
    st_disk_monitor_stop(self);
    self->monitor = monitor;
    if (monitor != NULL)
        g_signal_connect_swapped(monitor, "changed", G_CALLBACK(look_soon), self);
    /* It may have changed between the owner's last look and the monitor's first. */
    look_soon(self);
}

StDiskMonitor *st_disk_monitor_new(GtkWindow *window, GSourceOnceFunc look, gpointer owner)
{
    StDiskMonitor *self = g_new(StDiskMonitor, 1);
    *self = (StDiskMonitor){window, look, owner};
    g_signal_connect_swapped(window, "notify::is-active", G_CALLBACK(on_focus_changed), self);
    return self;
}

void st_disk_monitor_free(StDiskMonitor *self)
{
    g_signal_handlers_disconnect_by_data(self->window, self);
    st_disk_monitor_stop(self);
    g_free(self);
}
