/* Time passing in a world. */
#pragma once

#include "sim/ai/recorder.h"
#include "sim/conditions.h"
#include "sim/luck.h"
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
    StConditions *conditions;
} StSim;

StSim *st_sim_new(StWorld *world);
void st_sim_free(StSim *sim);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StSim, st_sim_free)

/* Runs until the world is at `tick`, or the listener halts it. Ticks in which nothing wakes cost
 * nothing. */
void st_sim_run(StSim *sim, StTick tick);
/* The ticks before this one would change nothing but the clock. */
StTick st_sim_next_due(const StWorld *world);

/* Stamps the notice with the tick, and hands it to the listener and to the thoughts that are on
 * it. That may move the arena. */
void st_sim_notify(StSim *sim, StNotice notice);

static inline void st_sim_notify_of(StSim *sim, StNoticeKind kind, const StPawn *pawn)
{
    st_sim_notify(sim, (StNotice){.kind = kind, .cell = pawn->entity.cell, .pawn = pawn});
}

/* For the world's present data. */
const StConditions *st_sim_conditions(StSim *sim);
/* NULL holds. One that fails as it runs raises a notice, and doesn't. `me` may be NULL. */
bool st_sim_holds(StSim *sim, const StExpr *condition, const StPawn *me);
