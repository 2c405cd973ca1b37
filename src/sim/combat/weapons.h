/* Which weapon a creature would use, and how. */
#pragma once

#include "world/world.h"

/* For choosing between weapons, or between things worn in one slot. */
int64_t st_gear_worth(const StItemDef *def);
/* Its damage or armour, as its quality makes that. */
int32_t st_gear_with_quality(const StWorld *world, int32_t amount, const StItem *item);
/* The best that it wears or has packed, leaving out any that lacks ammunition; or NULL. */
StItem *st_pawn_weapon(const StWorld *world, const StPawn *pawn);
/* Whether it can do any harm at all. */
bool st_pawn_is_armed(const StWorld *world, const StPawn *pawn);

typedef struct {
    StAttack attack;
    StItem *missile; /* The stack from which one flies, or NULL. */
    int32_t speed;   /* Of that. */
    int32_t draw_ticks;
    int32_t stamina; /* Thousandths. */
} StBlow;

/* What it would do to a target at that cell. Only a hunter throws its weapon. */
StBlow st_pawn_blow(const StWorld *world, const StPawn *pawn, StCell target, bool hunting);
