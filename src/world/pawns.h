/* Questions about one creature. */
#pragma once

#include "world/world.h"

static inline const StCreatureDef *st_pawn_def(const StWorld *world, const StPawn *pawn)
{
    return st_defs_creature(world->defs, pawn->row);
}

static inline bool st_pawn_is_colonist(const StWorld *world, const StPawn *pawn)
{
    return st_pawn_def(world, pawn)->mind == ST_MIND_COLONIST;
}

/* Whole points, of the creature's own most. */
int32_t st_pawn_hp(const StWorld *world, const StPawn *pawn);
bool st_pawn_has_status(const StWorld *world, const StPawn *pawn, StRow status);
/* In thousandths. Statuses don't stack: the strongest boost and the strongest drag apply. */
int32_t st_pawn_factor(const StWorld *world, const StPawn *pawn, StFactor factor);

void st_pawns_sort_by_name(const StWorld *world, GPtrArray *pawns);

/* Asleep, resting or down. */
bool st_pawn_is_lying(const StPawn *pawn);
/* The bed that it lies in, or NULL. */
const StThing *st_pawn_bed(const StWorld *world, const StPawn *pawn);
/* The downed pawn that it carries, who shares its cell; or NULL. */
StPawn *st_pawn_burden(const StWorld *world, const StPawn *pawn);
/* Or NULL. */
StItem *st_pawn_equipment(const StWorld *world, const StPawn *pawn, StSlot slot);

/* 0 to 100. */
int32_t st_pawn_mood(const StWorld *world, const StPawn *pawn);
/* What one of its thoughts adds to that; 0 once it has expired. */
int32_t st_thought_mood(const StWorld *world, const StThought *thought);
/* Or NULL. It is good until the arena next changes. */
StThought *st_pawn_thought(const StWorld *world, const StPawn *pawn, StRow thought);

typedef enum {
    ST_ROSTER_COLONISTS,
    ST_ROSTER_ANIMALS,
    ST_ROSTER_FIERCE,   /* The animals that are hostile, or charge when they are hit. */
    ST_ROSTER_PATIENTS, /* Down, or resting for their health. */
    ST_ROSTER_COUNT,
} StRoster;

/* StPawn, in an order that must never decide an outcome. */
const GPtrArray *st_world_roster(const StWorld *world, StRoster roster);

/* Whether `a` is nearer to `from` than `b`, which may be NULL; ties go by key. */
bool st_entity_is_nearer(const StEntity *a, const StEntity *b, StCell from);
/* Sorts entities that way. */
void st_entities_sort_nearest(GPtrArray *entities, StCell from);
/* A copy of the roster, so sorted. */
GPtrArray *st_roster_nearest_first(const StWorld *world, StRoster roster, StCell from);
/* Or NULL. */
StPawn *st_world_pawn_keyed(const StWorld *world, StKey key);
