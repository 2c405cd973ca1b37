#include "cli/trace.h"

#include "base/failure.h"
#include "base/value_print.h"

#include <errno.h>

static void hear(StListener *listener, const StWorld *world, const StNotice *notice)
{
    StTrace *trace = (StTrace *)listener;
    gint64 began = g_get_monotonic_time();
    g_autoptr(StValue) value = st_notice_write(world, notice);
    g_autofree char *json = st_value_to_json(value);
    fprintf(trace->file, "%s\n", json);
    trace->spent_us += g_get_monotonic_time() - began;
}

StTrace *st_trace_open(const char *path, GError **error)
{
    FILE *file = fopen(path, "w");
    if (file == NULL) {
        (void)st_fail(error, "%s: %s", path, g_strerror(errno));
        return NULL;
    }
    StTrace *trace = g_new(StTrace, 1);
    *trace = (StTrace){.listener = {hear}, .path = path, .file = file};
    return trace;
}

bool st_trace_flush(StTrace *trace, GError **error)
{
    return (fflush(trace->file) == 0 && !ferror(trace->file)) ||
           st_fail(error, "%s: %s", trace->path, g_strerror(errno));
}

void st_trace_free(StTrace *trace)
{
    fclose(trace->file);
    g_free(trace);
}
