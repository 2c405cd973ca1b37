/* Kinds of work: the order in which they are tried within one priority, and their skills. */
#pragma once

#include "world/world.h"

typedef struct {
    StRow rows[ST_MAX_WORK];
    uint32_t count;
} StWorkOrder;

/* Every row of the work registry, once. */
StWorkOrder st_work_order(const StWorld *world);

/* The first kind of work with that provider, or 0. */
StRow st_work_row(const StDefs *defs, StProviderKind provider);
/* The whole level, 0 to 10, of the skill that the work uses; 0 if it uses none. */
int32_t st_work_skill(const StWorld *world, const StPawn *pawn, StRow work);
