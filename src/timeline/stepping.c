#include "timeline/stepping.h"

#include "base/bounds.h"
#include "world/pawns.h"

static StTick now(const StReplay *replay)
{
    return st_replay_world(replay)->globals.tick;
}

static const StPawn *find(const StReplay *replay, StKey pawn)
{
    return st_world_pawn_keyed(st_replay_world(replay), pawn);
}

/* A pawn without a job has just lost one, or come, and decides in the next tick. */
static StTick began_at(const StReplay *replay, const StPawn *pawn, StStride stride)
{
    if (pawn->job.kind == ST_JOB_NONE)
        return now(replay);
    return MIN(stride == ST_STRIDE_DECISION ? pawn->job.chosen_at : pawn->job.step_began,
               now(replay));
}

static StTick find_next(StReplay *replay, StKey key, StStride stride, GCancellable *cancellable)
{
    bool was_there = find(replay, key) != NULL;
    StTick last = MIN(now(replay) + ST_STRIDE_REACH, ST_MAX_TICK);
    while (now(replay) < last && !g_cancellable_is_cancelled(cancellable)) {
        st_replay_seek(replay, now(replay) + 1);
        const StPawn *pawn = find(replay, key);
        if (pawn != NULL ? !was_there || began_at(replay, pawn, stride) == now(replay) : was_there)
            return now(replay);
    }
    return ST_NEVER;
}

static StTick find_last(StReplay *replay, StKey key, StStride stride)
{
    StTick from = now(replay);
    const StPawn *pawn = find(replay, key);
    if (pawn == NULL || began_at(replay, pawn, stride) == from) {
        st_replay_seek(replay, from - 1);
        pawn = find(replay, key);
    }
    StTick start = st_replay_start_tick(replay);
    return pawn != NULL && from > start ? MAX(began_at(replay, pawn, stride), start) : ST_NEVER;
}

StTick st_stride_find(StReplay *replay, StKey pawn, StStride stride, bool forwards,
                      GCancellable *cancellable)
{
    return forwards ? find_next(replay, pawn, stride, cancellable)
                    : find_last(replay, pawn, stride);
}
