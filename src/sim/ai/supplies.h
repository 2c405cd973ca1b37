/* Finding a stack to fetch. */
#pragma once

#include "sim/ai/recorder.h"
#include "world/candidates.h"

typedef enum {
    ST_WANT_ANY,
    ST_WANT_FRESH_GAME, /* Of corpses, only an animal's that isn't rotting. */
    ST_WANT_PERSON,     /* Of corpses, none of an animal. */
    ST_WANT_UNASSIGNED,
    ST_WANT_CARCASS, /* Of a creature that can be butchered where it lies. */
} StWantKind;

typedef struct {
    StRow item;
    StQuality min_quality;
    StWantKind kind;
} StWant;

bool st_item_suits(const StWorld *world, const StItem *item, StWant want);

/* What no other job has claimed. */
static inline int32_t st_item_available(const StItem *item)
{
    return item->count - item->entity.claimed;
}

/* A stack on the cell that the pawn may take some of, or NULL. */
StItem *st_supplies_at(const StWorld *world, const StPawn *pawn, StCell cell, StWant want,
                       StRecorder *recorder);
/* The nearest such stack; NULL unless the pawn could get `count` from it and others together. */
StItem *st_supplies_find(const StWorld *world, const StPawn *pawn, StWant want, int32_t count,
                         StRecorder *recorder);
/* For the nearest of several kinds: that of this kind, unless `nearest` is nearer. Either may be
 * NULL. */
const StItem *st_supplies_nearer(const StWorld *world, const StPawn *pawn, StWant want,
                                 const StItem *nearest, StRecorder *recorder);
/* Notes forbidden stacks, which no search looks at, when they may be why one found nothing. */
void st_supplies_note_forbidden(const StWorld *world, const StPawn *pawn, StRow item,
                                StRecorder *recorder);
/* After a search for `count` has failed: rejects the site, bench or burner that needs them, saying
 * what keeps the pawn from those that there are. */
void st_supplies_reject_needy(const StWorld *world, const StPawn *pawn, const StEntity *needy,
                              StWant want, int32_t count, StRecorder *recorder);
