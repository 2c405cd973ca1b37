#include "world/items.h"

#include "defs/ids.h"
#include "world/agenda.h"
#include "world/entities.h"
#include "world/indexes.h"
#include "world/inventory.h"
#include "world/lookup.h"
#include "world/outwards.h"

static int32_t stack_size(const StWorld *world, StRow item)
{
    return st_defs_item(world->defs, item)->stack;
}

static int32_t count_stacks(const StWorld *world, StCell cell)
{
    int32_t stacks = 0;
    ST_ITEMS_FOREACH (item, world, st_world_item_at(world, cell))
        stacks++;
    return stacks;
}

static int64_t count_items(const StWorld *world, StItem *first, StRow row)
{
    int64_t count = 0;
    ST_ITEMS_FOREACH (item, world, first)
        count += item->row == row ? item->count : 0;
    return count;
}

int32_t st_world_slots_at(const StWorld *world, StCell cell)
{
    const StThing *thing = st_world_thing_at(world, cell);
    int32_t slots = thing != NULL ? st_defs_thing(world->defs, thing->row)->slots : 0;
    return slots > 0 ? slots : st_world_walkable(world, cell);
}

int32_t st_item_space_on(const StWorld *world, const StItem *stack, const StItem *like)
{
    bool alike = stack->row == like->row && stack->forbidden == like->forbidden &&
                 stack->quality == like->quality && stack->assigned.size == 0 &&
                 st_item_can_join_stacks(like);
    return alike ? MAX(0, stack_size(world, stack->row) - stack->count) : 0;
}

int64_t st_world_space_for(const StWorld *world, StCell cell, const StItem *like)
{
    int64_t free_slots = MAX(0, st_world_slots_at(world, cell) - count_stacks(world, cell));
    int64_t space = free_slots * stack_size(world, like->row);
    ST_ITEMS_FOREACH (stack, world, st_world_item_at(world, cell))
        space += st_item_space_on(world, stack, like);
    return space;
}

int64_t st_world_space_at(const StWorld *world, StCell cell, StRow item)
{
    return st_world_space_for(world, cell, &(StItem){.row = item, .quality = ST_QUALITY_NORMAL});
}

int64_t st_world_items_at(const StWorld *world, StCell cell, StRow item)
{
    return count_items(world, st_world_item_at(world, cell), item);
}

int32_t st_world_held_count(const StWorld *world, const StEntity *holder, StRow item)
{
    int64_t count = count_items(world, st_world_held_item(world, holder), item);
    return (int32_t)MIN(count, INT32_MAX);
}

int64_t st_world_item_changes(const StWorld *world, StRow item, StCause cause)
{
    return world->indexes->items[item].ledger[cause];
}

static void book(StWorld *world, StRow item, int32_t count, StCause cause)
{
    world->indexes->items[item].ledger[cause] += count;
}

/* Where stacks can be: with a holder, or else on a cell. */
typedef struct {
    StEntity *holder;
    StCell cell;
    bool packed;  /* In the holder's pack, not its hands. */
    int32_t slot; /* Or 0 for any. */
} Place;

static void set_place(StItem *item, Place place)
{
    item->equipped = place.packed;
    item->slot = place.slot;
    item->holder = place.holder != NULL ? place.holder->id : ST_NO_ID;
    item->entity.cell = place.holder != NULL ? ST_NO_CELL : place.cell;
}

static StItem *first_in(const StWorld *world, Place place)
{
    if (place.packed)
        return st_world_item(world, ((const StPawn *)place.holder)->first_equipped);
    return place.holder != NULL ? st_world_held_item(world, place.holder)
                                : st_world_item_at(world, place.cell);
}

/* Whether another stack fits. In a pack, it also picks the slot. */
static bool find_slot(const StWorld *world, Place *place)
{
    if (place->slot != 0) {
        ST_ITEMS_FOREACH (stack, world, first_in(world, *place))
            if (stack->slot == place->slot)
                return false;
        return true;
    }
    if (place->packed)
        return (place->slot = st_pack_free_slot(world, (const StPawn *)place->holder)) != 0;
    return place->holder != NULL ||
           count_stacks(world, place->cell) < st_world_slots_at(world, place->cell);
}

/* A stack spoils as one, at the mean time of its items. */
static void join_stack(StItem *stack, const StItem *source, int32_t added)
{
    int64_t sum = (int64_t)stack->spoils_at * stack->count + (int64_t)source->spoils_at * added;
    bool both = stack->spoils_at != 0 && source->spoils_at != 0;
    stack->count += added;
    stack->spoils_at =
        both ? (StTick)(sum / stack->count) : MAX(stack->spoils_at, source->spoils_at);
}

