/* A scenario being edited: undo, the Design and Play modes, and the playhead. It lives on one
 * thread and sends long replays to a worker, so nothing here takes much more than a frame.
 *
 * Signals, both without arguments:
 *   "changed"       the scenario changed: an edit, undo or redo, or it was saved
 *   "view-changed"  the world shown, the mode, the playhead or a replay's progress changed */
#pragma once

#include "timeline/replay.h"
#include "timeline/revisions.h"

#include <gio/gio.h>

typedef enum {
    ST_MODE_DESIGN, /* Shows and edits the start. */
    ST_MODE_PLAY,   /* Shows the playhead, and records edits there. */
} StMode;

#define ST_TYPE_DOCUMENT (st_document_get_type())
G_DECLARE_FINAL_TYPE(StDocument, st_document, ST, DOCUMENT, GObject)

/* Takes `scenario`. It starts unmodified, in Design mode. */
StDocument *st_document_new(StScenario *scenario);

/* Both are good until the next signal: keep keys, not pointers or ids. */
const StScenario *st_document_get_scenario(StDocument *self);
const StWorld *st_document_get_world(StDocument *self);

/* Hears each notice once, as st_document_advance first passes its tick or as the command that
 * causes it is recorded. Borrowed; may be NULL. */
void st_document_set_listener(StDocument *self, StListener *listener);

/* Sees every tick that st_document_advance plays, and may halt it. Borrowed; may be NULL. */
void st_document_set_observer(StDocument *self, StObserver *observer);

/* Whether st_document_submit would take it. */
bool st_document_check(StDocument *self, const StCommand *command, GError **error);
/* One undo step, all or nothing. The mode, not a command's own tick, says when it happens. */
bool st_document_submit(StDocument *self, const StCommand *command, GError **error);
bool st_document_submit_all(StDocument *self, const GPtrArray *commands, GError **error);

/* For changes that no command makes. Each is one undo step, and takes the changed copy. */
void st_document_revise_history(StDocument *self, StHistory *history, const char *title);
void st_document_revise(StDocument *self, StScenario *scenario, const char *title);

/* Its data has faults, or its start has unknown ids. It then stays in Design mode, and nothing may
 * simulate or export it: making a replay of it is a critical warning. */
bool st_document_needs_repair(StDocument *self);

/* Takes on what another window or program made of its data folder. That is no undo step, and no
 * undo takes it back. It fails if the start can't exist under that data. */
bool st_document_follow_folder(StDocument *self, const StFolder *folder, GError **error);
/* While its folder has unsaved changes, whoever made them, the document is modified. */
void st_document_set_folder_unsaved(StDocument *self, bool unsaved);

bool st_document_can_undo(StDocument *self);
bool st_document_can_redo(StDocument *self);
void st_document_undo(StDocument *self);
void st_document_redo(StDocument *self);

/* The undo history. Step 0 is the document as it was opened, and has no title. */
guint st_document_count_steps(StDocument *self);
guint st_document_get_step(StDocument *self);
const char *st_document_get_step_title(StDocument *self, guint step);
const StRevisions *st_document_get_revisions(StDocument *self);
void st_document_go_to_step(StDocument *self, guint step);
/* After submitting, for a gesture that has a better name than its commands give it. */
void st_document_name_step(StDocument *self, const char *title);

enum {
    ST_NO_REVISION = 0, /* Marking this as saved leaves the document modified whatever is undone. */
};

/* Names the present contents; undo brings the earlier number back. Note it when a save begins,
 * and hand it to `mark_saved` once that has succeeded. */
uint64_t st_document_get_revision(StDocument *self);
void st_document_mark_saved(StDocument *self, uint64_t revision);
/* Rises whenever the start or its data changes, by undo too. */
uint32_t st_document_get_start_revision(StDocument *self);
/* Whether another program has changed or removed the file since it was read or saved. */
void st_document_set_file_differs(StDocument *self, bool differs);
bool st_document_is_edited(StDocument *self);   /* It isn't at the revision last saved. */
bool st_document_is_modified(StDocument *self); /* It is edited, or its file differs. */

StMode st_document_get_mode(StDocument *self);
void st_document_set_mode(StDocument *self, StMode mode); /* Keeps the playhead. */

StTick st_document_get_playhead(StDocument *self);
/* The latest tick that the playhead has reached. */
StTick st_document_get_horizon(StDocument *self);

/* These enter Play mode. After a seek the view may be stale for a while. */
void st_document_seek(StDocument *self, StTick tick);
/* Seeks with a copy of its replay that a worker has taken further since the last change. Takes it.
 */
void st_document_seek_with(StDocument *self, StReplay *replay, StTick tick);
/* Plays up to `ticks` on, for at most about `budget_us`, and says how many it managed. */
StTick st_document_advance(StDocument *self, StTick ticks, gint64 budget_us);

/* A worker is catching up with the playhead; meanwhile commands are refused. */
bool st_document_is_stale(StDocument *self);
double st_document_get_progress(StDocument *self); /* 0 to 1. */

/* The run behind Play mode, for skipped commands and explanations; NULL in Design mode and while
 * stale. Good until the next signal. */
const StReplay *st_document_get_replay(StDocument *self);
/* For a worker, in either mode: the run with what keyframes it has, at some tick. */
StReplay *st_document_copy_replay(StDocument *self);
