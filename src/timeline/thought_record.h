/* Who has one thought when, and the colonists' moods meanwhile, from replaying a run. */
#pragma once

#include "timeline/run.h"

typedef struct {
    StTick from, until;
    int32_t mood; /* What it adds, with its stacks. */
} StThoughtSpell;

typedef struct {
    StKey pawn;
    char *name;
    GArray *spells; /* StThoughtSpell */
} StThinker;

/* NAN with no colonists. */
typedef struct {
    StTick tick;
    double lowest, mean, highest;
} StMoodSample;

typedef struct {
    StTick first, last;
    GArray *thinkers; /* StThinker: everyone who was a colonist, by name. */
    GArray *moods;    /* StMoodSample */
    double share;     /* Of the colonists' time in which they had it. */
} StThoughtRecord;

/* It looks as often as the pawns review their thoughts. NULL if it is cancelled. */
StThoughtRecord *st_thought_record_new(const StRun *run, StRow thought, StTick until,
                                       GCancellable *cancellable);
void st_thought_record_free(StThoughtRecord *record);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StThoughtRecord, st_thought_record_free)
