/* What the detectors keep and share. Private to this folder. */
#pragma once

#include "sim/detect/detectors.h"

enum {
    ST_THRASHING_FAILURES = 5,
    ST_TRAIL_STOPS = 8,
};

/* Goods being taken from a place: a store, a bench, a site or a bare cell. */
typedef struct {
    uint64_t place;
    StCell cell;
    StTick tick;
} StPickup;

/* About a pawn, or about one kind of goods at one place. */
typedef struct {
    uint64_t subject;
    StTick quiet_until[ST_DETECTOR_COUNT];

    StTick sealed_since;                    /* Or 0. */
    StTick failures[ST_THRASHING_FAILURES]; /* Latest first, and so is the trail. */
    StRow load;
    StPickup trail[ST_TRAIL_STOPS]; /* Where the goods came by; a pawn has just its load's. */
} StDossier;

struct StDetectors {
    GHashTable *dossiers;
    GArray *findings;
};

/* A blank one, if there is none yet. */
StDossier *st_detectors_dossier(StDetectors *detectors, uint64_t subject);
/* Notes trouble with a subject, and says whether `quiet_ticks` had passed without any. */
bool st_dossier_is_news(StDossier *dossier, StDetector detector, StTick now, StTick quiet_ticks);

void st_stuck_look(StDetectors *detectors, const StWorld *world);
void st_thrashing_hear(StDetectors *detectors, const StWorld *world, const StNotice *notice);
void st_hauling_loop_hear(StDetectors *detectors, const StWorld *world, const StNotice *notice);
