/* The order in which kinds of work are tried within one priority. */
#pragma once

#include "world/world.h"

typedef struct {
    StRow rows[ST_MAX_WORK];
    uint32_t count;
} StWorkOrder;

/* Every row of the work registry, once. */
StWorkOrder st_work_order(const StWorld *world);
