/* A run's notices and decisions, written to a file as JSON Lines while it runs. */
#pragma once

#include "sim/notice.h"

#include <stdio.h>

typedef struct {
    StListener listener;
    const char *path; /* Borrowed. */
    FILE *file;
    GHashTable *waiting; /* From the key of a pawn with no real job to a hash of why. */
    gint64 spent_us;     /* On writing, which isn't simulating. */
} StTrace;

/* From then on, the program's messages are untranslated. */
StTrace *st_trace_open(const char *path, GError **error);
/* Fails if any line couldn't be written. */
bool st_trace_flush(StTrace *trace, GError **error);
void st_trace_free(StTrace *trace);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StTrace, st_trace_free)
