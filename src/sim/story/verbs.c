#include "sim/story/verbs.h"

#include "sim/health.h"
#include "sim/mood.h"
#include "sim/story/storyteller.h"
#include "sim/story/strangers.h"
#include "sim/weather.h"
#include "world/candidates.h"
#include "world/entities.h"
#include "world/growth.h"
#include "world/items.h"
#include "world/lookup.h"
#include "world/outwards.h"
#include "world/pawns.h"

enum {
    /* One in this many of the open cells around the colony gets a sprout. */
    SPROUT_SPACING = 12,
};

/* Where the subject is; else a colonist; else a bed; else the middle of the map. */
static StCell scene_of(const StWorld *world, StCast cast)
{
    const StPawn *subject = st_world_find_pawn(world, cast.subject);
    StCell middle = {world->globals.width / 2, world->globals.height / 2};
    const StEntity *nearest = NULL;
    ST_ENTITIES_FOREACH (StPawn, pawn, world, ST_POOL_PAWNS)
        if (st_pawn_is_colonist(world, pawn) && st_entity_is_nearer(&pawn->entity, nearest, middle))
            nearest = &pawn->entity;
    if (subject != NULL || nearest != NULL)
        return subject != NULL ? subject->entity.cell : nearest->cell;
    g_auto(StNearest) beds = st_nearest(st_world_sites(world, ST_SITES_BEDS), middle);
    StCell bed;
    return st_nearest_next(&beds, &bed) ? bed : middle;
}

static void spoil(StWorld *world, const StEffect *effect)
{
    ST_ROWS_FOREACH (row, world->defs, ST_REGISTRY_ITEMS) {
        if (row != effect->item && st_defs_item(world->defs, row)->category != effect->category)
            continue;
        g_autoptr(GPtrArray) stacks = st_world_list_stacks(world, row);
        int64_t owed = 0; /* In hundredths, so that small stacks don't all round to nothing. */
        for (guint i = 0; i < stacks->len; i++) {
            StItem *stack = stacks->pdata[i];
            owed += (int64_t)stack->count * MIN(effect->amount, 100);
            int32_t lost = (int32_t)MIN((owed + 99) / 100, stack->count);
            owed -= lost * 100L;
            /* What is left may be less than was claimed; those jobs find other stacks. */
            if (stack->count - lost < stack->entity.claimed)
                st_world_revoke_claims(world, &stack->entity);
            st_world_use_items(world, stack, lost, ST_CAUSE_ROTTED);
        }
    }
}

static bool is_wild_ground(const StWorld *world, StCell cell)
{
    return st_defs_terrain(world->defs, st_world_tile(world, ST_LAYER_TERRAIN, cell))->fertile &&
           st_world_tile(world, ST_LAYER_FLOOR, cell) == 0 && !st_world_roofed(world, cell) &&
           st_world_zone_at(world, cell) == NULL && st_world_item_at(world, cell) == NULL &&
           st_world_pawns_at(world, cell) == 0 && st_world_walkable(world, cell) &&
           st_world_mark_at(world, ST_MARK_SLOT_ABOVE, cell) == NULL &&
           st_world_mark_at(world, ST_MARK_SLOT_FLOOR, cell) == NULL;
}

static bool can_sprout(const StWorld *world, StRow thing, StCell corner)
{
    if (!st_world_check_thing(world, thing, corner, ST_FACING_SOUTH, NULL))
        return false;
    StRect rect = st_footprint(world->defs, thing, corner, ST_FACING_SOUTH);
    ST_RECT_FOREACH (cell, rect)
        if (!is_wild_ground(world, cell))
            return false;
    return st_world_check_room(world, 1, 0, NULL);
}

