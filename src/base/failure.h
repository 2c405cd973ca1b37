/* The one error domain for whatever a user can cause. */
#pragma once

#include <glib.h>
#include <stdbool.h>

#define ST_ERROR (st_error_quark())
GQuark st_error_quark(void);

typedef enum {
    ST_ERROR_INVALID, /* Malformed input, or a value out of range. */
    ST_ERROR_LIMIT,   /* Past a limit in bounds.h. */
    ST_ERROR_REFUSED, /* Well formed, but it can't be done to this world. */
} StErrorCode;

/* Each sets the error and is false, so that a check can end in `return st_fail(…)`. */
#define st_fail(error, ...) (g_set_error(error, ST_ERROR, ST_ERROR_INVALID, __VA_ARGS__), false)
#define st_exceed(error, ...) (g_set_error(error, ST_ERROR, ST_ERROR_LIMIT, __VA_ARGS__), false)
#define st_refuse(error, ...) (g_set_error(error, ST_ERROR, ST_ERROR_REFUSED, __VA_ARGS__), false)

/* Grow the place in a message from the inside out: "cause", "count: cause", "[3].count: cause",
 * "items[3].count: cause". Both are false, like st_fail. */
bool st_error_in_member(GError **error, const char *name);
bool st_error_in_element(GError **error, size_t position);
