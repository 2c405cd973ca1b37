/* The fields of a data row and the parts within them, each named by a path, so that a balance can
 * turn one: recipes.cook_meal.inputs.potato, events.blight.effects.0.amount, tuning.step_ticks. */
#pragma once

#include "timeline/scenario.h"

typedef struct StKnob StKnob;
struct StKnob {
    char *path;
    char *label;
    StFieldKind kind;
    StValue *value;       /* As it stands. */
    const StKnob *parent; /* The row itself has none. */
    char *key;            /* In the parent's value; NULL in a list. */
    uint32_t position;
};

/* StKnob: the row, then its fields, each followed by its parts. */
GPtrArray *st_knobs_of_row(const StDefs *defs, StRowRef row);
/* The one with that path, from `*knobs`, which it sets to those of its row. */
const StKnob *st_knob_find(const StDefs *defs, const char *path, GPtrArray **knobs, GError **error);
/* The end of its path that says what it is: "potato", "amount", "step_ticks". */
const char *st_knob_short_name(const StKnob *knob);
/* Gives it `value` in the scenario's own data, which must be the data that it was found in. */
bool st_knob_turn(const StKnob *knob, const StValue *value, StScenario *scenario, GError **error);
