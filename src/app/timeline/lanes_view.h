/* The picture in the Timeline panel: what it says when pointed at, and does when clicked. */
#pragma once

#include "app/charts/canvas.h"
#include "app/editor.h"

#define ST_TYPE_LANES_VIEW (st_lanes_view_get_type())
G_DECLARE_FINAL_TYPE(StLanesView, st_lanes_view, ST, LANES_VIEW, StCanvas)

StLanesView *st_lanes_view_new(StEditor *editor);
/* Asks for more of the journal, and draws again if anything that it shows has changed. */
void st_lanes_view_refresh(StLanesView *self);
/* Up and down the lanes, in pixels. */
GtkAdjustment *st_lanes_view_get_scroll(StLanesView *self);
/* Whether any time has been played. Until then it wants room only for its heading. */
bool st_lanes_view_is_open(StLanesView *self);
