#include "sim/ai/making.h"

#include "sim/ai/describe.h"
#include "sim/ai/hands.h"
#include "sim/ai/job_types.h"
#include "sim/ai/supplies.h"
#include "sim/work/bills.h"
#include "sim/work/providers.h"
#include "sim/work/work_order.h"
#include "world/inventory.h"
#include "world/lookup.h"

#include <glib/gi18n.h>

StJob st_stow_job_for(const StWorld *world, const StPawn *pawn, const StItem *stack, int32_t count,
                      StRecorder *recorder)
{
    if (st_pack_has_space(world, pawn, stack->row))
        return (StJob){.kind = ST_JOB_STOW,
                       .item = stack->entity.id,
                       .count = MIN(count, st_item_available(stack)),
                       .cell = ST_NO_CELL};
    st_recorder_reject_item(recorder, stack->entity.cell, ST_REASON_PACK_FULL, stack->row);
    return ST_NO_JOB;
}

static StOutcome stow(StSim *sim, StPawn *pawn)
{
    st_hands_put_away(sim->world, pawn);
    return ST_OUTCOME_DONE;
}

const StJobType st_stow_job = {.carries = true, .finish = stow};

StThing *st_nearest_station(const StWorld *world, StRow row, StCell from, StRecorder *recorder)
{
    StRowRef kind = {ST_REGISTRY_THINGS, row};
    g_auto(StNearest) things = st_nearest(
        st_world_count(world, kind) > 0 ? st_world_sites(world, ST_SITES_SOUGHT) : NULL, from);
    for (StCell cell; st_nearest_next(&things, &cell);) {
        StThing *thing = st_world_thing_at(world, cell);
        if (thing->row != row)
            continue;
        if (st_bench_is_cold(world, thing))
            st_recorder_reject_entity(recorder, &thing->entity, ST_REASON_NO_FUEL);
        else if (!st_can_reach(world, from, st_thing_rect(world, thing), ST_REACH_BESIDE))
            st_recorder_reject_entity(recorder, &thing->entity, ST_REASON_UNREACHABLE);
        else
            return thing;
    }
    st_recorder_reject_row(recorder, ST_NO_CELL, ST_REASON_NO_STATION, kind);
    return NULL;
}

static void reject_for_lack(const StWorld *world, StRow recipe, StRow item, int32_t missing,
                            StRecorder *recorder)
{
    if (!st_recorder_reject_row(recorder, ST_NO_CELL, ST_REASON_NO_MATERIAL,
                                (StRowRef){ST_REGISTRY_RECIPES, recipe}))
        return;
    g_autofree char *label = st_label_in_sentence(world->defs, (StRowRef){ST_REGISTRY_ITEMS, item});
    /* Translators: a count and an item, such as "needs 2 more flint". */
    st_recorder_word(recorder, _("needs %d more %s"), missing, label);
}

/* Nothing is packed until all of it can be had. */
static StJob next_step(const StWorld *world, const StPawn *pawn, StJob making, StRecorder *recorder)
{
    StAmounts inputs =
        st_defs_amounts(world->defs, st_defs_recipe(world->defs, making.recipe)->inputs);
    const StItem *first = NULL;
    int32_t first_missing = 0;
    for (uint32_t i = inputs.length; i > 0; i--) {
        StAmount input = inputs.items[i - 1];
        int32_t missing = input.count - st_pack_count(world, pawn, input.row);
        if (missing <= 0)
            continue;
        first = st_supplies_find(world, pawn, (StWant){input.row}, missing, NULL);
        first_missing = missing;
        if (first == NULL) {
            reject_for_lack(world, making.recipe, input.row, missing, recorder);
            return ST_NO_JOB;
        }
    }
    return first != NULL ? st_stow_job_for(world, pawn, first, first_missing, recorder) : making;
}

