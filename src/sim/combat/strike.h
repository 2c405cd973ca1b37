/* The arithmetic of one attack. */
#pragma once

#include "sim/combat/weapons.h"
#include "sim/sim.h"

StBlow st_strike_blow(const StWorld *world, const StPawn *attacker, const StPawn *target);
/* What flies needs a line with no wall in it. */
bool st_strike_in_range(const StWorld *world, const StPawn *attacker, const StPawn *target);

/* In thousandths. */
int32_t st_strike_past_armor(const StWorld *world, int32_t damage, const StPawn *target);
/* Whoever on that cell is hit by a miss that passes through it, or NULL. */
StPawn *st_strike_stray_at(const StWorld *world, StKey attacker, StCell cell);

/* The target, or someone in the line of fire, may be gone afterwards. */
void st_strike(StSim *sim, StPawn *attacker, StPawn *target);
