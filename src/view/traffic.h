/* Foot traffic: how often each cell has been stepped onto, from a document's start to its
 * playhead. No world remembers that, so a worker replays the run on a copy and logs each step.
 * Scrubbing within what is logged only counts steps in or out.
 *
 * Signal, without arguments:
 *   "counted"  the worker's steps have come in */
#pragma once

#include "timeline/document.h"

#define ST_TYPE_TRAFFIC (st_traffic_get_type())
G_DECLARE_FINAL_TYPE(StTraffic, st_traffic, ST, TRAFFIC, GObject)

/* Keeps a reference to `document`. Dropping the last one to the result stops its worker. */
StTraffic *st_traffic_new(StDocument *document);

/* A count for each cell of `shown`, row by row, good until the next call. If it falls short of the
 * playhead, the worker is sent for the rest. A recorded resize starts the count afresh, and it is
 * NULL for a world from before that. */
const uint32_t *st_traffic_count(StTraffic *self, const StWorld *shown);
/* How many ticks short the last count fell. */
StTick st_traffic_get_lag(StTraffic *self);
