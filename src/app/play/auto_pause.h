/* Which notices stop the clock, as the preferences say. */
#pragma once

#include "sim/notice.h"

#include <adwaita.h>

/* What was low already, so that only falling low pauses. */
typedef struct {
    GHashTable *weak_pawns; /* Of StKey. */
    bool food_low;
} StAutoPause;

void st_auto_pause_init(StAutoPause *pause);
void st_auto_pause_clear(StAutoPause *pause);

/* For an event that asks for an answer, whether to stop and ask. */
bool st_auto_pause_for_prompts(void);
/* For a threat, a fall or a death. */
bool st_auto_pause_for_notice(const StNotice *notice);
/* For health or food that has just run low: the sentence that says so, or NULL to play on. */
char *st_auto_pause_for_levels(StAutoPause *pause, const StWorld *world, const StNotice *notice);

void st_auto_pause_fill_preferences(AdwPreferencesGroup *group);
