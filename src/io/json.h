/* JSON text to values, within the limits. Errors name the line; callers add the file. */
#pragma once

#include "base/value.h"

StValue *st_json_parse(const char *text, size_t length, GError **error);
/* For a piece of a file that begins on that line. */
StValue *st_json_parse_from_line(const char *text, size_t length, unsigned first_line,
                                 GError **error);
/* Fails on text of ours that is past the limits on nesting and values. */
bool st_json_check(const char *text, size_t length, GError **error);

/* A whole number if it is one, and else a decimal in the fewest digits. */
StValue *st_json_number(double number);
