/* The keys that give a command its area: at, rect with outline, cells and rects. */
#pragma once

#include "base/area.h"
#include "base/value.h"

bool st_is_area_key(const char *key);
/* From an object of those keys alone. */
StArea *st_area_read(const StValue *place, GError **error);
StValue *st_area_write(const StArea *area);
