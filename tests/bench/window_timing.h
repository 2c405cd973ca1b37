/* What the benchmarks of the whole window share. They need tests/gui/on-own-display. */
#pragma once

#include "bench/timing.h"
#include "gui/driver.h"

static inline void set_over(gpointer over)
{
    *(bool *)over = true;
}

/* Runs the main loop for that long, and gives how often anything else woke it. */
static inline int count_wake_ups(guint span_ms)
{
    bool over = false;
    g_timeout_add_once(span_ms, set_over, &over);
    int count = -1;
    while (!over) {
        g_main_context_iteration(NULL, TRUE);
        count++;
    }
    return count;
}

/* Until no thread has work left. */
static inline void wait_for_quiet(void)
{
    gui_settle();
    for (bool quiet = false; !quiet;) {
        double began = milliseconds();
        count_wake_ups(40);
        quiet = milliseconds() - began < 1;
    }
}
