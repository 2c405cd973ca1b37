#include "sim/returning.h"

#include "world/candidates.h"
#include "world/entities.h"
#include "world/items.h"
#include "world/lookup.h"
#include "world/outwards.h"
#include "world/rooms.h"

void st_bag_review(StWorld *world, StThing *bag)
{
    if (st_world_item_at(world, bag->entity.cell) == NULL)
        st_world_remove(world, &bag->entity);
    else
        st_world_wake_thing(world, bag, world->globals.tick + world->defs->tuning.retry_ticks);
}

static StCell find_bare_cell(const StWorld *world, StCell from)
{
    g_auto(StOutwards) outwards = st_outwards(world, from);
    for (StCell cell; st_outwards_next(&outwards, &cell);)
        if (st_world_thing_at(world, cell) == NULL && st_world_item_at(world, cell) == NULL &&
            st_world_mark_at(world, ST_MARK_SLOT_ABOVE, cell) == NULL)
            return cell;
    return ST_NO_CELL;
}

/* What doesn't fit is dropped as the pawn goes. */
static void leave_bag(StWorld *world, StPawn *pawn, StRow row)
{
    StCell cell = find_bare_cell(world, pawn->entity.cell);
    if (!st_world_contains(world, cell) || !st_world_check_room(world, 1, 0, NULL))
        return;
    StThing *bag = st_world_add_thing(world, row, cell, ST_FACING_SOUTH);
    for (StItem *item; (item = st_world_item(world, pawn->first_equipped)) != NULL ||
                       (item = st_world_held_item(world, &pawn->entity)) != NULL;)
        if (!st_world_put_items(world, item, item->count, cell))
            break;
    if (st_defs_thing(world->defs, row)->temporary)
        st_bag_review(world, bag);
}

static StCell place_to_return(const StWorld *world, const StPawn *pawn)
{
    StCell place = st_world_contains(world, pawn->home) ? pawn->home : pawn->entity.cell;
    g_auto(StNearest) beds = st_nearest(st_world_sites(world, ST_SITES_BEDS), place);
    for (StCell cell; st_nearest_next(&beds, &cell);)
        if (st_thing_owner(world, st_world_thing_at(world, cell)) == pawn)
            place = cell;
    g_auto(StOutwards) outwards = st_outwards(world, place);
    StCell open;
    return st_outwards_next(&outwards, &open) ? open : place;
}

void st_pawn_return(StSim *sim, StPawn *pawn)
{
    StWorld *world = sim->world;
    g_autofree char *name = g_strdup(st_world_text(world, pawn->name));
    StCell place = place_to_return(world, pawn);
    leave_bag(world, pawn, st_defs_creature(world->defs, pawn->row)->grave_bag);
    StPawn old = *pawn;
    pawn->backstory = pawn->entity.foreign = (StSpan){0};
    st_world_remove(world, &pawn->entity);

    pawn = st_world_add_pawn(world, old.row, name, place);
    pawn->backstory = old.backstory;
    pawn->entity.foreign = old.entity.foreign;
    pawn->home = old.home;
    pawn->arrived_at = old.arrived_at;
    memcpy(pawn->skills, old.skills, sizeof old.skills);
    memcpy(pawn->work, old.work, sizeof old.work);
    st_world_wake_pawn(world, pawn, world->globals.tick + 1);
    st_sim_notify_of(sim, ST_NOTICE_PAWN_RETURNED, pawn);
}