StRow st_recipe_packed_product(const StDefs *defs, StRow recipe)
{
    const StRecipeDef *def = st_defs_recipe(defs, recipe);
    StAmounts outputs = st_defs_amounts(defs, def->outputs);
    return def->from_pack && outputs.length > 0 ? outputs.items[0].row : 0;
}

StJob st_make_find_job(const StWorld *world, const StPawn *pawn, StRow recipe, StRecorder *recorder)
{
    const StRecipeDef *def = st_defs_recipe(world->defs, recipe);
    StJob making = {.kind = ST_JOB_MAKE,
                    .cell = ST_NO_CELL,
                    .recipe = recipe,
                    .work = st_recipe_work(world->defs, def)};
    if (!def->from_pack || st_work_skill(world, pawn, making.work) < def->min_skill) {
        st_recorder_reject_row(recorder, ST_NO_CELL,
                               def->from_pack ? ST_REASON_SKILL_TOO_LOW : ST_REASON_NOT_BY_HAND,
                               (StRowRef){ST_REGISTRY_RECIPES, recipe});
        return ST_NO_JOB;
    }
    if (def->workbench != 0) {
        const StThing *station =
            st_nearest_station(world, def->workbench, pawn->entity.cell, recorder);
        if (station == NULL)
            return ST_NO_JOB;
        making.cell = station->entity.cell;
    }
    return next_step(world, pawn, making, recorder);
}

static const StRecipeDef *recipe_of(const StWorld *world, const StPawn *pawn)
{
    return st_defs_recipe(world->defs, pawn->job.recipe);
}

static StReason check_making(const StWorld *world, const StPawn *pawn)
{
    const StRecipeDef *recipe = recipe_of(world, pawn);
    StAmounts inputs = st_defs_amounts(world->defs, recipe->inputs);
    for (uint32_t i = 0; i < inputs.length; i++)
        if (st_pack_count(world, pawn, inputs.items[i].row) < inputs.items[i].count)
            return ST_REASON_NO_MATERIAL;
    if (recipe->workbench == 0)
        return ST_REASON_NONE;
    const StThing *station = st_world_find_thing(world, pawn->job.cell);
    if (station == NULL || station->row != recipe->workbench)
        return ST_REASON_TARGET_GONE;
    return st_bench_is_cold(world, station) ? ST_REASON_NO_FUEL : ST_REASON_NONE;
}

static StStands making_stands(const StWorld *world, const StPawn *pawn)
{
    bool near = recipe_of(world, pawn)->workbench == 0 ||
                st_cell_range(pawn->entity.cell, pawn->job.cell) <=
                    world->defs->tuning.station_tiles * 1000;
    return near ? st_stands_here(pawn) : st_job_stands_beside_furniture(world, pawn);
}

static int32_t making_ticks(const StWorld *world, const StPawn *pawn)
{
    return recipe_of(world, pawn)->duration_ticks;
}

static StOutcome finish_making(StSim *sim, StPawn *pawn)
{
    StWorld *world = sim->world;
    StAmounts inputs = st_defs_amounts(world->defs, recipe_of(world, pawn)->inputs);
    StAmounts outputs = st_defs_amounts(world->defs, recipe_of(world, pawn)->outputs);
    for (uint32_t i = 0; i < inputs.length; i++) {
        for (int32_t owed = inputs.items[i].count; owed > 0;) {
            StItem *stack = st_pack_find(world, pawn, inputs.items[i].row);
            int32_t used = MIN(owed, stack->count);
            st_world_use_items(world, stack, used, ST_CAUSE_INGREDIENT);
            owed -= used;
        }
    }
    for (uint32_t i = 0; i < outputs.length; i++)
        st_world_make_held(world, st_work_product(world, pawn, outputs.items[i]), &pawn->entity,
                           ST_CAUSE_MADE);
    return stow(sim, pawn);
}

const StJobType st_make_job = {check_making, making_stands, making_ticks, finish_making};
