/* Changing JSON text that somebody laid out by hand, or with a formatter, no more than it must. */
#pragma once

#include "base/value.h"

/* `text` is valid JSON that reads as `old`. Gives text that reads as `value`, in which whatever is
 * the same keeps its spelling, spacing and line ends. Objects in lists are matched by their ids. */
GString *st_json_splice(const char *text, size_t length, const StValue *old, const StValue *value);
