#include "sim/ai/supplies.h"

#include "sim/ai/reach.h"
#include "world/lookup.h"

StItem *st_supplies_at(const StWorld *world, const StPawn *pawn, StCell cell, StRow item,
                       StRecorder *recorder)
{
    StReason reason = ST_REASON_NOTHING_TO_DO;
    ST_ITEMS_FOREACH (stack, world, st_world_item_at(world, cell)) {
        if (stack->row != item)
            continue;
        if (stack->forbidden)
            reason = ST_REASON_FORBIDDEN;
        else if (st_item_available(stack) <= 0)
            reason = ST_REASON_CLAIMED;
        else if (!st_can_reach_cell(world, pawn->entity.cell, cell))
            reason = ST_REASON_UNREACHABLE;
        else
            return stack;
    }
    st_recorder_reject_item(recorder, cell, reason, item);
    return NULL;
}

StItem *st_supplies_nearest(const StWorld *world, const StPawn *pawn, StRow item, int lowest,
                            int highest, StRecorder *recorder)
{
    g_auto(StNearest) stacks = st_nearest(NULL, pawn->entity.cell);
    for (int rank = lowest; rank <= highest; rank++)
        st_nearest_include(&stacks, st_world_stacks(world, item, rank));
    for (StCell cell; st_nearest_next(&stacks, &cell);) {
        StItem *stack = st_supplies_at(world, pawn, cell, item, recorder);
        if (stack != NULL)
            return stack;
    }
    return NULL;
}

void st_supplies_note_forbidden(const StWorld *world, const StPawn *pawn, StRow item,
                                StRecorder *recorder)
{
    if (recorder == NULL)
        return;
    g_auto(StNearest) stacks =
        st_nearest(st_world_stacks(world, item, ST_RANK_FORBIDDEN), pawn->entity.cell);
    for (StCell cell; st_nearest_next(&stacks, &cell);)
        st_recorder_reject_item(recorder, cell, ST_REASON_FORBIDDEN, item);
}
