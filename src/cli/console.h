/* What the program prints. It is UTF-8 whatever the locale, as scripts expect; g_print isn't. */
#pragma once

#include "base/value.h"

/* A line on stdout. */
void st_print(const char *format, ...) G_GNUC_PRINTF(1, 2);
void st_print_json(const StValue *value);
/* A line on stderr, after the program's name. */
void st_complain(const char *format, ...) G_GNUC_PRINTF(1, 2);
/* The same, as a warning about a file. */
void st_warn(const char *path, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Shown on stderr if that is a terminal, and only once the work has taken a while. */
typedef struct {
    gint64 next_update; /* On the monotonic clock. */
    bool shown;
} StProgressLine;

StProgressLine st_progress_line_begin(void);
void st_progress_line_update(StProgressLine *progress, int64_t done, int64_t total);
void st_progress_line_end(StProgressLine *progress);

/* From here on every text is English, so that output reads the same on every machine. */
void st_speak_to_programs(void);
