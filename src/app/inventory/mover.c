#include "app/inventory/mover.h"

#include "world/inventory.h"
#include "world/items.h"

#include <glib/gi18n.h>

typedef struct {
    StSide side;
    int32_t slot; /* 0 for any, or none. */
} Place;

const StEntity *st_mover_owner(const StMover *mover, StSide side)
{
    const StWorld *world = st_editor_get_world(mover->editor);
    const StEntity *owner = st_entities_find(&world->entities, mover->owners[side]);
    return owner != NULL && st_inventory_slots(world, owner) > 0 ? owner : NULL;
}

static GPtrArray *layout_of(const StMover *mover, StSide side)
{
    const StEntity *owner = st_mover_owner(mover, side);
    return owner != NULL ? st_inventory_layout(st_editor_get_world(mover->editor), owner)
                         : g_ptr_array_new();
}

static const StItem *stack_at(const StMover *mover, Place place)
{
    g_autoptr(GPtrArray) layout = layout_of(mover, place.side);
    return place.slot > 0 && (guint)place.slot <= layout->len ? layout->pdata[place.slot - 1]
                                                              : NULL;
}

/* The simulation may have moved it since it was picked up. */
static Place find_lifted(const StMover *mover)
{
    for (StSide side = 0; mover->lifted != 0 && side < ST_SIDE_COUNT; side++) {
        g_autoptr(GPtrArray) layout = layout_of(mover, side);
        for (guint i = 0; i < layout->len; i++)
            if (layout->pdata[i] != NULL && ((StEntity *)layout->pdata[i])->key == mover->lifted)
                return (Place){side, (int32_t)i + 1};
    }
    return (Place){0};
}

const StItem *st_mover_lifted(const StMover *mover)
{
    return stack_at(mover, find_lifted(mover));
}

static StValue *name_of(const StMover *mover, StSide side)
{
    const StEntity *owner = st_mover_owner(mover, side);
    const StWorld *world = st_editor_get_world(mover->editor);
    return side == ST_SIDE_PACK
               ? st_value_string(st_world_text(world, ((const StPawn *)owner)->name))
               : st_value_cell(owner->cell);
}

static bool transfer(const StMover *mover, Place from, Place to, int32_t count)
{
    StValue *arguments =
        st_value_object_of("from", name_of(mover, from.side), "slot", st_value_int(from.slot), "to",
                           name_of(mover, to.side), NULL);
    if (to.slot > 0)
        st_value_add(arguments, "to_slot", st_value_int(to.slot));
    if (count < stack_at(mover, from)->count)
        st_value_add(arguments, "count", st_value_int(count));
    return st_editor_do(mover->editor, "transfer", NULL, arguments);
}

/* To the other side if there is one; else between the hotbar and the rest of the pack. */
static void move_quickly(const StMover *mover, Place from, const StItem *stack)
{
    StSide other = from.side == ST_SIDE_PACK ? ST_SIDE_CONTAINER : ST_SIDE_PACK;
    if (st_mover_owner(mover, other) != NULL) {
        transfer(mover, from, (Place){other}, stack->count);
        return;
    }
    int32_t hotbar = st_editor_get_world(mover->editor)->defs->tuning.hotbar_slots;
    g_autoptr(GPtrArray) layout = layout_of(mover, ST_SIDE_PACK);
    for (int32_t slot = 1; slot <= (int32_t)layout->len; slot++) {
        if ((slot <= hotbar) != (from.slot <= hotbar) && layout->pdata[slot - 1] == NULL) {
            transfer(mover, from, (Place){ST_SIDE_PACK, slot}, stack->count);
            return;
        }
    }
    st_editor_say(mover->editor, _("There is no free slot to move it to"));
}

static void put_down(StMover *mover, Place from, Place to, bool only_one)
{
    if (from.side == to.side && from.slot == to.slot) {
        mover->lifted = 0;
        return;
    }
    mover->count = MIN(mover->count, stack_at(mover, from)->count);
    int32_t count = only_one ? 1 : mover->count;
    if (transfer(mover, from, to, count) && (mover->count -= count) == 0)
        mover->lifted = 0;
}

void st_mover_delete(StMover *mover)
{
    Place from = find_lifted(mover);
    mover->lifted = 0;
    if (from.slot > 0)
        st_editor_do(mover->editor, "transfer", NULL,
                     st_value_object_of(
                         "from", name_of(mover, from.side), "slot", st_value_int(from.slot), "to",
                         st_value_null(), "count",
                         st_value_int(MIN(mover->count, stack_at(mover, from)->count)), NULL));
}

void st_mover_use(StMover *mover, StSide side, int32_t slot, StSlotUse use)
{
    if (use == ST_SLOT_USE_QUICK || use == ST_SLOT_USE_DRAG || use == ST_SLOT_USE_END)
        mover->lifted = 0;
    Place here = {side, slot};
    Place from = find_lifted(mover);
    const StItem *stack = stack_at(mover, here);
    if (from.slot > 0 && st_mover_owner(mover, side) != NULL) {
        put_down(mover, from, here, use == ST_SLOT_USE_SPLIT);
    } else if (stack != NULL && use == ST_SLOT_USE_QUICK) {
        move_quickly(mover, here, stack);
    } else if (stack != NULL && use <= ST_SLOT_USE_DRAG) {
        mover->lifted = stack->entity.key;
        mover->count = use == ST_SLOT_USE_SPLIT ? (stack->count + 1) / 2 : stack->count;
    }
}
