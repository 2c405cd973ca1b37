/* The one way in which creatures are hurt, fall, get up and die. */
#pragma once

#include "sim/sim.h"

/* In thousandths of a point; `attacker` may be NULL. The victim may be gone afterwards. */
void st_health_hurt(StSim *sim, StPawn *victim, int32_t damage, const StPawn *attacker);
void st_health_heal(StWorld *world, StPawn *pawn, int32_t points);
/* At once, however well it is. */
void st_health_kill(StSim *sim, StPawn *pawn, StHarm harm);
void st_health_give_status(StWorld *world, StPawn *pawn, StRow status);

/* Lets it fall, get up or die, as its health now has it. False if it is gone. */
bool st_health_review(StSim *sim, StPawn *pawn);

/* It has a status that a doctor could do something about; or only such as threaten its life. */
bool st_health_untreated(const StWorld *world, const StPawn *pawn, bool life_threatening);
/* `medicine` may be 0. */
void st_health_treat(StSim *sim, StPawn *patient, StRow medicine);

/* Something has happened to it that it must look into at its next turn. */
void st_pawn_alert(StWorld *world, StPawn *pawn);
