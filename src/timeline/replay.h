/* A run of a scenario that can be wound to any tick. "At tick N" is after N ticks and after the
 * commands recorded at N. One thread uses it at a time. */
#pragma once

#include "sim/sim.h"
#include "timeline/scenario.h"

typedef struct StReplay StReplay;

/* At the scenario's start; it keeps nothing of `scenario` itself. The listener, which may be NULL,
 * hears each tick's notices once: not again when the tick is replayed. */
StReplay *st_replay_new(const StScenario *scenario, StListener *listener);
/* Another at the same tick, sharing the keyframes, with no listener. */
StReplay *st_replay_copy(const StReplay *replay);
/* The same but at no tick, which costs next to nothing. Seek before any other use. */
StReplay *st_replay_fork(const StReplay *replay);
void st_replay_free(StReplay *replay);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StReplay, st_replay_free)

void st_replay_set_listener(StReplay *replay, StListener *listener);

/* Sees all that is simulated while it is set, replayed or not. Make it the first member. */
typedef struct StObserver StObserver;
struct StObserver {
    StListener listener;
    /* After each tick and its commands. It may set the listener's `halt` too. */
    void (*look)(StObserver *observer, const StWorld *world);
};

/* Borrowed; may be NULL. With one, a seek forwards skips no tick. */
void st_replay_set_observer(StReplay *replay, StObserver *observer);
/* Goes back to the start, in full view of the observer. */
void st_replay_restart(StReplay *replay);
StTick st_replay_start_tick(const StReplay *replay);

/* Keyframes thin out to stay within this; 256 MiB at first. 0 suits a run that never goes back. */
void st_replay_set_budget(StReplay *replay, size_t bytes);
size_t st_replay_keyframe_bytes(const StReplay *replay);

/* Good until the next call that changes the replay. */
const StWorld *st_replay_world(const StReplay *replay);
/* The latest tick simulated so far. */
StTick st_replay_horizon(const StReplay *replay);

/* `tick` is clamped between the start and ST_MAX_TICK. */
void st_replay_seek(StReplay *replay, StTick tick);
/* Stops early, and is false, once g_get_monotonic_time passes `deadline` or the listener halts. */
bool st_replay_seek_until(StReplay *replay, StTick tick, gint64 deadline);

/* Takes up a history that has changed, keeping what it can. It may be left at an earlier tick. */
void st_replay_amend(StReplay *replay, const StHistory *history);

/* Draws the horizon back to the present tick, so that the listener hears what follows again. */
void st_replay_forget_ahead(StReplay *replay);

typedef struct {
    StCommand *command;
    char *reason;
} StSkipped;

/* StSkipped: the recorded commands, up to the horizon, that no longer passed their check. */
const GArray *st_replay_skipped(const StReplay *replay);
GArray *st_replay_copy_skipped(const StReplay *replay);

/* Seeks to a tick after the start, with the recorder on for that tick alone. */
void st_replay_record(StReplay *replay, StTick tick, StRecorder *recorder);
/* The decision that gave a pawn its present job, from replaying that tick on a copy. Fails if the
 * pawn has no job yet or chose it before the start. */
StRecorder *st_replay_explain(const StReplay *replay, StKey pawn, GError **error);
