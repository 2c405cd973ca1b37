/* The stretch of a run that the scrubber and the timeline cover. */
#pragma once

#include "timeline/document.h"

typedef struct {
    StTick first, last;
} StTimeSpan;

/* Whole days from the start, enough for all that was played or recorded. Seeking to its end doesn't
 * lengthen it, so it holds still under a drag. */
StTimeSpan st_time_span(StDocument *document);
/* The tick that the map shows, or will once it has caught up. */
StTick st_shown_tick(StDocument *document);
