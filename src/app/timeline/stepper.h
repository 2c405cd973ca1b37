/* Steps the playhead by the selected pawn's decisions or job steps. The search runs on a worker,
 * and steps asked for meanwhile follow in turn. */
#pragma once

#include "app/editor.h"
#include "timeline/stepping.h"

void st_stepper_step(StEditor *editor, StStride stride, bool forwards);
