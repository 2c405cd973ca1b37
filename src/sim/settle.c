#include "sim/settle.h"

#include "sim/ai/pawn.h"
#include "world/entities.h"
#include "world/items.h"
#include "world/lookup.h"
#include "world/marks.h"
#include "world/outwards.h"

static void spill_items(StWorld *world)
{
    g_autoptr(GArray) overflowing = g_array_new(FALSE, FALSE, sizeof(StRect));
    ST_ENTITIES_FOREACH (StItem, item, world, ST_POOL_ITEMS) {
        StRect place = st_cell_rect(item->entity.cell);
        if (item->holder.bits == 0 && st_world_overflows(world, item->entity.cell))
            g_array_append_val(overflowing, place);
    }
    /* An area has an order of its own, which the pool lacks. */
    g_autoptr(StArea) cells = st_area_new((StRect *)overflowing->data, overflowing->len);
    ST_AREA_FOREACH (cell, cells)
        st_world_spill(world, cell, cell);
}

static void unblock(StWorld *world, StPawn *pawn)
{
    if (st_world_walkable(world, pawn->entity.cell))
        return;
    g_auto(StOutwards) outwards = st_outwards(world, pawn->entity.cell);
    StCell cell;
    if (st_outwards_next(&outwards, &cell))
        st_world_move_pawn(world, pawn, cell);
}

void st_settle(StSim *sim)
{
    StWorld *world = sim->world;
    g_autoptr(GPtrArray) pawns = st_entities_sorted(&world->entities, ST_POOL_PAWNS);
    st_world_prune_all_marks(world);
    spill_items(world);
    for (guint i = 0; i < pawns->len; i++)
        unblock(world, g_ptr_array_index(pawns, i));
    for (guint i = 0; i < pawns->len; i++)
        st_pawn_review(sim, g_ptr_array_index(pawns, i));
    for (guint i = 0; i < pawns->len; i++)
        st_pawn_take_order(sim, g_ptr_array_index(pawns, i));
    world->globals.settled = true;
}
