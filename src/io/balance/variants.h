/* The variants of a balance, from fields and values as people type them. A field is the path of a
 * knob. A value is JSON, but a text, id or choice needs no quotes. Errors begin with the field. */
#pragma once

#include "timeline/balance/balance.h"

enum {
    ST_MAX_SWEEP_VALUES = 100,
};

bool st_scenario_change(StScenario *scenario, const char *field, const char *value, GError **error);

/* Adds a copy of `scenario` for each of `values`, named by it. They are a list such as 1,2,5, or a
 * range of numbers such as 100..500:50, which without its step has five values. */
bool st_variants_add_sweep(GPtrArray *variants, const StScenario *scenario, const char *field,
                           const char *values, GError **error);