/* A corpse that comes with no record still has to decay. */
static void give_remains(StWorld *world, StItem *corpse, StItem *source)
{
    if (source->entity.key == 0 && source->remains.size > 0) {
        corpse->remains = source->remains;
        source->remains = (StSpan){0};
        return;
    }
    StRemains unknown = {0};
    st_record_init(&st_remains_type, &unknown, &(StFieldContext){0});
    unknown.died_at = world->globals.tick;
    corpse->remains = st_arena_add(&world->arena, &unknown, sizeof unknown);
}

/* Moves up to `count` from `source`, which is out of the indexes, and says how many. If the source
 * is a real entity and all of it takes a slot, it is that very entity which does. */
static int32_t pour(StWorld *world, StItem *source, int32_t count, Place place, bool *moved_whole)
{
    int32_t left = count;
    ST_ITEMS_FOREACH (stack, world, first_in(world, place)) {
        bool open = place.slot != 0 ? stack->slot == place.slot : !place.packed || stack->slot != 0;
        int32_t added = open ? MIN(left, st_item_space_on(world, stack, source)) : 0;
        if (added == 0)
            continue;
        st_indexes_put(world, &stack->entity, false);
        join_stack(stack, source, added);
        st_indexes_put(world, &stack->entity, true);
        left -= added;
        source->count -= added;
    }
    for (Place slot = place; left > 0 && find_slot(world, &slot); slot = place) {
        int32_t added = MIN(left, stack_size(world, source->row));
        StItem *stack = source;
        *moved_whole = source->entity.key != 0 && added == source->count;
        if (!*moved_whole) {
            if (!st_world_check_room(world, 1, 0, NULL))
                break;
            stack = (StItem *)st_world_new_entity(
                world, ST_POOL_ITEMS, st_defs_first_id(world->defs, ST_REGISTRY_ITEMS, source->row),
                place.cell);
            stack->row = source->row;
            stack->count = added;
            stack->forbidden = source->forbidden;
            stack->quality = source->quality;
            stack->spoils_at = source->spoils_at;
            if (st_defs_item(world->defs, source->row)->remains)
                give_remains(world, stack, source);
            source->count -= added;
        }
        set_place(stack, slot);
        st_indexes_put(world, &stack->entity, true);
        left -= added;
    }
    return count - left;
}

static bool move_items(StWorld *world, StItem *item, int32_t count, Place place)
{
    bool moved_whole = false;
    st_indexes_put(world, &item->entity, false);
    int32_t moved = pour(world, item, count, place, &moved_whole);
    if (item->count == 0)
        st_world_discard(world, &item->entity);
    else if (!moved_whole)
        st_indexes_put(world, &item->entity, true);
    return moved > 0;
}

bool st_world_give_items(StWorld *world, StItem *item, int32_t count, StEntity *holder)
{
    return move_items(world, item, count, (Place){holder, holder->cell});
}

bool st_world_put_items(StWorld *world, StItem *item, int32_t count, StCell cell)
{
    return move_items(world, item, count, (Place){NULL, cell});
}

bool st_world_stow_items(StWorld *world, StItem *item, int32_t count, StEntity *owner, int32_t slot)
{
    bool pack = st_id_pool(owner->id) == ST_POOL_PAWNS;
    return move_items(world, item, count, (Place){pack ? owner : NULL, owner->cell, pack, slot});
}

static Place place_of(const StWorld *world, const StItem *item)
{
    return (Place){st_entities_get(&world->entities, item->holder), item->entity.cell,
                   item->equipped, item->slot};
}

static void relocate(StWorld *world, StItem *item, Place place)
{
    st_indexes_put(world, &item->entity, false);
    set_place(item, place);
    st_indexes_put(world, &item->entity, true);
}

void st_world_swap_items(StWorld *world, StItem *a, StItem *b)
{
    Place first = place_of(world, a);
    relocate(world, a, place_of(world, b));
    relocate(world, b, first);
}

void st_world_lodge_item(StWorld *world, StItem *item, StPawn *pawn)
{
    relocate(world, item, (Place){&pawn->entity, .packed = true, .slot = 1});
}

static StTick spoiling_tick(const StWorld *world, StRow item, StTick since)
{
    int32_t keeps = st_defs_item(world->defs, item)->spoils_after_ticks;
    return keeps > 0 ? st_clock_after(since, keeps) : 0;
}

void st_world_review_freshness(StWorld *world, StItem *item, StTick since)
{
    StTick latest = spoiling_tick(world, item->row, since);
    if (item->spoils_at == 0 ? latest == 0 : latest != 0)
        return;
    item->spoils_at = latest;
    st_agenda_add(world, &item->entity);
}

