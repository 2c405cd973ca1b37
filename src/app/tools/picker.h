/* Taking up what lies on the map. */
#pragma once

#include "app/editor.h"

/* Chooses the uppermost material shown on that cell, or `again` the one below that in hand. */
void st_pick_at(StEditor *editor, StCell cell, bool again);
