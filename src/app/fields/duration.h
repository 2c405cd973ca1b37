/* Lengths of game time as people read and type them, exact to the tick. */
#pragma once

#include "base/field.h"

bool st_field_is_duration(const StField *field);
/* Such as "1 day 6 h" or "10 min 5 ticks". */
char *st_duration_write(int64_t ticks);
/* The same, and "1.5h" or "2d". A bare number is ticks, as in files. */
bool st_duration_read(const char *text, int64_t *ticks, GError **error);
