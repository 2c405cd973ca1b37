#include "sim/ai/hands.h"

#include "sim/combat/weapons.h"
#include "sim/warmth.h"
#include "world/entities.h"
#include "world/inventory.h"
#include "world/items.h"
#include "world/light.h"
#include "world/lookup.h"
#include "world/pawns.h"

static const StYield *yield_of(const StWorld *world, const StJob *job)
{
    const StThing *node = st_world_thing(world, job->target);
    const StMark *mark = st_world_mark(world, job->target);
    if (job->kind == ST_JOB_MINE && mark != NULL)
        return &st_defs_wall(world->defs, st_world_tile(world, ST_LAYER_WALL, mark->entity.cell))
                    ->yield;
    bool gathers =
        job->kind == ST_JOB_CHOP || job->kind == ST_JOB_HARVEST || job->kind == ST_JOB_QUARRY;
    return gathers && node != NULL ? &st_defs_thing(world->defs, node->row)->yield : NULL;
}

const StToolDef *st_job_tool(const StWorld *world, const StJob *job)
{
    const StYield *yield = yield_of(world, job);
    return yield != NULL && yield->tool.kind != ST_TOOL_KIND_NONE ? &yield->tool : NULL;
}

int32_t st_hands_gathering_ticks(const StWorld *world, const StPawn *pawn, const StYield *yield)
{
    const StItem *tool = st_pawn_tool(world, pawn, &yield->tool);
    int32_t pace = tool != NULL ? st_defs_item(world->defs, tool->row)->tool.pace_permille : 1000;
    return (int32_t)((int64_t)yield->work_ticks * 1000 / pace);
}

static int32_t light_of(const StWorld *world, const StItem *item)
{
    return item != NULL ? st_defs_item(world->defs, item->row)->light_radius : 0;
}

/* A sleeper keeps a torch by it only against cold that would wake it. */
static bool wants_flame(const StWorld *world, const StPawn *pawn)
{
    bool lies = st_pawn_is_lying(pawn);
    if (!lies && st_world_is_night(world))
        return true;
    const StNeedDef *warmth = st_warmth_need(world);
    return warmth != NULL && st_warmth_target_at(world, pawn, pawn->entity.cell, 0) <=
                                 MAX(warmth->act_below, lies ? 0 : warmth->heals_above);
}

static StItem *wanted_in_hand(const StWorld *world, const StPawn *pawn)
{
    const StToolDef *need = st_job_tool(world, &pawn->job);
    if (need != NULL)
        return st_pawn_tool(world, pawn, need);
    if (pawn->job.foe.bits != 0)
        return st_pawn_weapon(world, pawn);
    StItem *held = st_pawn_in_hand(world, pawn);
    StItem *torch = light_of(world, held) > 0 ? held : NULL;
    ST_GEAR_FOREACH(item, world, pawn)
    if (torch == NULL && st_item_is_packed(item) && light_of(world, item) > 0)
        torch = item;
    if (torch != NULL && wants_flame(world, pawn))
        return torch;
    return held == torch ? NULL : held;
}

void st_hands_review(StWorld *world, StPawn *pawn)
{
    st_world_set_glow(world, pawn, light_of(world, st_pawn_in_hand(world, pawn)));
}

void st_hands_ready(StWorld *world, StPawn *pawn)
{
    if (st_pawn_def(world, pawn)->slots == 0)
        return;
    StItem *item = wanted_in_hand(world, pawn);
    int32_t last = world->defs->tuning.hotbar_slots;
    if (item != NULL && item->slot > last) {
        pawn->hand = last;
        StItem *displaced = st_pawn_in_hand(world, pawn);
        if (displaced != NULL)
            st_world_swap_items(world, item, displaced);
        else
            st_world_stow_items(world, item, item->count, &pawn->entity, last);
    } else {
        pawn->hand = item != NULL ? item->slot : 0;
    }
    st_hands_review(world, pawn);
}

static bool would_wear(const StWorld *world, const StPawn *pawn, const StItem *item)
{
    const StItemDef *def = st_defs_item(world->defs, item->row);
    const StItem *worn = st_pawn_equipment(world, pawn, def->slot);
    return def->slot != ST_SLOT_NONE &&
           (worn == NULL ||
            st_gear_worth(def) > st_gear_worth(st_defs_item(world->defs, worn->row)));
}

void st_hands_put_away(StWorld *world, StPawn *pawn)
{
    for (StItem *item; (item = st_world_held_item(world, &pawn->entity)) != NULL;) {
        if (would_wear(world, pawn, item))
            st_world_equip(world, pawn, item);
        else if (!st_world_stow_items(world, item, item->count, &pawn->entity, 0))
            st_world_drop_item(world, item, pawn->entity.cell);
    }
}
