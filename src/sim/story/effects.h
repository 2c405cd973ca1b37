/* What events do: a few verbs, at once or after a delay. */
#pragma once

#include "sim/sim.h"

/* Whom an effect is about. */
typedef struct {
    const char *subject; /* A name, or "". It must lie outside the world's arena. */
    bool stranger;       /* Nobody has that name yet. */
    uint64_t salt;       /* Keeps the luck of one effect apart from another's. */
} StCast;

/* `list` is one of effects, in the data. */
void st_effects_begin(StSim *sim, StSpan list, StCast cast);
void st_effect_schedule(StWorld *world, const StEffect *effect, StCast cast);

StTick st_effects_next_due(const StWorld *world);
void st_effects_run_due(StSim *sim);
bool st_effects_will_fire(const StWorld *world, StRow event);

/* In thousandths. */
void st_tension_add(StWorld *world, int32_t amount);
