/* What an edit does to the run, shown around the map. In Design mode, once the playhead has left
 * the start, a pane beside the map shows that tick, and before against after the last edit. In Play
 * mode the map shows the tick itself, and a card over it does the rest, after an edit of the data
 * or the start. The setting "show-preview" hides both. */
#pragma once

#include "app/map/map_view.h"
#include "timeline/comparison.h"

#define ST_TYPE_PREVIEW (st_preview_get_type())
G_DECLARE_FINAL_TYPE(StPreview, st_preview, ST, PREVIEW, StPanel)

/* Once, before it is attached; it attaches the map too. */
void st_preview_hold(StPreview *self, StMapView *map);
StComparison *st_preview_get_comparison(StPreview *self);
