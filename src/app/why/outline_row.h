/* One entry of an outline: a sign, its name, its note beneath and its figure at the end. */
#pragma once

#include "sim/why/outline.h"

#include <gtk/gtk.h>

#define ST_TYPE_OUTLINE_ROW (st_outline_row_get_type())
G_DECLARE_FINAL_TYPE(StOutlineRow, st_outline_row, ST, OUTLINE_ROW, GtkListBoxRow)

typedef enum {
    ST_FOLD_NONE, /* Nothing lies under it. */
    ST_FOLD_SHUT,
    ST_FOLD_OPEN,
} StFold;

void st_outline_row_show(StOutlineRow *self, const StEntry *entry, StFold fold);
