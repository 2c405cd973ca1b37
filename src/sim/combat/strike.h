/* The arithmetic of one attack. */
#pragma once

#include "sim/sim.h"

/* Its weapon's, with the weapon's quality; or else its own. */
StAttack st_pawn_attack(const StWorld *world, const StPawn *pawn);
bool st_strike_in_range(const StWorld *world, const StPawn *attacker, const StPawn *target);

/* These three are in thousandths. */
int32_t st_strike_cover(const StWorld *world, StCell from, StCell to);
int32_t st_strike_chance(const StWorld *world, const StPawn *attacker, const StPawn *target);
int32_t st_strike_damage(const StWorld *world, const StPawn *attacker, const StPawn *target);

/* The target, or someone in the line of fire, may be gone afterwards. */
void st_strike(StSim *sim, StPawn *attacker, StPawn *target);
