#include "sim/settle.h"

#include "sim/ai/pawn.h"
#include "sim/work/bills.h"
#include "world/entities.h"
#include "world/items.h"
#include "world/light.h"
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

static void review_things(StWorld *world)
{
    g_autoptr(GPtrArray) benches = g_ptr_array_new();
    ST_ENTITIES_FOREACH (StThing, thing, world, ST_POOL_THINGS) {
        if (thing->fuel.per_day != st_thing_burn_rate(world, thing))
            st_world_stoke(world, thing, 0);
        if (thing->recipe != 0 || thing->entity.first_held.bits != 0)
            g_ptr_array_add(benches, thing);
    }
    st_entities_sort(benches);
    for (guint i = 0; i < benches->len; i++)
        st_bench_review(world, benches->pdata[i]);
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
    review_things(world);
    spill_items(world);
    world->globals.ghost &= st_world_colonist_count(world) == 0;
    for (guint i = 0; i < pawns->len; i++)
        unblock(world, g_ptr_array_index(pawns, i));
    for (guint i = 0; i < pawns->len; i++)
        st_pawn_review(sim, g_ptr_array_index(pawns, i));
    /* An ordered blow may take a pawn off the list. */
    for (guint i = 0; i < pawns->len; i++)
        if (((StEntity *)g_ptr_array_index(pawns, i))->key != 0)
            st_pawn_take_order(sim, g_ptr_array_index(pawns, i));
    world->globals.settled = true;
}
