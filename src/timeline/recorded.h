/* Changing when a document's recorded commands happen, or where its run begins. Each change is one
 * undo step, and each `position` is in the history's commands. */
#pragma once

#include "timeline/document.h"

/* After those that are at `tick` already. */
bool st_recorded_move(StDocument *document, guint position, StTick tick, GError **error);
void st_recorded_delete(StDocument *document, guint position);

/* Makes the recorded edits on the start instead, in order. Orders, events and answers belong to
 * their moment, and stay recorded. So do the edits that the start refuses: `refused` gets their
 * number. Fails if that leaves none to move. */
bool st_recorded_move_to_start(StDocument *document, guint *refused, GError **error);

/* Makes the world at the playhead the start. It keeps the later commands, and the branches that are
 * the same run up to there: `dropped` gets the number of the others. */
bool st_recorded_start_at_playhead(StDocument *document, guint *dropped, GError **error);
