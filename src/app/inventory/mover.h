/* What clicks on the slots of a pack and a container come to. Picking a stack up changes nothing;
 * putting it down is one `transfer` command. */
#pragma once

#include "app/editor.h"
#include "app/inventory/slot_grid.h"

typedef enum {
    ST_SIDE_PACK,
    ST_SIDE_CONTAINER,
    ST_SIDE_COUNT,
} StSide;

typedef struct {
    StEditor *editor;
    StKey owners[ST_SIDE_COUNT]; /* Or 0. */
    StKey lifted;                /* A stack, or 0. */
    int32_t count;               /* Of that. */
} StMover;

/* NULL unless it is in the world, and has slots. */
const StEntity *st_mover_owner(const StMover *mover, StSide side);
/* NULL unless it is still in one of the two. */
const StItem *st_mover_lifted(const StMover *mover);
/* Deletes what is picked up. */
void st_mover_delete(StMover *mover);
void st_mover_use(StMover *mover, StSide side, int32_t slot, StSlotUse use);
