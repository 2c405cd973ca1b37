/* Combat work: meeting hunters, and taking up weapons and armour. */
#pragma once

#include "sim/work/providers.h"

/* For an item that the player has assigned to this pawn, whether or not it does combat. */
StJob st_assigned_find_job(const StWorld *world, const StPawn *pawn, StRecorder *recorder);

/* Locks a lying item to a pawn, or with NULL to nobody. The pawn's last one for that slot is freed.
 */
void st_item_assign(StWorld *world, StItem *item, const StPawn *pawn);
