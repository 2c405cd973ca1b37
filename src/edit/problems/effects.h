/* Every effect of an event, its choices' too. */
#pragma once

#include "defs/defs.h"

/* const StEffect, borrowed from the data. */
static inline GPtrArray *st_event_list_effects(const StDefs *defs, StRow row)
{
    const StEventDef *event = st_defs_event(defs, row);
    const StChoice *choices = ST_SPAN_ITEMS(const StChoice, &defs->arena, event->choices);
    GPtrArray *effects = g_ptr_array_new();
    for (uint32_t i = 0; i <= ST_SPAN_LENGTH(StChoice, event->choices); i++) {
        StSpan list = i == 0 ? event->effects : choices[i - 1].effects;
        for (uint32_t j = 0; j < ST_SPAN_LENGTH(StEffect, list); j++)
            g_ptr_array_add(effects, ST_SPAN_ITEMS(StEffect, &defs->arena, list) + j);
    }
    return effects;
}
