#include "sim/work/equipping.h"

#include "sim/ai/job_types.h"
#include "sim/ai/supplies.h"
#include "sim/combat/threats.h"
#include "sim/combat/weapons.h"
#include "world/entities.h"
#include "world/lookup.h"
#include "world/pawns.h"

static StSlot slot_of(const StWorld *world, const StItem *item)
{
    return st_defs_item(world->defs, item->row)->slot;
}

static bool is_assigned_to(const StWorld *world, const StItem *item, const StPawn *pawn)
{
    return item != NULL && item->assigned.size > 0 &&
           st_world_find_pawn(world, st_world_text(world, item->assigned)) == pawn;
}

static void set_assigned(StWorld *world, StItem *item, const char *name)
{
    g_autofree char *outside_arena = g_strdup(name);
    st_world_begin_change(world, &item->entity);
    st_arena_release(&world->arena, &item->assigned);
    item->assigned = st_arena_add_text(&world->arena, outside_arena);
    st_world_end_change(world, &item->entity);
}

void st_item_assign(StWorld *world, StItem *item, const StPawn *pawn)
{
    ST_ENTITIES_FOREACH (StItem, other, world, ST_POOL_ITEMS)
        if (pawn != NULL && slot_of(world, other) == slot_of(world, item) &&
            is_assigned_to(world, other, pawn))
            set_assigned(world, other, NULL);
    set_assigned(world, item, pawn != NULL ? st_world_text(world, pawn->name) : NULL);
}

static StJob equip_job(const StItem *item)
{
    return (StJob){.kind = ST_JOB_EQUIP, .item = item->entity.id, .count = 1, .cell = ST_NO_CELL};
}

static StJob assigned_job_at(StWorkSearch *search, StCell cell)
{
    const StWorld *world = search->world;
    const StPawn *pawn = search->pawn;
    ST_ITEMS_FOREACH (item, world, st_world_item_at(world, cell)) {
        StSlot slot = slot_of(world, item);
        if (slot == ST_SLOT_NONE || !is_assigned_to(world, item, pawn) ||
            is_assigned_to(world, st_pawn_equipment(world, pawn, slot), pawn))
            continue;
        if (item->forbidden)
            st_work_reject(search, cell, ST_REASON_FORBIDDEN);
        else if (st_work_is_open(search, &item->entity, st_cell_rect(cell), ST_REACH_ON))
            return equip_job(item);
    }
    return ST_NO_JOB;
}

StJob st_assigned_find_job(const StWorld *world, const StPawn *pawn, StRecorder *recorder)
{
    StWorkSearch search = {.world = world, .pawn = pawn, .recorder = recorder};
    return st_work_nearest(&search, assigned_job_at, 1U << ST_SITES_ASSIGNED);
}

static StJob fill_slot(StWorkSearch *search, StSlot slot)
{
    const StWorld *world = search->world;
    const StItem *best = NULL;
    ST_ROWS_FOREACH (row, world->defs, ST_REGISTRY_ITEMS) {
        const StItemDef *def = st_defs_item(world->defs, row);
        if (def->slot != slot || st_world_supply(world, row) == 0 ||
            (best != NULL &&
             st_gear_worth(def) <= st_gear_worth(st_defs_item(world->defs, best->row))))
            continue;
        StWant want = {.item = row, .kind = ST_WANT_UNASSIGNED};
        const StItem *item = st_supplies_find(world, search->pawn, want, 1, search->recorder);
        best = item != NULL ? item : best;
    }
    return best != NULL ? equip_job(best) : ST_NO_JOB;
}

static StJob find_combat_job(StWorkSearch *search)
{
    const StWorld *world = search->world;
    const StPawn *pawn = search->pawn;
    for (StSlot slot = ST_SLOT_WEAPON; slot < ST_SLOT_COUNT; slot++) {
        StJob job =
            st_pawn_equipment(world, pawn, slot) == NULL ? fill_slot(search, slot) : ST_NO_JOB;
        if (job.kind != ST_JOB_NONE)
            return job;
    }
    const StPawn *threat = st_nearest_threat(world, pawn, world->defs->tuning.engage_tiles);
    if (threat == NULL)
        return ST_NO_JOB;
    if (!st_pawn_is_armed(world, pawn))
        return st_work_reject(search, threat->entity.cell, ST_REASON_NO_WEAPON);
    return st_pawn_is_badly_hurt(world, pawn)
               ? st_work_reject(search, threat->entity.cell, ST_REASON_BADLY_HURT)
               : st_attack_job_on(world, threat);
}

const StProvider st_combat_provider = {find_combat_job, assigned_job_at};

static StOutcome put_on(StSim *sim, StPawn *pawn)
{
    StItem *item = st_world_held_item(sim->world, &pawn->entity);
    if (slot_of(sim->world, item) != ST_SLOT_NONE)
        st_world_equip(sim->world, pawn, item);
    return ST_OUTCOME_DONE;
}

const StJobType st_equip_job = {.carries = true, .finish = put_on};
