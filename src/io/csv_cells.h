/* One field's value as the cell of a spreadsheet, and back. A NULL `field` is a key of the user's
 * game, whose cell must also show its type. `separator` is the table's: beside a comma, numbers
 * have decimal points, and beside a semicolon, decimal commas. */
#pragma once

#include "base/field.h"

/* Empty for a NULL `value`. */
char *st_cell_from_value(const StField *field, const StValue *value, char separator);
/* `*value` is left NULL for a blank cell. */
bool st_cell_to_value(const StField *field, const char *cell, char separator, StValue **value,
                      GError **error);
