/* Says when a window should look at its file or folder again. */
#pragma once

#include <gtk/gtk.h>

typedef struct StDiskMonitor StDiskMonitor;

/* `look` takes `owner`. It is called whenever `window` gets the focus, since monitors miss changes
 * behind a sandbox's portal and on network drives. */
StDiskMonitor *st_disk_monitor_new(GtkWindow *window, GSourceOnceFunc look, gpointer owner);
void st_disk_monitor_free(StDiskMonitor *self);

/* Takes `monitor`, which may be NULL. `look` is then called soon, and once each change has settled.
 */
void st_disk_monitor_start(StDiskMonitor *self, GFileMonitor *monitor);
void st_disk_monitor_stop(StDiskMonitor *self);
/* The owner is looking now, so the changes so far need no call. */
void st_disk_monitor_forget_changes(StDiskMonitor *self);
