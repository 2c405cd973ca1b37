/* Keeping the fire in, and a pack stocked with its kit: fetching what there is, and gathering for
 * and making what there isn't. */
#include "sim/work/outfitting.h"

#include "sim/ai/making.h"
#include "sim/ai/supplies.h"
#include "sim/combat/weapons.h"
#include "sim/work/errands.h"
#include "world/inventory.h"
#include "world/lookup.h"
#include "world/pawns.h"

static bool has_as_good(const StWorld *world, const StPawn *pawn, const StItemDef *def)
{
    ST_GEAR_FOREACH(item, world, pawn)
    {
        const StItemDef *own = st_defs_item(world->defs, item->row);
        if (own->slot == def->slot && st_gear_worth(own) >= st_gear_worth(def))
            return true;
    }
    return false;
}

static bool is_useless_ammo(const StWorld *world, const StPawn *pawn, StRow row)
{
    ST_GEAR_FOREACH(item, world, pawn)
    if (st_defs_item(world->defs, item->row)->shot.ammo == row)
        return false;
    ST_ROWS_FOREACH (weapon, world->defs, ST_REGISTRY_ITEMS)
        if (st_defs_item(world->defs, weapon)->shot.ammo == row)
            return true;
    return false;
}

static int32_t count_wanted(const StWorld *world, const StPawn *pawn, StRow row)
{
    const StItemDef *def = st_defs_item(world->defs, row);
    if (def->kit == 0 || st_pawn_def(world, pawn)->slots == 0)
        return 0;
    if (def->tool.kind != ST_TOOL_KIND_NONE)
        return st_pawn_tool(world, pawn, &def->tool) == NULL;
    if (def->slot != ST_SLOT_NONE)
        return !has_as_good(world, pawn, def);
    int32_t missing = def->kit - st_pack_count(world, pawn, row);
    return missing > 0 && !is_useless_ammo(world, pawn, row) ? missing : 0;
}

static bool has_station(const StWorld *world, const StPawn *pawn, StRow recipe)
{
    StRow station = st_defs_recipe(world->defs, recipe)->workbench;
    return station == 0 || st_nearest_station(world, station, pawn->entity.cell, NULL) != NULL;
}

static bool is_short(const StWorld *world, const StPawn *pawn, StAmount input)
{
    return st_pack_count(world, pawn, input.row) + st_world_supply(world, input.row) < input.count;
}

static StAmounts inputs_of(const StWorld *world, StRow recipe)
{
    return st_defs_amounts(world->defs, st_defs_recipe(world->defs, recipe)->inputs);
}

bool st_kit_awaits(const StWorld *world, const StPawn *pawn, StRow item)
{
    ST_ROWS_FOREACH (recipe, world->defs, ST_REGISTRY_RECIPES) {
        StRow product = st_recipe_packed_product(world->defs, recipe);
        StAmounts inputs = product != 0 ? inputs_of(world, recipe) : (StAmounts){0};
        for (uint32_t i = 0; i < inputs.length; i++)
            if (inputs.items[i].row == item && is_short(world, pawn, inputs.items[i]) &&
                count_wanted(world, pawn, product) > 0 && has_station(world, pawn, recipe))
                return true;
    }
    return false;
}

static StJob make_or_gather(StWorkSearch *search, StRow recipe)
{
    const StWorld *world = search->world;
    StJob job = st_make_find_job(world, search->pawn, recipe, search->recorder);
    if (job.kind != ST_JOB_NONE || !has_station(world, search->pawn, recipe))
        return job;
    StAmounts inputs = inputs_of(world, recipe);
    for (uint32_t i = 0; i < inputs.length && job.kind == ST_JOB_NONE; i++)
        if (is_short(world, search->pawn, inputs.items[i]))
            job = st_forage_for(search, inputs.items[i].row);
    return job;
}

static StJob obtain(StWorkSearch *search, StRow item, int32_t count)
{
    const StWorld *world = search->world;
    if (!st_pack_has_space(world, search->pawn, item)) {
        st_recorder_reject_item(search->recorder, ST_NO_CELL, ST_REASON_PACK_FULL, item);
        return ST_NO_JOB;
    }
    const StItem *stack = st_supplies_find(
        world, search->pawn, (StWant){item, .kind = ST_WANT_UNASSIGNED}, 1, search->recorder);
    if (stack != NULL)
        return st_stow_job_for(world, search->pawn, stack, count, search->recorder);
    StJob job = ST_NO_JOB;
    ST_ROWS_FOREACH (recipe, world->defs, ST_REGISTRY_RECIPES)
        if (job.kind == ST_JOB_NONE && st_recipe_packed_product(world->defs, recipe) == item)
            job = make_or_gather(search, recipe);
    return job;
}

/* Haulers feed fires too, but one that gives warmth can't wait for them. */
static StJob stoke_at(StWorkSearch *search, StCell cell)
{
    const StThing *burner = st_world_thing_at(search->world, cell);
    return st_defs_thing(search->world->defs, burner->row)->heat > 0
               ? st_errand_job_at(search, cell)
               : ST_NO_JOB;
}

static StJob find_outfitting_job(StWorkSearch *search)
{
    StJob job = st_work_nearest(search, stoke_at, 1U << ST_SITES_FUEL);
    ST_ROWS_FOREACH (row, search->world->defs, ST_REGISTRY_ITEMS) {
        int32_t count =
            job.kind == ST_JOB_NONE ? count_wanted(search->world, search->pawn, row) : 0;
        if (count > 0)
            job = obtain(search, row, count);
    }
    return job;
}

/* An order packs whatever lies there. */
static StJob outfitting_job_at(StWorkSearch *search, StCell cell)
{
    const StWorld *world = search->world;
    ST_ITEMS_FOREACH (lying, world, st_world_item_at(world, cell)) {
        int32_t count =
            search->work == 0 ? lying->count : count_wanted(world, search->pawn, lying->row);
        const StItem *stack = count > 0 ? st_supplies_at(world, search->pawn, cell,
                                                         (StWant){lying->row}, search->recorder)
                                        : NULL;
        if (stack != NULL)
            return st_stow_job_for(world, search->pawn, stack, count, search->recorder);
    }
    return ST_NO_JOB;
}

const StProvider st_outfitting_provider = {find_outfitting_job, outfitting_job_at};
