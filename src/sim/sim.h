/* Time passing in a world. */
#pragma once

#include "sim/ai/recorder.h"
#include "sim/notice.h"
#include "sim/path/pathfinder.h"

/* Raised whenever pack values or outcomes change. */
enum {
    ST_RULES_VERSION = 1,
};

/* Working memory and observers. It holds no state, so one may serve world after world. */
typedef struct {
    StWorld *world;       /* These three are borrowed. */
    StListener *listener; /* Or NULL. */
    StRecorder *recorder; /* Or NULL. */
    StPathfinder *pathfinder;
    GString *path;
} StSim;

StSim *st_sim_new(StWorld *world);
void st_sim_free(StSim *sim);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StSim, st_sim_free)

/* Runs until the world is at `tick`. Ticks in which nothing wakes cost nothing. */
void st_sim_run(StSim *sim, StTick tick);

/* Stamps the notice with the tick and hands it to the listener. */
void st_sim_notify(const StSim *sim, StNotice notice);
