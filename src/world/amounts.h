/* Dirt, blood and snow: planes of small numbers, which files hold as runs. */
#pragma once

#include "world/world.h"

extern const char *const st_amount_names[];
extern const int32_t st_amount_limits[ST_AMOUNT_COUNT];

/* Clamped to its limit. */
void st_world_set_amount(StWorld *world, StAmountKind kind, StCell cell, int32_t amount);

/* [[x, y, length, amount], …] */
StValue *st_amounts_write(const StWorld *world, StAmountKind kind);
/* Into a bare world. */
bool st_amounts_read(StWorld *world, StAmountKind kind, const StValue *runs, GError **error);
