/* A registry as a table that can be searched and sorted, with a column for each field.
 *
 * Signal "chosen": the user selected other rows, and at least one. */
#pragma once

#include "defs/defs.h"

#include <adwaita.h>

#define ST_TYPE_ROW_LIST (st_row_list_get_type())
G_DECLARE_FINAL_TYPE(StRowList, st_row_list, ST, ROW_LIST, AdwBin)

/* Within one registry, the selection, order and scroll position stay. */
void st_row_list_show(StRowList *self, const StDefs *defs, StRegistry registry);
void st_row_list_search(StRowList *self, const char *text);

/* In the order shown. */
GStrv st_row_list_get_selected(StRowList *self);
/* Selects that row alone and scrolls to it; with a NULL `id`, the first. False if it isn't shown.
 */
bool st_row_list_select(StRowList *self, const char *id);
