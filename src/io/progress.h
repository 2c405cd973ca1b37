/* How far long work has come, and whether it is still wanted. Like GIO's current cancellable it
 * belongs to a thread, so that writers need no argument that only the window has a use for. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* Zero it to begin. Any thread may use it, through these functions. */
typedef struct {
    int permille;
    int cancelled;
} StProgress;

/* For the work that this thread does from now on. Both may be NULL, for none. */
void st_progress_set_current(StProgress *progress);
StProgress *st_progress_get_current(void);

/* These two accept NULL. `check` fails with G_IO_ERROR_CANCELLED once it has been cancelled. */
void st_progress_report(StProgress *progress, int done, int total);
bool st_progress_check(StProgress *progress, GError **error);

void st_progress_cancel(StProgress *progress);
double st_progress_get_fraction(StProgress *progress); /* 0 until the first report. */
