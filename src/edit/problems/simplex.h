/* Whether steps that take and give amounts can be repeated for a gain without end. */
#pragma once

#include <stddef.h>

typedef enum {
    ST_GAIN_NONE,
    ST_GAIN_ENDLESS,
    ST_GAIN_UNDECIDED, /* It would take too long to tell. */
} StGain;

enum {
    ST_SIMPLEX_MAX_ENTRIES = 250000,
};

/* `table` has `goods` + 1 rows of `steps` numbers: what each step adds to each good, and last what
 * it is worth. It is overwritten. For an endless gain, `times` gets the steps' proportions. */
StGain st_simplex_find_gain(double *table, size_t goods, size_t steps, double *times);
