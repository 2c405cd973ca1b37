/* The tool in hand under the pointer or the cell cursor, hovering or being dragged. Nothing changes
 * until the drag ends, and then in one undo step. Cells may be off the map. */
#pragma once

#include "app/tools/plan.h"

typedef struct StGesture StGesture;

StGesture *st_gesture_new(StEditor *editor);
void st_gesture_free(StGesture *gesture);

/* With Shift a painting tool erases and a selection grows; with Ctrl a selection shrinks and a
 * shape is as high as it is wide. True if that changed anything. */
bool st_gesture_move(StGesture *gesture, StCell cell, GdkModifierType keys);
/* These two begin where it is. */
void st_gesture_begin(StGesture *gesture);
/* Whatever the tool: a click picks the material there, and a drag takes up a stamp. */
void st_gesture_begin_capture(StGesture *gesture);
void st_gesture_end(StGesture *gesture);
void st_gesture_cancel(StGesture *gesture);
bool st_gesture_is_dragging(const StGesture *gesture);
/* A drag from here would move the selection, or does. */
bool st_gesture_moves(StGesture *gesture);

/* Flips or turns what is being moved, or else the stamp, the selection or the thing in hand. */
void st_gesture_orient(StGesture *gesture, StOrientation orientation);

/* The world or the tool changed. */
void st_gesture_invalidate(StGesture *gesture);

/* What ending now would do, or NULL for nothing. Worked out when asked for, so at most once a
 * frame, and good until the next call here. */
const StPlan *st_gesture_get_plan(StGesture *gesture);
