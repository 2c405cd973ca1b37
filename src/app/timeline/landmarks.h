/* The moments that the timeline marks: bookmarks, recorded commands and the journal's highlights.
 */
#pragma once

#include "timeline/journal.h"
#include "timeline/scenario.h"

/* Of several at one tick, the later kinds lie on top. */
typedef enum {
    ST_LANDMARK_COMMAND,
    ST_LANDMARK_EVENT,
    ST_LANDMARK_MISHAP, /* A pawn down or dead, a mental break, or a skipped command. */
    ST_LANDMARK_BOOKMARK,
} StLandmarkKind;

typedef struct {
    StTick tick;
    StLandmarkKind kind;
    const char *text;         /* Either this, */
    const StCommand *command; /* or this. Both are borrowed. */
} StLandmark;

/* StLandmark, by tick. Commands and highlights are thinned to one each in `spacing` ticks; 0 keeps
 * them all. */
GArray *st_landmarks_between(const StScenario *scenario, const StJournal *journal, StTick first,
                             StTick last, StTick spacing);
char *st_landmark_text(const StLandmark *landmark, const StDefs *defs);
