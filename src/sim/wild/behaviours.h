/* How kinds of creature differ within the one state machine of combat/animal.h. */
#pragma once

#include "sim/ai/job.h"

typedef struct {
    bool leaves; /* Once it has had enough; others only run. */
    bool spares_downed;
    bool fears_colonists; /* Not just what would attack it. */
    /* These may be NULL, and may find nothing. */
    StJob (*pastime)(const StWorld *world, const StPawn *animal, StRecorder *recorder);
    StJob (*parting)(const StWorld *world, const StPawn *animal, StCell way_out);
} StBehaviourInfo;

const StBehaviourInfo *st_behaviour_of(const StWorld *world, const StPawn *animal);

/* Of its need for food, in thousandths. */
int32_t st_animal_fullness(const StWorld *world, const StPawn *animal);
