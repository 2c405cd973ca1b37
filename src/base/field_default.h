/* What a field holds when a file leaves it out. */
#pragma once

#include "base/field.h"

StValue *st_field_write_default(const StField *field, const StFieldContext *context);
