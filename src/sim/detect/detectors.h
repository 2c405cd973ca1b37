/* Detectors watch a run from outside for the usual signs of broken AI. They change nothing, and a
 * run without them pays nothing. */
#pragma once

#include "sim/notice.h"

typedef enum {
    ST_DETECTOR_STUCK_PAWN,
    ST_DETECTOR_THRASHING,
    ST_DETECTOR_HAULING_LOOP,
    ST_DETECTOR_COUNT,
} StDetector;

enum {
    /* No finding depends on what happened longer ago than this, so detectors that begin this far
     * before a tick find there just what they would have found from the start. */
    ST_DETECTOR_MEMORY_TICKS = ST_TICKS_PER_DAY,
};

extern const char *const st_detector_names[];
const char *st_detector_label(StDetector detector); /* Translated. */

/* A kind of notice or a detector: they share one set of names. The other member is -1. */
typedef struct {
    int notice, detector;
} StSymptom;

bool st_symptom_find(const char *name, StSymptom *symptom, GError **error);

typedef struct {
    StDetector detector;
    const StPawn *pawn;
    StCell cell;
    char *text; /* One translated sentence. */
} StFinding;

typedef struct StDetectors StDetectors;

StDetectors *st_detectors_new(void);
void st_detectors_free(StDetectors *detectors);

/* They must hear every notice, and look after every tick. Each gives the StFinding that it has just
 * made, good until the next call. Trouble that goes on is found once, as it begins. */
const GArray *st_detectors_hear(StDetectors *detectors, const StWorld *world,
                                const StNotice *notice);
const GArray *st_detectors_look(StDetectors *detectors, const StWorld *world);
