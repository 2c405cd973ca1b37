/* Values as JSON text, laid out for version control. */
#pragma once

#include "base/value.h"

/* On one line. */
void st_value_print(GString *out, const StValue *value);
char *st_value_to_json(const StValue *value);

/* Objects one member a line, and lists one element a line, each element whole on its line. */
void st_value_print_lines(GString *out, const StValue *value);
