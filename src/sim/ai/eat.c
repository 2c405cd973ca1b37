#include "base/bounds.h"
#include "sim/ai/job_types.h"
#include "sim/ai/needs.h"
#include "sim/ai/supplies.h"
#include "sim/dirt.h"
#include "sim/health.h"
#include "world/inventory.h"
#include "world/items.h"
#include "world/lookup.h"
#include "world/pawns.h"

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
    if (!st_world_contains(world, cell)) {
        const StItem *packed = st_pack_find(world, pawn, row);
        return packed != NULL ? packed : st_supplies_find(world, pawn, (StWant){row}, 1, recorder);
    }
    return st_world_items_at(world, cell, row) > 0
               ? st_supplies_at(world, pawn, cell, (StWant){row}, recorder)
               : NULL;
}

bool st_pawn_is_hungry(const StWorld *world, const StPawn *pawn)
{
    ST_ROWS_FOREACH (row, world->defs, ST_REGISTRY_NEEDS) {
        const StNeedDef *need = st_defs_need(world->defs, row);
        if (need->remedy == ST_REMEDY_FOOD &&
            st_gauge_level(&pawn->needs[row - 1], world->globals.tick) < need->act_below)
            return true;
    }
    return false;
}

int32_t st_food_helpings(const StWorld *world, const StPawn *eater, const StItem *food)
{
    int32_t helpings =
        appetite(world, eater) / (st_defs_item(world->defs, food->row)->nutrition * 1000);
    return MAX(MIN(helpings, st_item_available(food)), 1);
}

static StCell place_of(const StPawn *pawn, const StItem *food)
{
    return st_item_is_packed(food) ? pawn->entity.cell : food->entity.cell;
}

/* What does harm comes after anything else on the map, and rations that won't keep before it. */
static int32_t preference(const StWorld *world, const StItem *food)
{
    if (st_defs_item(world->defs, food->row)->food_health < 0)
        return -2 * ST_MAX_MAP_SIDE;
    bool stale = food->spoils_at != 0 && food->spoils_at - world->globals.tick < ST_TICKS_PER_DAY;
    return stale && st_item_is_packed(food) ? ST_MAX_MAP_SIDE : 0;
}

StJob st_food_find_job(const StWorld *world, const StPawn *pawn, const StPawn *eater, StCell cell,
                       StRecorder *recorder)
{
    const StItem *best = NULL;
    int32_t best_score = 0;
    ST_ROWS_FOREACH (row, world->defs, ST_REGISTRY_ITEMS) {
        int32_t nutrition = st_defs_item(world->defs, row)->nutrition;
        const StItem *food = nutrition > 0 ? find_food(world, pawn, row, cell, recorder) : NULL;
        if (food == NULL)
            continue;
        int32_t score = nutrition * world->defs->tuning.food_detour_tiles / 1000 -
                        st_cell_distance(pawn->entity.cell, place_of(pawn, food)) / 10;
        score += preference(world, food);
        st_recorder_score(recorder, place_of(pawn, food), (StRowRef){ST_REGISTRY_ITEMS, row},
                          score);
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
    return (StJob){.kind = ST_JOB_EAT,
                   .item = best->entity.id,
                   .count = st_food_helpings(world, eater, best),
                   .cell = ST_NO_CELL};
}

StJob st_eat_find_job(const StWorld *world, const StPawn *pawn, StCell cell, StRecorder *recorder)
{
    int32_t refused =
        st_defs_need(world->defs, world->defs->digest.need_with[ST_REMEDY_FOOD])->refused_from;
    if (refused > 0 && ST_FULL_LEVEL - appetite(world, pawn) >= refused) {
        st_recorder_reject(recorder, ST_NO_CELL, ST_REASON_NOT_HUNGRY);
        return ST_NO_JOB;
    }
    StJob job = st_food_find_job(world, pawn, pawn, cell, recorder);
    if (job.kind != ST_JOB_NONE)
        job.cell = st_nearest_furniture(world, ST_SITES_TABLES, pawn->entity.cell,
                                        place_of(pawn, st_world_item(world, job.item)), NULL);
    return job;
}

bool st_pawn_is_at_table(const StWorld *world, const StPawn *pawn)
{
    for (int direction = 0; direction < ST_DIRECTION_COUNT; direction += 2) {
        StCell cell = st_cell_step(pawn->entity.cell, direction);
        const StThing *thing = st_world_find_thing(world, cell);
        if (thing != NULL && st_defs_thing(world->defs, thing->row)->table)
            return true;
    }
    return false;
}

static int32_t eat_ticks(const StWorld *world, const StPawn *pawn G_GNUC_UNUSED)
{
    return world->defs->tuning.eat_ticks;
}

void st_food_nourish(StWorld *world, StPawn *eater, const StItem *food)
{
    int64_t nutrition = (int64_t)st_defs_item(world->defs, food->row)->nutrition * food->count;
    ST_ROWS_FOREACH (row, world->defs, ST_REGISTRY_NEEDS)
        if (st_defs_need(world->defs, row)->remedy == ST_REMEDY_FOOD)
            st_gauge_add(&eater->needs[row - 1], (int32_t)MIN(nutrition * 1000, ST_FULL_LEVEL),
                         world->globals.tick);
    const StItemDef *def = st_defs_item(world->defs, food->row);
    int32_t health = def->food_health * MIN(food->count, 100);
    if (health != 0)
        st_health_heal(world, eater, MAX(health, MIN(1 - st_pawn_hp(world, eater), 0)));
    if (def->food_status != 0)
        st_health_give_status(world, eater, def->food_status);
}

/* Only once the meal's thoughts have had a look at the food. */
static void swallow(StWorld *world, StPawn *pawn)
{
    StItem *food = st_world_held_item(world, &pawn->entity);
    st_food_nourish(world, pawn, food);
    st_world_use_items(world, food, food->count, ST_CAUSE_EATEN);
    if (!st_pawn_is_at_table(world, pawn))
        st_dirt_add(world, pawn->entity.cell, world->defs->tuning.spill_dirt);
}

const StJobType st_eat_job = {.carries = true,
                              .stands = st_job_stands_beside_furniture,
                              .work_ticks = eat_ticks,
                              .finish = st_job_simply_ends,
                              .conclude = swallow};
