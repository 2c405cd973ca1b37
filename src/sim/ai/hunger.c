/* What a hungry pawn does when no meal is waiting for it. */
#include "sim/ai/making.h"
#include "sim/ai/needs.h"
#include "sim/work/outfitting.h"
#include "world/pawns.h"

static bool is_wholesome(const StWorld *world, StRow item)
{
    const StItemDef *def = st_defs_item(world->defs, item);
    return def->nutrition > 0 && def->food_health >= 0;
}

static StJob cook(const StWorld *world, const StPawn *pawn)
{
    StJob job = ST_NO_JOB;
    ST_ROWS_FOREACH (recipe, world->defs, ST_REGISTRY_RECIPES)
        if (job.kind == ST_JOB_NONE &&
            is_wholesome(world, st_recipe_packed_product(world->defs, recipe)))
            job = st_make_find_job(world, pawn, recipe, NULL);
    return job;
}

static StJob forage(const StWorld *world, const StPawn *pawn)
{
    StWorkSearch search = {.world = world, .pawn = pawn};
    StJob best = ST_NO_JOB;
    ST_ROWS_FOREACH (row, world->defs, ST_REGISTRY_ITEMS) {
        StJob job = is_wholesome(world, row) ? st_forage_for(&search, row) : ST_NO_JOB;
        if (job.kind != ST_JOB_NONE &&
            st_entity_is_nearer(st_entities_get(&world->entities, job.target),
                                st_entities_get(&world->entities, best.target), pawn->entity.cell))
            best = job;
    }
    return best;
}

StJob st_sate_find_job(const StWorld *world, const StPawn *pawn, bool desperate,
                       StRecorder *recorder)
{
    StJob meal = st_eat_find_job(world, pawn, ST_NO_CELL, recorder);
    if (meal.kind != ST_JOB_NONE && is_wholesome(world, st_world_item(world, meal.item)->row))
        return meal;
    StJob job = cook(world, pawn);
    if (job.kind == ST_JOB_NONE)
        job = forage(world, pawn);
    if (job.kind != ST_JOB_NONE || meal.kind == ST_JOB_NONE)
        return job;
    if (!desperate)
        st_recorder_reject_entity(recorder, &st_world_item(world, meal.item)->entity,
                                  ST_REASON_UNSUITABLE);
    return desperate ? meal : ST_NO_JOB;
}
