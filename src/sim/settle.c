#include "sim/settle.h"

#include "sim/ai/hands.h"
#include "sim/ai/pawn.h"
#include "sim/machines/machine.h"
#include "sim/regrowth.h"
#include "sim/work/bills.h"
#include "sim/work/roofing.h"
#include "world/entities.h"
#include "world/inventory.h"
#include "world/items.h"
#include "world/light.h"
#include "world/lookup.h"
#include "world/marks.h"
#include "world/outwards.h"
#include "world/pawns.h"

static void review_items(StWorld *world)
{
    g_autoptr(GArray) overflowing = g_array_new(FALSE, FALSE, sizeof(StRect));
    ST_ENTITIES_FOREACH (StItem, item, world, ST_POOL_ITEMS) {
        StRect place = st_cell_rect(item->entity.cell);
        st_world_review_freshness(world, item, world->globals.tick - 1);
        if (item->holder.bits == 0 && st_world_overflows(world, item->entity.cell))
            g_array_append_val(overflowing, place);
    }
    /* An area has an order of its own, which the pool lacks. */
    g_autoptr(StArea) cells = st_area_new((StRect *)overflowing->data, overflowing->len);
    ST_AREA_FOREACH (cell, cells)
        st_world_spill(world, cell, cell);
}

static void review_things(StSim *sim)
{
    StWorld *world = sim->world;
    g_autoptr(GPtrArray) busy = g_ptr_array_new();
    ST_ENTITIES_FOREACH (StThing, thing, world, ST_POOL_THINGS) {
        if (thing->fuel.per_day != st_thing_burn_rate(world, thing))
            st_world_stoke(world, thing, 0);
        if (st_defs_thing(world->defs, thing->row)->temporary && thing->due_at == 0)
            st_world_wake_thing(world, thing, world->globals.tick);
        st_node_review(world, thing);
        if (thing->recipe != 0 || thing->entity.first_held.bits != 0 ||
            st_thing_is_machine(world, thing))
            g_ptr_array_add(busy, thing);
    }
    st_entities_sort(busy);
    for (guint i = 0; i < busy->len; i++) {
        if (st_thing_is_machine(world, busy->pdata[i]))
            st_machine_review(sim, busy->pdata[i]);
        else
            st_bench_review(world, busy->pdata[i]);
    }
}

static void review_gear(StWorld *world, StPawn *pawn)
{
    const StCreatureDef *def = st_pawn_def(world, pawn);
    if (def->grave_bag != 0 && !st_world_contains(world, pawn->home))
        pawn->home = pawn->entity.cell;
    g_autoptr(GPtrArray) layout = st_inventory_layout(world, &pawn->entity);
    for (guint i = (guint)def->slots; i < layout->len && st_pawn_is_colonist(world, pawn); i++)
        st_world_drop_item(world, layout->pdata[i], pawn->entity.cell);
    st_hands_review(world, pawn);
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
    st_world_prune_all_marks(world);
    st_roofing_collapse(sim, st_world_bounds(world));
    review_things(sim);
    review_items(world);
    g_autoptr(GPtrArray) pawns = st_entities_sorted(&world->entities, ST_POOL_PAWNS);
    world->globals.ghost &= st_world_colonist_count(world) == 0;
    for (guint i = 0; i < pawns->len; i++) {
        unblock(world, g_ptr_array_index(pawns, i));
        review_gear(world, g_ptr_array_index(pawns, i));
    }
    for (guint i = 0; i < pawns->len; i++)
        st_pawn_review(sim, g_ptr_array_index(pawns, i));
    /* An ordered blow may take a pawn off the list. */
    for (guint i = 0; i < pawns->len; i++)
        if (((StEntity *)g_ptr_array_index(pawns, i))->key != 0)
            st_pawn_take_order(sim, g_ptr_array_index(pawns, i));
    world->globals.settled = true;
}
