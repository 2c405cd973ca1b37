/* A painting tool under the pointer, hovering or being dragged. Nothing changes until the drag
 * ends, and then by one command. Cells may be off the map. */
#pragma once

#include "app/editor.h"
#include "app/tools/plan.h"

typedef struct StGesture StGesture;

StGesture *st_gesture_new(StEditor *editor);
void st_gesture_free(StGesture *gesture);

/* With `erase`, any tool takes away. True if that changed anything. */
bool st_gesture_move(StGesture *gesture, StCell cell, bool erase);
void st_gesture_begin(StGesture *gesture, StCell cell, bool erase);
void st_gesture_end(StGesture *gesture);
void st_gesture_cancel(StGesture *gesture);
bool st_gesture_is_dragging(const StGesture *gesture);

/* The world or the tool changed. */
void st_gesture_invalidate(StGesture *gesture);

/* What ending now would do, or NULL for nothing. Worked out when asked for, so at most once a
 * frame, and good until the next call here. */
const StPlan *st_gesture_get_plan(StGesture *gesture);
/* Translated: why the plan is refused, or its size. NULL if there is nothing to say. */
char *st_gesture_describe(StGesture *gesture);
