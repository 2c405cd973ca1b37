/* The slots of one pack or container, as buttons. It only shows them, and says what was done.
 *
 * Signal "used" (int slot, int use), where slots count from 1 and `use` is an StSlotUse. */
#pragma once

#include "world/world.h"

#include <gtk/gtk.h>

typedef enum {
    ST_SLOT_USE_WHOLE, /* A click or Enter. */
    ST_SLOT_USE_SPLIT,
    ST_SLOT_USE_QUICK,
    ST_SLOT_USE_DRAG, /* A drag begins there, */
    ST_SLOT_USE_DROP, /* lands there, */
    ST_SLOT_USE_END,  /* and is over, landed or not. */
} StSlotUse;

enum {
    ST_SLOT_COLUMNS = 8,
};

#define ST_TYPE_SLOT_GRID (st_slot_grid_get_type())
G_DECLARE_FINAL_TYPE(StSlotGrid, st_slot_grid, ST, SLOT_GRID, GtkGrid)

/* Its buttons are named after it: "pack-1" and so on. */
StSlotGrid *st_slot_grid_new(const char *name);
/* `owner` may be NULL. The stack with the key `lifted` is marked as picked up. */
void st_slot_grid_show(StSlotGrid *self, const StWorld *world, const StEntity *owner, StKey lifted);
