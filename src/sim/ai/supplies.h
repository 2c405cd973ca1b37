/* Finding a stack to fetch. */
#pragma once

#include "sim/ai/recorder.h"
#include "world/candidates.h"

/* What no other job has claimed. */
static inline int32_t st_item_available(const StItem *item)
{
    return item->count - item->entity.claimed;
}

/* A stack of that item on the cell that the pawn may take some of, or NULL. */
StItem *st_supplies_at(const StWorld *world, const StPawn *pawn, StCell cell, StRow item,
                       StRecorder *recorder);
/* The nearest such stack, stored at any rank from `lowest` to `highest`. */
StItem *st_supplies_nearest(const StWorld *world, const StPawn *pawn, StRow item, int lowest,
                            int highest, StRecorder *recorder);
/* Notes forbidden stacks, which no search looks at, when they may be why one found nothing. */
void st_supplies_note_forbidden(const StWorld *world, const StPawn *pawn, StRow item,
                                StRecorder *recorder);
