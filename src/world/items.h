/* Making, moving and using up items. Totals change only here, and only with a cause. */
#pragma once

#include "world/world.h"

typedef enum {
    ST_CAUSE_EDITED,
    ST_CAUSE_GATHERED,
    ST_CAUSE_REFUNDED,
    ST_CAUSE_DIED,
    ST_CAUSE_MADE,
    ST_CAUSE_EVENT,
    ST_CAUSE_INGREDIENT,
    ST_CAUSE_BURNT,
    ST_CAUSE_TREATMENT,
    ST_CAUSE_BURIED,
    ST_CAUSE_ROTTED,
    ST_CAUSE_EATEN,
    ST_CAUSE_BUILT,
    ST_CAUSE_LOOSED, /* Out as it flies, and in again as it lands. */
    ST_CAUSE_STOLEN,
    ST_CAUSE_NO_ROOM, /* No cell on the map could take it, or the entity limit was reached. */
    ST_CAUSE_COUNT,
} StCause;

/* Joining would lose whose it is, who it was, or whatever the user's game has noted on it. */
static inline bool st_item_can_join_stacks(const StItem *item)
{
    return item->entity.foreign.size == 0 && item->assigned.size == 0 && item->remains.size == 0;
}

/* How many more like `like` would join that stack. */
int32_t st_item_space_on(const StWorld *world, const StItem *stack, const StItem *like);
/* Stacks that a cell holds: its container's slots, 1 on open ground, 0 where it is blocked. */
int32_t st_world_slots_at(const StWorld *world, StCell cell);
/* How many more of that item fit there, on stacks that aren't forbidden and in free slots. */
int64_t st_world_space_at(const StWorld *world, StCell cell, StRow item);
/* The same for more that are just like `like`. */
int64_t st_world_space_for(const StWorld *world, StCell cell, const StItem *like);
int64_t st_world_items_at(const StWorld *world, StCell cell, StRow item);
int32_t st_world_held_count(const StWorld *world, const StEntity *holder, StRow item);
/* Too many stacks, or too large a one. */
bool st_world_overflows(const StWorld *world, StCell cell);
/* What that cause has added to an item's total since the indexes were built. */
int64_t st_world_item_changes(const StWorld *world, StRow item, StCause cause);

/* On `cell`, and on the nearest open ground for whatever doesn't fit. */
void st_world_make_items(StWorld *world, StRow item, int32_t count, StCell cell, StCause cause);
/* The same from a draft, which gives the row, count and quality, and hands over its remains. */
void st_world_make_like(StWorld *world, StItem draft, StCell cell, StCause cause);
/* The same into the hands of a pawn or into a machine; and into a pack. */
void st_world_make_held(StWorld *world, StItem draft, StEntity *holder, StCause cause);
void st_world_make_packed(StWorld *world, StItem draft, StPawn *pawn, StCause cause);
void st_world_use_items(StWorld *world, StItem *item, int32_t count, StCause cause);

/* Each moves part or all of a stack, joining it to like stacks, after which `item` may be gone.
 * They move what there is space for, and are false if that is nothing. */
bool st_world_give_items(StWorld *world, StItem *item, int32_t count, StEntity *holder);
bool st_world_put_items(StWorld *world, StItem *item, int32_t count, StCell cell);
/* Into a pack or container: that slot of it, or with 0, wherever there is space. */
bool st_world_stow_items(StWorld *world, StItem *item, int32_t count, StEntity *owner,
                         int32_t slot);
/* Two stacks of packs or containers change places. */
void st_world_swap_items(StWorld *world, StItem *a, StItem *b);
/* Into a creature, whether or not it has a pack: an arrow that has struck. */
void st_world_lodge_item(StWorld *world, StItem *item, StPawn *pawn);
/* Starts or stops its clock, as its data has it. */
void st_world_review_freshness(StWorld *world, StItem *item, StTick since);

/* One that the pawn carries; whatever was in its slot is packed, or else dropped. */
void st_world_equip(StWorld *world, StPawn *pawn, StItem *item);
/* For the editor. The slot must be empty. */
void st_world_make_equipped(StWorld *world, StPawn *pawn, StRow row, StQuality quality);

/* Moves a whole stack to the open ground nearest `cell`. */
void st_world_drop_item(StWorld *world, StItem *item, StCell cell);
void st_world_drop_held(StWorld *world, StEntity *holder, StCell cell);
/* Moves the stacks that `cell` can no longer hold to the open ground nearest `toward`. */
void st_world_spill(StWorld *world, StCell cell, StCell toward);