/* Finds a place for all of `source`, which is out of the indexes. */
static void scatter(StWorld *world, StItem *source, StCell from)
{
    bool moved_whole = false;
    g_auto(StOutwards) outwards = st_outwards(world, from);
    for (StCell cell; source->count > 0 && !moved_whole && st_outwards_next(&outwards, &cell);) {
        pour(world, source, source->count, (Place){NULL, cell}, &moved_whole);
        if (source->entity.key == 0 && !st_world_check_room(world, 1, 0, NULL))
            break;
    }
    /* Part of it may have joined other stacks, leaving less than jobs were counting on. */
    if (moved_whole && source->entity.claimed > source->count)
        st_world_revoke_claims(world, &source->entity);
    if (moved_whole)
        return;
    book(world, source->row, -source->count, ST_CAUSE_NO_ROOM);
    if (source->entity.key != 0)
        st_world_discard(world, &source->entity);
}

static void make(StWorld *world, StItem draft, Place place, StCause cause)
{
    bool moved_whole = false;
    /* What is placed by hand starts to age as time runs, so that it follows edits of the data. */
    if (cause != ST_CAUSE_EDITED)
        draft.spoils_at = spoiling_tick(world, draft.row, world->globals.tick);
    book(world, draft.row, draft.count, cause);
    pour(world, &draft, draft.count, place, &moved_whole);
    if (draft.count > 0)
        scatter(world, &draft, place.cell);
    StFieldContext context = st_world_context(world);
    st_record_release(st_pools[ST_POOL_ITEMS].type, &draft, &context);
}

void st_world_make_like(StWorld *world, StItem draft, StCell cell, StCause cause)
{
    make(world, draft, (Place){NULL, cell}, cause);
}

void st_world_make_held(StWorld *world, StItem draft, StEntity *holder, StCause cause)
{
    make(world, draft, (Place){holder, holder->cell}, cause);
}

void st_world_make_packed(StWorld *world, StItem draft, StPawn *pawn, StCause cause)
{
    make(world, draft, (Place){&pawn->entity, pawn->entity.cell, .packed = true}, cause);
}

void st_world_make_items(StWorld *world, StRow item, int32_t count, StCell cell, StCause cause)
{
    st_world_make_like(world, (StItem){.row = item, .count = count, .quality = ST_QUALITY_NORMAL},
                       cell, cause);
}

void st_world_make_equipped(StWorld *world, StPawn *pawn, StRow row, StQuality quality)
{
    StItem *item = (StItem *)st_world_new_entity(
        world, ST_POOL_ITEMS, st_defs_first_id(world->defs, ST_REGISTRY_ITEMS, row),
        pawn->entity.cell);
    item->row = row;
    item->quality = quality;
    set_place(item, (Place){&pawn->entity});
    item->equipped = true;
    book(world, row, item->count, ST_CAUSE_EDITED);
    st_indexes_put(world, &item->entity, true);
}

void st_world_equip(StWorld *world, StPawn *pawn, StItem *item)
{
    StItem *old = st_pawn_equipment(world, pawn, st_defs_item(world->defs, item->row)->slot);
    relocate(world, item, (Place){&pawn->entity, .packed = true});
    if (old != NULL && !st_world_stow_items(world, old, old->count, &pawn->entity, 0))
        st_world_drop_item(world, old, pawn->entity.cell);
}

void st_world_use_items(StWorld *world, StItem *item, int32_t count, StCause cause)
{
    book(world, item->row, -count, cause);
    st_indexes_put(world, &item->entity, false);
    item->count -= count;
    if (item->count > 0)
        st_indexes_put(world, &item->entity, true);
    else
        st_world_discard(world, &item->entity);
}

void st_world_drop_item(StWorld *world, StItem *item, StCell cell)
{
    st_indexes_put(world, &item->entity, false);
    scatter(world, item, cell);
}

void st_world_drop_held(StWorld *world, StEntity *holder, StCell cell)
{
    for (StItem *item; (item = st_world_held_item(world, holder)) != NULL;)
        st_world_drop_item(world, item, cell);
}

/* A stack that is too large, or else the last one if there are too many. */
static StItem *find_excess(const StWorld *world, StCell cell)
{
    StItem *last = NULL;
    ST_ITEMS_FOREACH (item, world, st_world_item_at(world, cell)) {
        if (item->count > stack_size(world, item->row))
            return item;
        last = item;
    }
    return count_stacks(world, cell) > st_world_slots_at(world, cell) ? last : NULL;
}

bool st_world_overflows(const StWorld *world, StCell cell)
{
    return find_excess(world, cell) != NULL;
}

void st_world_spill(StWorld *world, StCell cell, StCell toward)
{
    for (StItem *item; (item = find_excess(world, cell)) != NULL;)
        st_world_drop_item(world, item, toward);
}
