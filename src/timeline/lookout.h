/* Watches a replay for breakpoints, tick by tick. */
#pragma once

#include "timeline/replay.h"

/* An expression hits as it becomes true; one that fails is false. A notice or detector hits each
 * time, if it is about the pawn and event given and the expression, if any, holds after that tick.
 */
typedef struct {
    const char *expression, *notice, *pawn, *event; /* Each may be NULL or empty. */
    bool on_change; /* The expression may give anything, and hits as its value changes. */
} StBreakpoint;

/* A breakpoint's, or for a watch one that hits on change. It borrows the pins' texts. */
StBreakpoint st_breakpoint_of_pin(const StPins *pins, StPinKind kind, guint position);
bool st_breakpoint_check(const StBreakpoint *breakpoint, const StDefs *defs, GError **error);

typedef struct {
    StTick tick;
    guint number; /* Its breakpoint's. */
    StKey pawn;   /* Or 0. */
    StCell cell;  /* Or ST_NO_CELL. */
    char *text;   /* One translated sentence. */
} StHit;

/* An empty list of StHit. */
GArray *st_hits_new(void);

typedef struct StLookout StLookout;

StLookout *st_lookout_new(void);
void st_lookout_free(StLookout *lookout);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StLookout, st_lookout_free)

/* It keeps nothing of `breakpoint`. Add them all before it begins. */
bool st_lookout_add(StLookout *lookout, const StBreakpoint *breakpoint, guint number,
                    const StDefs *defs, GError **error);
/* Those that are on and sound, numbered by position. It says how many. */
guint st_lookout_add_pinned(StLookout *lookout, const StScenario *scenario);
/* Numbered by StDetector. */
void st_lookout_add_detectors(StLookout *lookout);

/* How many ticks it must have watched before its hits are right; 0 without detectors. */
StTick st_lookout_memory(const StLookout *lookout);
/* Forgets what it has seen. It will note hits from `first` on, and if `halts` stop the run at each.
 */
void st_lookout_begin(StLookout *lookout, StTick first, bool halts);
/* The last tick that it looked at, or -1. */
StTick st_lookout_seen(const StLookout *lookout);
/* To give to a replay. Its first look must be at the start, or before `first` less its memory. */
StObserver *st_lookout_observer(StLookout *lookout);
/* StHit, oldest first: those since this was last called. It also lifts a halt. */
GArray *st_lookout_take_hits(StLookout *lookout);
