/* A binary search for a boundary. The C library and GLib search only for an exact match. */
#pragma once

#include <glib.h>

/* Declares `position` as the first from 0 to `count` that isn't before the boundary. `is_before`
 * is an expression in `position`, which holds up to some point and never after it. */
#define ST_BISECT(position, count, is_before)                                                      \
    guint position = 0;                                                                            \
    for (guint low_ = 0, high_ = (guint)(count); (position = low_ + (high_ - low_) / 2) < high_;)  \
        if (is_before)                                                                             \
            low_ = position + 1;                                                                   \
        else                                                                                       \
            high_ = position
