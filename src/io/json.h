/* JSON text to values, within the limits. Errors name the line; callers add the file. */
#pragma once

#include "base/value.h"

StValue *st_json_parse(const char *text, size_t length, GError **error);
