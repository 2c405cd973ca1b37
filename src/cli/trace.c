#include "cli/trace.h"

#include "base/failure.h"
#include "base/value_print.h"
#include "cli/console.h"
#include "sim/why/decision.h"

#include <errno.h>

static void write_line(StTrace *trace, const StValue *value)
{
    g_autofree char *json = st_value_to_json(value);
    fprintf(trace->file, "%s\n", json);
}

static void hear(StListener *listener, const StWorld *world, const StNotice *notice)
{
    StTrace *trace = (StTrace *)listener;
    gint64 began = g_get_monotonic_time();
    g_autoptr(StValue) value = st_notice_write(world, notice);
    write_line(trace, value);
    trace->spent_us += g_get_monotonic_time() - began;
}

/* A pawn with nothing to do decides so again and again. That is news only when its reasons change.
 */
static bool is_news(StTrace *trace, StKey pawn, StJobKind job, const StValue *decision)
{
    if (job >= ST_JOB_FLEE) {
        g_hash_table_remove(trace->waiting, &pawn);
        return true;
    }
    const StValue *passed = st_value_get(decision, "passed");
    uint64_t reasons = st_hash_mix(job, passed != NULL ? st_value_hash(passed) : 0);
    const uint64_t *last = g_hash_table_lookup(trace->waiting, &pawn);
    if (last != NULL && *last == reasons)
        return false;
    g_hash_table_insert(trace->waiting, g_memdup2(&pawn, sizeof pawn),
                        g_memdup2(&reasons, sizeof reasons));
    return true;
}

static void hear_decision(StListener *listener, const StPawn *pawn, const StRecorder *decision)
{
    StTrace *trace = (StTrace *)listener;
    gint64 began = g_get_monotonic_time();
    g_autoptr(StValue) value = st_decision_write(pawn, decision);
    if (is_news(trace, pawn->entity.key, decision->job.kind, value))
        write_line(trace, value);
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
    *trace =
        (StTrace){.listener = {.hear = hear, .hear_decision = hear_decision},
                  .path = path,
                  .file = file,
                  .waiting = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, g_free)};
    /* Some notices quote an error, which must read the same on every machine. */
    st_speak_to_programs();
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
    g_hash_table_unref(trace->waiting);
    g_free(trace);
}
