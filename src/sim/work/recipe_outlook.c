#include "sim/work/recipe_outlook.h"

#include "sim/ai/job.h"
#include "sim/work/bills.h"
#include "sim/work/work_order.h"

StRow st_recipe_skill(const StDefs *defs, StRow recipe)
{
    return st_defs_work(defs, st_recipe_work(defs, st_defs_recipe(defs, recipe)))->skill;
}

bool st_recipe_has_quality(const StDefs *defs, StRow recipe)
{
    StAmounts outputs = st_defs_amounts(defs, st_defs_recipe(defs, recipe)->outputs);
    for (uint32_t i = 0; i < outputs.length; i++)
        if (st_defs_item(defs, outputs.items[i].row)->has_quality)
            return true;
    return false;
}

StOutlook st_recipe_outlook(const StWorld *world, StRow recipe, int32_t level)
{
    const StRecipeDef *def = st_defs_recipe(world->defs, recipe);
    StRow work = st_recipe_work(world->defs, def);
    StPawn worker = {0};
    for (size_t i = 0; i < G_N_ELEMENTS(worker.skills); i++)
        worker.skills[i] = level * 1000;
    int32_t skill = st_work_skill(world, &worker, work);
    StOutlook outlook = {
        .allowed = work != 0 && skill >= def->min_skill,
        .ticks = st_work_time(def->duration_ticks * 1000L, st_work_speed(world, &worker, work)),
    };
    G_STATIC_ASSERT(ST_QUALITY_ROLLS == 1000);
    for (int32_t roll = 0; roll < ST_QUALITY_ROLLS; roll++)
        outlook.odds_permille[st_quality_of_roll(&world->defs->tuning, roll, skill)]++;
    return outlook;
}
