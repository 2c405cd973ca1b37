/* Numbered slots of stacks: a pawn's pack, or any container. Slots count from 1. */
#pragma once

#include "world/world.h"

/* 0 for an entity that has none. */
int32_t st_inventory_slots(const StWorld *world, const StEntity *owner);
/* An StItem or NULL for each slot, and then any that don't fit. A stack keeps the slot that it
 * names; the others take those that are free, in order of key. */
GPtrArray *st_inventory_layout(const StWorld *world, const StEntity *owner);

static inline bool st_item_is_packed(const StItem *item)
{
    return item->equipped && item->slot > 0;
}

/* What a pawn wears, and what is in its pack. */
#define ST_GEAR_FOREACH(item, world, pawn)                                                         \
    for (StItem *item = st_world_item(world, (pawn)->first_equipped); (item) != NULL;              \
         (item) = st_world_item(world, (item)->next))

int32_t st_pack_count(const StWorld *world, const StPawn *pawn, StRow item);
/* Any stack of it, or NULL. */
StItem *st_pack_find(const StWorld *world, const StPawn *pawn, StRow item);
/* The first empty slot, or 0. */
int32_t st_pack_free_slot(const StWorld *world, const StPawn *pawn);
/* Whether at least one more of that item would go in. */
bool st_pack_has_space(const StWorld *world, const StPawn *pawn, StRow item);
/* What is in the chosen slot of its hotbar, or NULL. */
StItem *st_pawn_in_hand(const StWorld *world, const StPawn *pawn);
/* Its quickest tool that meets `need`, or NULL. */
StItem *st_pawn_tool(const StWorld *world, const StPawn *pawn, const StToolDef *need);
