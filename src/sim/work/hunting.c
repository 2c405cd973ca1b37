/* Hunting marked animals, or any game while food or its yield is short, and butchering. */
#include "base/bounds.h"
#include "sim/ai/job_types.h"
#include "sim/ai/supplies.h"
#include "sim/combat/threats.h"
#include "sim/combat/weapons.h"
#include "sim/work/outfitting.h"
#include "world/lookup.h"
#include "world/pawns.h"

static StJob butchery(const StItem *carcass)
{
    return carcass != NULL ? (StJob){.kind = ST_JOB_BUTCHER,
                                     .item = carcass->entity.id,
                                     .count = 1,
                                     .cell = ST_NO_CELL}
                           : ST_NO_JOB;
}

static const StItem *nearest_carcass(StWorkSearch *search)
{
    const StWorld *world = search->world;
    const StItem *nearest = NULL;
    ST_ROWS_FOREACH (row, world->defs, ST_REGISTRY_ITEMS)
        if (st_defs_item(world->defs, row)->remains && st_world_supply(world, row) != 0)
            nearest =
                st_supplies_nearer(world, search->pawn, (StWant){row, .kind = ST_WANT_CARCASS},
                                   nearest, search->recorder);
    return nearest;
}

/* Whether it would be off, and stay ahead, before the hunter came in range. */
static bool is_too_skittish(const StWorld *world, const StPawn *hunter, const StPawn *prey)
{
    const StCreatureDef *def = st_pawn_def(world, prey);
    StCell afar = {hunter->entity.cell.x + ST_MAX_MAP_SIDE, 0};
    int32_t reach = st_pawn_blow(world, hunter, afar, true).attack.range_tiles +
                    world->defs->tuning.stalk_tiles;
    return def->behaviour == ST_BEHAVIOUR_ROAM && def->notice_tiles > reach * 1000 &&
           def->speed_permille > st_pawn_def(world, hunter)->speed_permille;
}

static StReason obstacle_to(const StWorld *world, const StPawn *hunter, const StPawn *prey)
{
    if (!st_pawn_is_armed(world, hunter))
        return ST_REASON_NO_WEAPON;
    if (st_pawn_is_badly_hurt(world, hunter))
        return ST_REASON_BADLY_HURT;
    if (prey->animal.spared_until > world->globals.tick)
        return ST_REASON_RETRY_LATER;
    return is_too_skittish(world, hunter, prey) ? ST_REASON_TOO_SKITTISH : ST_REASON_NONE;
}

static StJob hunt(StWorkSearch *search, const StPawn *prey)
{
    StReason reason = obstacle_to(search->world, search->pawn, prey);
    if (reason != ST_REASON_NONE) {
        st_recorder_reject_entity(search->recorder, &prey->entity, reason);
        return ST_NO_JOB;
    }
    if (!st_work_is_open(search, &prey->entity, st_cell_rect(prey->entity.cell), ST_REACH_ON))
        return ST_NO_JOB;
    StJob job = st_job_on(ST_JOB_HUNT, &prey->entity);
    job.foe = prey->entity.id;
    return job;
}

/* Nobody picks a fight with what charges, unless it is marked. */
static bool is_fair_game(const StWorld *world, const StPawn *prey, StCell from)
{
    const StCreatureDef *def = st_pawn_def(world, prey);
    return def->behaviour == ST_BEHAVIOUR_ROAM && def->yields.size > 0 && def->charge_ticks == 0 &&
           st_cell_distance(from, prey->entity.cell) <= world->defs->tuning.hunt_tiles * 10;
}

static bool is_wanted(const StWorld *world, const StPawn *hunter, const StPawn *prey)
{
    StSpan yields = st_pawn_def(world, prey)->yields;
    StAmounts amounts = st_defs_amounts(world->defs, yields);
    for (uint32_t i = 0; i < amounts.length && st_pawn_def(world, hunter)->slots > 0; i++)
        if (st_kit_awaits(world, hunter, amounts.items[i].row))
            return true;
    return st_work_is_short_of(world, yields, world->defs->tuning.hunt_below_yield);
}

static StJob find_hunting_job(StWorkSearch *search)
{
    const StWorld *world = search->world;
    StCell here = search->pawn->entity.cell;
    StJob job = butchery(nearest_carcass(search));
    int64_t enough = (int64_t)world->defs->tuning.hunt_below_food * st_world_colonist_count(world);
    bool hungry = enough > 0 && st_world_food(world) < enough;
    const GPtrArray *animals = st_world_roster(world, ST_ROSTER_ANIMALS);
    g_autoptr(GPtrArray) quarry = g_ptr_array_new();
    for (guint i = 0; i < animals->len; i++) {
        StPawn *prey = animals->pdata[i];
        if (prey->hunted ||
            (is_fair_game(world, prey, here) && (hungry || is_wanted(world, search->pawn, prey))))
            g_ptr_array_add(quarry, prey);
    }
    st_entities_sort_nearest(quarry, here);
    for (guint i = 0; i < quarry->len && job.kind == ST_JOB_NONE; i++)
        job = hunt(search, quarry->pdata[i]);
    return job;
}

static StJob hunting_job_at(StWorkSearch *search, StCell cell)
{
    const StWorld *world = search->world;
    ST_ITEMS_FOREACH (item, world, st_world_item_at(world, cell))
        if (st_defs_item(world->defs, item->row)->remains)
            return butchery(st_supplies_at(world, search->pawn, cell,
                                           (StWant){item->row, .kind = ST_WANT_CARCASS},
                                           search->recorder));
    const StPawn *prey = st_animal_near(world, cell, search->work == 0);
    return prey != NULL && (prey->hunted || search->work == 0) ? hunt(search, prey) : ST_NO_JOB;
}

const StProvider st_hunting_provider = {find_hunting_job, hunting_job_at};

static int32_t butchering_ticks(const StWorld *world, const StPawn *pawn G_GNUC_UNUSED)
{
    return world->defs->tuning.butcher_ticks;
}

static StOutcome finish_butchering(StSim *sim, StPawn *pawn)
{
    StWorld *world = sim->world;
    StItem *carcass = st_world_held_item(world, &pawn->entity);
    const StRemains *remains = st_world_remains(world, carcass->remains);
    const StCreatureDef *def =
        st_defs_creature(world->defs, remains != NULL ? remains->creature : 0);
    StKey key = carcass->entity.key;
    st_world_use_items(world, carcass, carcass->count, ST_CAUSE_INGREDIENT);
    st_work_yield(world, def->yields, 1000, pawn->entity.cell, ST_CAUSE_GATHERED);
    StAmounts extras = st_defs_amounts(world->defs, def->extra_yields);
    for (uint32_t i = 0; i < extras.length; i++) {
        int32_t count = st_roll(world, "butchery", st_hash_mix(key, i), extras.items[i].count + 1);
        st_world_make_items(world, extras.items[i].row, count, pawn->entity.cell,
                            ST_CAUSE_GATHERED);
    }
    return ST_OUTCOME_DONE;
}

const StJobType st_butcher_job = {
    .carries = true, .work_ticks = butchering_ticks, .finish = finish_butchering};
