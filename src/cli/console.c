#include "cli/console.h"

#include "base/value_print.h"

#include <glib/gi18n.h>
#include <locale.h>
#include <stdio.h>
#include <unistd.h>

#define ERASE_LINE "\r\033[K"

enum {
    PROGRESS_INTERVAL_US = 250000,
};

void st_print(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vprintf(format, arguments);
    va_end(arguments);
    putchar('\n');
}

void st_print_json(const StValue *value)
{
    g_autofree char *json = st_value_to_json(value);
    puts(json);
}

void st_complain(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    /* Keeps the two streams in order where they share a file. */
    fflush(stdout);
    fprintf(stderr, "%s: %s\n", g_get_prgname(), message);
}

void st_warn(const char *path, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    st_complain(_("warning: %s: %s"), path, message);
}

StProgressLine st_progress_line_begin(void)
{
    return (StProgressLine){
        .next_update =
            isatty(STDERR_FILENO) ? g_get_monotonic_time() + PROGRESS_INTERVAL_US : G_MAXINT64,
    };
}

void st_progress_line_update(StProgressLine *progress, int64_t done, int64_t total)
{
    if (progress->next_update == G_MAXINT64 || g_get_monotonic_time() < progress->next_update)
        return;
    fputs(ERASE_LINE, stderr);
    fprintf(stderr, _("Simulating: %d%%"), (int)(100 * done / MAX(total, 1)));
    *progress = (StProgressLine){g_get_monotonic_time() + PROGRESS_INTERVAL_US, true};
}

void st_progress_line_end(StProgressLine *progress)
{
    if (progress->shown)
        fputs(ERASE_LINE, stderr);
    progress->shown = false;
}

void st_speak_to_programs(void)
{
    setlocale(LC_MESSAGES, "C");
}
