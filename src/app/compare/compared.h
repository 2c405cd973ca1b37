/* The other run that an editor's present one is compared with, if any. It is followed to the
 * playhead for as long as one is chosen.
 *
 * Signals, without arguments:
 *   "chosen"   it is another run than before, or none
 *   "changed"  after that, and whenever the contrast or the parting changes */
#pragma once

#include "app/editor.h"
#include "timeline/comparison.h"

enum {
    ST_MOST_DIFFERENCES_LISTED = 500,
};

/* From 0 up, a choice is a position among the history's branches. */
enum {
    ST_COMPARED_NONE = -3,
    ST_COMPARED_BEFORE_EDIT,
    ST_COMPARED_NO_COMMANDS,
};

#define ST_TYPE_COMPARED (st_compared_get_type())
G_DECLARE_FINAL_TYPE(StCompared, st_compared, ST, COMPARED, GObject)

/* The editor owns it. */
StCompared *st_compared_of(StEditor *editor);

/* A branch stays chosen when it is renamed or moves in the list. */
void st_compared_choose(StCompared *self, int choice);
int st_compared_get_choice(StCompared *self);
char *st_compared_name_choice(StCompared *self, int choice);
/* NULL with none chosen, before any edit, and while the document needs repair. */
const StRun *st_compared_get_run(StCompared *self);

StComparison *st_compared_get_comparison(StCompared *self);
/* The other run's world, if that is at the playhead or keeping up with it; else NULL. */
const StWorld *st_compared_get_ghosts(StCompared *self);

/* Where they part, or ST_NEVER if they don't up to `through`. It is false while that is being
 * looked for, which it is only once asked. */
bool st_compared_find_parting(StCompared *self, StTick *tick, StTick *through);
