/* The rules that span several fields or rows, which no field table can check. */
#pragma once

#include "defs/defs.h"

/* Adds a fault for each row that breaks one and has none yet. */
void st_defs_validate(StDefs *defs);
