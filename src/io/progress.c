#include "io/progress.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

static _Thread_local StProgress *current;

void st_progress_set_current(StProgress *progress)
{
    current = progress;
}

StProgress *st_progress_get_current(void)
{
    return current;
}

void st_progress_report(StProgress *progress, int done, int total)
{
    if (progress != NULL)
        g_atomic_int_set(&progress->permille, (int)((int64_t)done * 1000 / total));
}

bool st_progress_check(StProgress *progress, GError **error)
{
    if (progress == NULL || !g_atomic_int_get(&progress->cancelled))
        return true;
    g_set_error_literal(error, G_IO_ERROR, G_IO_ERROR_CANCELLED, _("it was cancelled"));
    return false;
}

void st_progress_cancel(StProgress *progress)
{
    g_atomic_int_set(&progress->cancelled, TRUE);
}

double st_progress_get_fraction(StProgress *progress)
{
    return g_atomic_int_get(&progress->permille) / 1000.0;
}
