/* Which notices stop the clock, as the preferences say. */
#pragma once

#include "sim/notice.h"

#include <adwaita.h>

/* What was low already, so that only falling low pauses. */
typedef struct {
    GHashTable *weak_pawns; /* StKey to the StTick at which it fell weak. */
    StTick food_low_since;  /* Or ST_NEVER. */
} StAutoPause;

void st_auto_pause_init(StAutoPause *pause);
void st_auto_pause_clear(StAutoPause *pause);
/* For when the ticks after `tick` are to happen anew. */
void st_auto_pause_forget_after(StAutoPause *pause, StTick tick);

/* For an event that asks for an answer, whether to stop and ask. */
bool st_auto_pause_for_prompts(void);
/* For a threat, a fall or a death. */
bool st_auto_pause_for_notice(const StNotice *notice);
/* For health or food that has just run low: the sentence that says so, or NULL to play on. */
char *st_auto_pause_for_levels(StAutoPause *pause, const StWorld *world, const StNotice *notice);

void st_auto_pause_fill_preferences(AdwPreferencesGroup *group);
