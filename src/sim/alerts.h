/* What is wrong in the colony right now. Unlike notices, alerts are read off the state, so they
 * are true of whatever tick is shown. */
#pragma once

#include "world/world.h"

typedef struct {
    const char *code; /* Stable. */
    char *text;       /* Translated plain text. */
    bool urgent;
    StCell cell; /* Or ST_NO_CELL. */
    StKey pawn;  /* Or 0. */
} StAlert;

/* StAlert, the urgent ones first. */
GArray *st_alerts_list(const StWorld *world);

/* There is less than the colonists eat in a day. */
bool st_food_is_low(const StWorld *world);