static void sprout(StWorld *world, const StEffect *effect, StCast cast)
{
    /* Listed first, since adding a thing ends a search outwards. */
    g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(StCell));
    g_auto(StOutwards) outwards = st_outwards(world, scene_of(world, cast));
    for (StCell cell;
         cells->len < (guint)effect->amount * SPROUT_SPACING && st_outwards_next(&outwards, &cell);)
        if (can_sprout(world, effect->thing, cell))
            g_array_append_val(cells, cell);
    for (int32_t i = 0; i < effect->amount && cells->len > 0; i++) {
        guint drawn = (guint)st_roll(world, "sprout", st_hash_mix(cast.salt, (uint64_t)i),
                                     (int32_t)cells->len);
        StCell cell = g_array_index(cells, StCell, drawn);
        g_array_remove_index_fast(cells, drawn);
        if (can_sprout(world, effect->thing, cell))
            st_world_add_thing(world, effect->thing, cell, ST_FACING_SOUTH);
    }
}

static void grow(StWorld *world, int32_t percent)
{
    ST_ENTITIES_FOREACH (StThing, thing, world, ST_POOL_THINGS) {
        const StZone *zone = st_world_zone_at(world, thing->entity.cell);
        if (zone == NULL || zone->kind != ST_ZONE_GROWING ||
            st_defs_thing(world->defs, thing->row)->grow_ticks == 0)
            continue;
        int32_t growth = st_thing_growth(world, thing) + percent * ST_FULL_GROWTH / 100;
        st_world_set_growth(world, thing, CLAMP(growth, 0, ST_FULL_GROWTH));
    }
}

static void affect(StSim *sim, StPawn *pawn, const StEffect *effect)
{
    StWorld *world = sim->world;
    int32_t thousandths = effect->amount * 1000;
    if (effect->verb == ST_VERB_THOUGHT) {
        st_mood_add_thought(world, pawn, effect->thought);
    } else if (effect->verb == ST_VERB_STATUS) {
        st_health_give_status(world, pawn, effect->status);
    } else if (effect->verb == ST_VERB_NEED) {
        st_gauge_add(&pawn->needs[effect->need - 1], thousandths, world->globals.tick);
        st_pawn_alert(world, pawn);
    } else if (effect->verb == ST_VERB_TEACH) {
        int32_t *skill = &pawn->skills[effect->skill - 1];
        *skill = CLAMP(*skill + thousandths, 0, ST_MAX_SKILL);
        st_world_touch_work(world);
    } else if (effect->amount >= 0) {
        st_health_heal(world, pawn, effect->amount);
    } else {
        st_health_hurt(sim, pawn, -thousandths, NULL);
    }
}

static void affect_colonists(StSim *sim, const StEffect *effect, StCast cast)
{
    const StPawn *subject = st_world_find_pawn(sim->world, cast.subject);
    g_autoptr(GPtrArray) pawns = st_entities_sorted(&sim->world->entities, ST_POOL_PAWNS);
    for (guint i = 0; i < pawns->len; i++)
        if (st_pawn_is_colonist(sim->world, pawns->pdata[i]) &&
            (effect->everyone || pawns->pdata[i] == subject))
            affect(sim, pawns->pdata[i], effect);
}

void st_verb_do(StSim *sim, const StEffect *effect, StCast cast)
{
    StWorld *world = sim->world;
    switch (effect->verb) {
    case ST_VERB_SPAWN:
        st_strangers_arrive(sim, effect, cast, scene_of(world, cast));
        break;
    case ST_VERB_GIVE:
        st_world_make_items(world, effect->item, effect->amount, scene_of(world, cast),
                            ST_CAUSE_EVENT);
        break;
    case ST_VERB_SPOIL:
        spoil(world, effect);
        break;
    case ST_VERB_SPROUT:
        sprout(world, effect, cast);
        break;
    case ST_VERB_GROW:
        grow(world, effect->amount);
        break;
    case ST_VERB_WEATHER:
        st_weather_set(sim, effect->weather);
        break;
    case ST_VERB_FORECAST:
        world->globals.tomorrow = effect->weather;
        break;
    case ST_VERB_TENSION:
        st_tension_add(world, effect->amount * 1000);
        break;
    case ST_VERB_EVENT:
        if (st_sim_holds(sim, st_sim_conditions(sim)->events[effect->event], NULL))
            st_event_fire(sim, effect->event);
        break;
    default:
        affect_colonists(sim, effect, cast);
    }
}
