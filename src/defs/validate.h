/* The rules that span several fields or rows, which no field table can check. */
#pragma once

#include "defs/defs.h"

bool st_defs_validate(const StDefs *defs, GError **error);
