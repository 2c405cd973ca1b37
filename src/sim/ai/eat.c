#include "sim/ai/job_types.h"
#include "sim/ai/needs.h"
#include "sim/ai/supplies.h"
#include "world/items.h"
#include "world/lookup.h"

/* In thousandths, for the emptiest need that food fills. */
static int32_t appetite(const StWorld *world, const StPawn *pawn)
{
    int32_t lowest = ST_FULL_LEVEL;
    ST_ROWS_FOREACH (row, world->defs, ST_REGISTRY_NEEDS)
        if (st_defs_need(world->defs, row)->remedy == ST_REMEDY_FOOD)
            lowest = MIN(lowest, st_gauge_level(&pawn->needs[row - 1], world->globals.tick));
    return ST_FULL_LEVEL - lowest;
}

static const StItem *find_food(const StWorld *world, const StPawn *pawn, StRow row, StCell cell,
                               StRecorder *recorder)
{
    if (st_world_contains(world, cell))
        return st_world_items_at(world, cell, row) > 0
                   ? st_supplies_at(world, pawn, cell, row, recorder)
                   : NULL;
    const StItem *food =
        st_supplies_nearest(world, pawn, row, ST_RANK_LOOSE, ST_RANK_BEST, recorder);
    if (food == NULL)
        st_supplies_note_forbidden(world, pawn, row, recorder);
    return food;
}

StJob st_eat_find_job(const StWorld *world, const StPawn *pawn, StCell cell, StRecorder *recorder)
{
    const StItem *best = NULL;
    int32_t best_score = 0;
    ST_ROWS_FOREACH (row, world->defs, ST_REGISTRY_ITEMS) {
        int32_t nutrition = st_defs_item(world->defs, row)->nutrition;
        const StItem *food = nutrition > 0 ? find_food(world, pawn, row, cell, recorder) : NULL;
        if (food == NULL)
            continue;
        int32_t score = nutrition * world->defs->tuning.food_detour_tiles / 1000 -
                        st_cell_distance(pawn->entity.cell, food->entity.cell) / 10;
        st_recorder_score(recorder, food->entity.cell, row, score);
        if (best == NULL || score > best_score ||
            (score == best_score && food->entity.key < best->entity.key)) {
            best = food;
            best_score = score;
        }
    }
    if (best == NULL) {
        st_recorder_reject(recorder, ST_NO_CELL, ST_REASON_NO_FOOD);
        return ST_NO_JOB;
    }
    int32_t helpings =
        appetite(world, pawn) / (st_defs_item(world->defs, best->row)->nutrition * 1000);
    return (StJob){.kind = ST_JOB_EAT,
                   .item = best->entity.id,
                   .count = CLAMP(helpings, 1, st_item_available(best)),
                   .cell = ST_NO_CELL};
}

static int32_t eat_ticks(const StWorld *world, const StPawn *pawn G_GNUC_UNUSED)
{
    return world->defs->tuning.eat_ticks;
}

static StOutcome swallow(StSim *sim, StPawn *pawn)
{
    StWorld *world = sim->world;
    StItem *food = st_world_held_item(world, &pawn->entity);
    int64_t nutrition = (int64_t)st_defs_item(world->defs, food->row)->nutrition * food->count;
    ST_ROWS_FOREACH (row, world->defs, ST_REGISTRY_NEEDS)
        if (st_defs_need(world->defs, row)->remedy == ST_REMEDY_FOOD)
            st_gauge_add(&pawn->needs[row - 1], (int32_t)MIN(nutrition * 1000, ST_FULL_LEVEL),
                         world->globals.tick);
    st_world_use_items(world, food, food->count, ST_CAUSE_EATEN);
    return ST_OUTCOME_DONE;
}

const StJobType st_eat_job = {.carries = true, .work_ticks = eat_ticks, .finish = swallow};
