/* Winding a replay on a worker thread. */
#pragma once

#include "timeline/replay.h"

#include <gio/gio.h>

/* False if it was cancelled, which it notices within a few milliseconds. */
static inline bool st_wind(StReplay *replay, StTick tick, GCancellable *cancellable)
{
    static const gint64 slice_us = 2000;
    while (!g_cancellable_is_cancelled(cancellable))
        if (st_replay_seek_until(replay, tick, g_get_monotonic_time() + slice_us))
            return true;
    return false;
}
