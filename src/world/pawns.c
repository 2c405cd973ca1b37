#include "world/pawns.h"

#include "world/indexes.h"
#include "world/lookup.h"
#include "world/shelter.h"

int32_t st_pawn_hp(const StWorld *world, const StPawn *pawn)
{
    int64_t level = st_gauge_level(&pawn->health, world->globals.tick);
    return (int32_t)(level * st_pawn_def(world, pawn)->hp / ST_FULL_LEVEL);
}

bool st_pawn_has_status(const StWorld *world, const StPawn *pawn, StRow status)
{
    const StStatusDef *def = st_defs_status(world->defs, status);
    StTick now = world->globals.tick;
    switch (def->cause) {
    case ST_STATUS_FROM_RAIN:
        return st_gauge_level(&pawn->wet, now) >= def->from_level;
    case ST_STATUS_FROM_BED_REST:
        return pawn->job.kind != ST_JOB_SLEEP && st_pawn_bed(world, pawn) != NULL;
    case ST_STATUS_FROM_NEED:
        return def->need != 0 && st_gauge_level(&pawn->needs[def->need - 1], now) < def->below;
    case ST_STATUS_FROM_FIRE:
        return st_world_heat(world, pawn->entity.cell) > 0;
    case ST_STATUS_FROM_SHELTER:
        return st_world_sheltered(world, pawn->entity.cell);
    default:
        return pawn->statuses[status - 1].until > now;
    }
}

int32_t st_pawn_factor(const StWorld *world, const StPawn *pawn, StFactor factor)
{
    int32_t boost = 1000;
    int32_t drag = 1000;
    for (StRowSet rows = world->defs->digest.statuses_with[factor]; rows != 0; rows &= rows - 1) {
        StRow row = (StRow)__builtin_ctzll(rows);
        if (st_pawn_has_status(world, pawn, row)) {
            boost = MAX(boost, st_defs_status(world->defs, row)->factors[factor]);
            drag = MIN(drag, st_defs_status(world->defs, row)->factors[factor]);
        }
    }
    return boost * drag / 1000;
}

static int compare_names(gconstpointer a, gconstpointer b, gpointer world)
{
    return strcmp(st_world_text(world, (*(StPawn *const *)a)->name),
                  st_world_text(world, (*(StPawn *const *)b)->name));
}

void st_pawns_sort_by_name(const StWorld *world, GPtrArray *pawns)
{
    g_ptr_array_sort_with_data(pawns, compare_names, (gpointer)world);
}

bool st_pawn_is_lying(const StPawn *pawn)
{
    /* Also as the job finishes, when thoughts of how it slept are given. */
    bool lies = pawn->job.kind == ST_JOB_SLEEP || pawn->job.kind == ST_JOB_REST;
    return pawn->downed || (lies && pawn->job.step >= ST_STEP_WORK);
}

const StThing *st_pawn_bed(const StWorld *world, const StPawn *pawn)
{
    /* One who is only being carried across a bed has no claim on the cell. */
    if (!st_pawn_is_lying(pawn) || !st_cell_equal(pawn->job.cell, pawn->entity.cell))
        return NULL;
    const StThing *thing = st_world_thing_at(world, pawn->entity.cell);
    return st_thing_is_bed(world, thing) ? thing : NULL;
}

StPawn *st_pawn_burden(const StWorld *world, const StPawn *pawn)
{
    bool carries = pawn->job.kind == ST_JOB_RESCUE && pawn->job.phase > 0;
    return carries ? st_world_pawn(world, pawn->job.target) : NULL;
}

StItem *st_pawn_equipment(const StWorld *world, const StPawn *pawn, StSlot slot)
{
    ST_ITEMS_FOREACH (item, world, st_world_item(world, pawn->first_equipped))
        if (item->slot == 0 && st_defs_item(world->defs, item->row)->slot == slot)
            return item;
    return NULL;
}

static bool has_expired(const StWorld *world, const StThought *thought)
{
    return thought->expires_at != 0 && thought->expires_at <= world->globals.tick;
}

int32_t st_thought_mood(const StWorld *world, const StThought *thought)
{
    const StThoughtDef *def = st_defs_thought(world->defs, thought->row);
    return has_expired(world, thought) ? 0 : def->mood * MIN(thought->stacks, def->max_stacks);
}

int32_t st_pawn_mood(const StWorld *world, const StPawn *pawn)
{
    int64_t mood = world->defs->tuning.base_mood;
    const StThought *thoughts = ST_SPAN_ITEMS(StThought, &world->arena, pawn->thoughts);
    for (uint32_t i = 0; i < ST_SPAN_LENGTH(StThought, pawn->thoughts); i++)
        mood += st_thought_mood(world, &thoughts[i]);
    return (int32_t)CLAMP(mood, 0, 100);
}

StThought *st_pawn_thought(const StWorld *world, const StPawn *pawn, StRow thought)
{
    StThought *thoughts = ST_SPAN_ITEMS(StThought, &world->arena, pawn->thoughts);
    for (uint32_t i = 0; i < ST_SPAN_LENGTH(StThought, pawn->thoughts); i++)
        if (thoughts[i].row == thought && !has_expired(world, &thoughts[i]))
            return &thoughts[i];
    return NULL;
}

const GPtrArray *st_world_roster(const StWorld *world, StRoster roster)
{
    return world->indexes->rosters[roster];
}

bool st_entity_is_nearer(const StEntity *a, const StEntity *b, StCell from)
{
    if (b == NULL)
        return true;
    int32_t gap = st_cell_distance(from, a->cell) - st_cell_distance(from, b->cell);
    return gap != 0 ? gap < 0 : a->key < b->key;
}

static int compare_nearness(gconstpointer a, gconstpointer b, gpointer from)
{
    return st_entity_is_nearer(*(StEntity *const *)a, *(StEntity *const *)b, *(StCell *)from) ? -1
                                                                                              : 1;
}

void st_entities_sort_nearest(GPtrArray *entities, StCell from)
{
    if (entities->len > 1)
        g_ptr_array_sort_with_data(entities, compare_nearness, &from);
}

GPtrArray *st_roster_nearest_first(const StWorld *world, StRoster roster, StCell from)
{
    GPtrArray *pawns = g_ptr_array_copy(world->indexes->rosters[roster], NULL, NULL);
    st_entities_sort_nearest(pawns, from);
    return pawns;
}

StPawn *st_world_pawn_keyed(const StWorld *world, StKey key)
{
    const StEntity *entity = key != 0 ? st_entities_find(&world->entities, key) : NULL;
    return entity != NULL ? st_world_pawn(world, entity->id) : NULL;
}
