#include "sim/ai/supplies.h"

#include "sim/ai/reach.h"
#include "sim/corpses.h"
#include "world/lookup.h"

bool st_item_suits(const StWorld *world, const StItem *item, StWant want)
{
    const StItemDef *def = st_defs_item(world->defs, item->row);
    if (item->row != want.item || (def->has_quality && item->quality < want.min_quality))
        return false;
    switch (want.kind) {
    case ST_WANT_FRESH_GAME:
        return !def->remains ||
               (st_corpse_is_animal(world, item) && !st_corpse_is_rotting(world, item));
    case ST_WANT_PERSON:
        return !st_corpse_is_animal(world, item);
    case ST_WANT_UNASSIGNED:
        return st_world_find_pawn(world, st_world_text(world, item->assigned)) == NULL;
    default:
        return true;
    }
}

static StReason obstacle_to(const StWorld *world, const StPawn *pawn, const StItem *stack,
                            StWant want)
{
    if (!st_item_suits(world, stack, want))
        return ST_REASON_UNSUITABLE;
    if (stack->forbidden)
        return ST_REASON_FORBIDDEN;
    if (st_item_available(stack) <= 0)
        return ST_REASON_CLAIMED;
    return st_can_reach_cell(world, pawn->entity.cell, stack->entity.cell) ? ST_REASON_NONE
                                                                           : ST_REASON_UNREACHABLE;
}

/* The first that can be had, and in `count` how many from all of them. */
static StItem *gather_at(const StWorld *world, const StPawn *pawn, StCell cell, StWant want,
                         int64_t *count, StRecorder *recorder)
{
    StReason reason = ST_REASON_NOTHING_TO_DO;
    StItem *first = NULL;
    ST_ITEMS_FOREACH (stack, world, st_world_item_at(world, cell)) {
        if (stack->row != want.item)
            continue;
        reason = obstacle_to(world, pawn, stack, want);
        if (reason != ST_REASON_NONE)
            continue;
        first = first != NULL ? first : stack;
        *count += st_item_available(stack);
    }
    if (first == NULL)
        st_recorder_reject_item(recorder, cell, reason, want.item);
    return first;
}

StItem *st_supplies_at(const StWorld *world, const StPawn *pawn, StCell cell, StWant want,
                       StRecorder *recorder)
{
    int64_t count = 0;
    return gather_at(world, pawn, cell, want, &count, recorder);
}

StItem *st_supplies_find(const StWorld *world, const StPawn *pawn, StWant want, int32_t count,
                         StRecorder *recorder)
{
    g_auto(StNearest) stacks = st_nearest(NULL, pawn->entity.cell);
    for (int rank = ST_RANK_LOOSE; rank <= ST_RANK_BEST; rank++)
        st_nearest_include(&stacks, st_world_stacks(world, want.item, rank));
    StItem *nearest = NULL;
    int64_t found = 0;
    for (StCell cell; found < count && st_nearest_next(&stacks, &cell);) {
        StItem *stack = gather_at(world, pawn, cell, want, &found, recorder);
        nearest = nearest != NULL ? nearest : stack;
    }
    if (found >= count)
        return nearest;
    st_supplies_note_forbidden(world, pawn, want.item, recorder);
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
