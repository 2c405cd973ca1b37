/* Snapshots along a run, each of a tick before the commands recorded at it. The first, which is
 * the start, is always kept. */
#pragma once

#include "world/snapshot.h"

typedef struct {
    GPtrArray *frames; /* StSnapshot, by tick. */
    int64_t interval;
    size_t bytes; /* Of all but the first. */
    size_t budget;
} StKeyframes;

void st_keyframes_init(StKeyframes *keyframes, const StWorld *start);
void st_keyframes_copy(StKeyframes *copy, const StKeyframes *keyframes);
void st_keyframes_clear(StKeyframes *keyframes);

/* The next tick after `tick` that wants one. */
StTick st_keyframes_next_due(const StKeyframes *keyframes, StTick tick);
/* Keeps the world if its tick wants one and has none; over budget, every other one goes. */
void st_keyframes_offer(StKeyframes *keyframes, const StWorld *world);
void st_keyframes_drop_after(StKeyframes *keyframes, StTick tick);
const StSnapshot *st_keyframes_at_or_before(const StKeyframes *keyframes, StTick tick);
