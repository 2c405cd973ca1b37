/* The layers as the user sees them: each can be hidden, locked and dimmed. */
#pragma once

#include "app/tools/material.h"
#include "edit/excerpt.h"

typedef struct {
    const char *name;  /* Its actions are "show-" and "lock-" and this. */
    const char *label; /* Pass it through _(). */
    unsigned show;     /* StShow flags. */
    StParts parts;
} StLayerRow;

enum {
    ST_LAYER_ROW_COUNT = 10,
};

extern const StLayerRow st_layer_rows[ST_LAYER_ROW_COUNT];

/* The one that laying that changes. */
const StLayerRow *st_layer_row_of(const StGhost *ghost);
/* All but those of the rows that `show` lacks. */
StParts st_parts_of_layers(unsigned show);
