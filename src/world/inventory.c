#include "world/inventory.h"

#include "world/lookup.h"
#include "world/pawns.h"

int32_t st_inventory_slots(const StWorld *world, const StEntity *owner)
{
    const StPawn *pawn = st_world_pawn(world, owner->id);
    const StThing *thing = st_world_thing(world, owner->id);
    if (pawn != NULL)
        return st_pawn_def(world, pawn)->slots;
    return thing != NULL ? st_defs_thing(world->defs, thing->row)->slots : 0;
}

GPtrArray *st_inventory_layout(const StWorld *world, const StEntity *owner)
{
    const StPawn *pawn = st_world_pawn(world, owner->id);
    int32_t slots = st_inventory_slots(world, owner);
    GPtrArray *layout = g_ptr_array_new();
    g_ptr_array_set_size(layout, slots);
    g_autoptr(GPtrArray) unplaced = g_ptr_array_new();
    StItem *first = pawn != NULL ? st_world_item(world, pawn->first_equipped)
                                 : st_world_item_at(world, owner->cell);
    ST_ITEMS_FOREACH (item, world, first) {
        if (item->slot > 0 && item->slot <= slots && layout->pdata[item->slot - 1] == NULL)
            layout->pdata[item->slot - 1] = item;
        else if (pawn == NULL || item->slot > 0)
            g_ptr_array_add(unplaced, item);
    }
    for (guint i = 0, place = 0; i < unplaced->len; i++) {
        while (place < layout->len && layout->pdata[place] != NULL)
            place++;
        g_ptr_array_set_size(layout, (int)MAX(layout->len, place + 1));
        layout->pdata[place] = unplaced->pdata[i];
    }
    return layout;
}

int32_t st_pack_count(const StWorld *world, const StPawn *pawn, StRow item)
{
    int64_t count = 0;
    ST_GEAR_FOREACH(stack, world, pawn)
    count += st_item_is_packed(stack) && stack->row == item ? stack->count : 0;
    return (int32_t)MIN(count, INT32_MAX);
}

StItem *st_pack_find(const StWorld *world, const StPawn *pawn, StRow item)
{
    ST_GEAR_FOREACH(stack, world, pawn)
    if (st_item_is_packed(stack) && stack->row == item)
        return stack;
    return NULL;
}

static StItem *in_slot(const StWorld *world, const StPawn *pawn, int32_t slot)
{
    ST_GEAR_FOREACH(stack, world, pawn)
    if (stack->slot == slot)
        return stack;
    return NULL;
}

int32_t st_pack_free_slot(const StWorld *world, const StPawn *pawn)
{
    for (int32_t slot = 1; slot <= st_pawn_def(world, pawn)->slots; slot++)
        if (in_slot(world, pawn, slot) == NULL)
            return slot;
    return 0;
}

bool st_pack_has_space(const StWorld *world, const StPawn *pawn, StRow item)
{
    const StItemDef *def = st_defs_item(world->defs, item);
    const StItem *stack = st_pack_find(world, pawn, item);
    return st_pack_free_slot(world, pawn) > 0 ||
           (stack != NULL && stack->count < def->stack && !def->has_quality);
}

StItem *st_pawn_in_hand(const StWorld *world, const StPawn *pawn)
{
    bool chosen = pawn->hand > 0 && pawn->hand <= world->defs->tuning.hotbar_slots;
    return chosen ? in_slot(world, pawn, pawn->hand) : NULL;
}

StItem *st_pawn_tool(const StWorld *world, const StPawn *pawn, const StToolDef *need)
{
    StItem *best = NULL;
    int32_t best_pace = 0;
    ST_GEAR_FOREACH(item, world, pawn)
    {
        const StToolDef *tool = &st_defs_item(world->defs, item->row)->tool;
        if (need->kind != ST_TOOL_KIND_NONE && tool->kind == need->kind &&
            tool->tier >= need->tier && tool->pace_permille > best_pace) {
            best = item;
            best_pace = tool->pace_permille;
        }
    }
    return best;
}
