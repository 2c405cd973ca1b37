/* What is drawn around a pawn rather than on it: its troubles, its blows and its plans. */
#pragma once

#include "art/quads.h"
#include "world/world.h"

enum {
    ST_STRIKE_TICKS = 8,
};

/* How far its last attack has got, from 0 to 1; below 0 once that is over. */
float st_pawn_strike_share(const StWorld *world, const StPawn *pawn, double tick_fraction);
/* What it has chosen from its hotbar, else the weapon that it wears, else NULL. */
const StItem *st_pawn_shown_in_hand(const StWorld *world, const StPawn *pawn);
/* Its weapon, or it itself, reaches further than the next cell. */
bool st_pawn_shoots(const StWorld *world, const StPawn *pawn);
/* Where that attack was aimed. */
StCell st_pawn_aim(const StWorld *world, const StPawn *pawn);
/* The arrow or blow of that attack, from `place`. */
void st_pawn_add_strike(StQuadWriter writer, const StWorld *world, const StPawn *pawn,
                        StPlace place, float share);

/* Every arrow and spear in flight. */
void st_missiles_add_quads(StQuadWriter writer, const StWorld *world, double tick_fraction);

/* Stacked upward from `top`: a bar for `progress` unless that is below 0, one for its health when
 * it is hurt, and a badge for each trouble. */
void st_pawn_add_signs(StQuadWriter writer, const StWorld *world, const StPawn *pawn, StPlace top,
                       float progress);

/* The way that it has yet to walk. */
void st_pawn_add_path(StQuadWriter writer, const StWorld *world, const StPawn *pawn);
/* Lines from `place` to what it has claimed. */
void st_pawn_add_claims(StQuadWriter writer, const StWorld *world, const StPawn *pawn,
                        StPlace place);
