/* An outline as rows that fold. Pointing at a row lights its cells, and those of the rows under it,
 * on the map; activating one with nothing under it selects its cell. */
#pragma once

#include "app/editor.h"

#include <adwaita.h>

#define ST_TYPE_OUTLINE_VIEW (st_outline_view_get_type())
G_DECLARE_FINAL_TYPE(StOutlineView, st_outline_view, ST, OUTLINE_VIEW, AdwBin)

void st_outline_view_attach(StOutlineView *self, StEditor *editor);
/* Borrowed until the next call; may be NULL. What the user folded or unfolded stays so. */
void st_outline_view_show(StOutlineView *self, const GArray *outline);
