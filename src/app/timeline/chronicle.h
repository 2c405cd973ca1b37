/* What an editor's Timeline, Log and Charts share: the journal and the series of its run, the run
 * that the charts compare it with, and the stretch of time in view. Nothing is replayed unless a
 * panel asks.
 *
 * Signals:
 *   "grown"         there is more to show; whoever is in view asks again
 *   "view-changed"  the ticks in view or the playhead moved */
#pragma once

#include "app/charts/canvas.h"
#include "app/editor.h"
#include "timeline/survey.h"

#define ST_TYPE_CHRONICLE (st_chronicle_get_type())
G_DECLARE_FINAL_TYPE(StChronicle, st_chronicle, ST, CHRONICLE, GObject)

/* The editor owns it. */
StChronicle *st_chronicle_of(StEditor *editor);

/* As far as it has got towards the latest tick played. It is the same journal every time. */
const StJournal *st_chronicle_ask_journal(StChronicle *self);
/* `texts` is NULL-terminated. */
void st_chronicle_ask_series(StChronicle *self, const char *const *texts);
/* One of those last asked for, in this run or the other; NULL if there is no other. */
const StSeries *st_chronicle_get_series(StChronicle *self, const char *text, bool other);

/* Of the run that app/compare/compared.h has chosen, as of the last asking. */
const char *st_chronicle_get_other_name(StChronicle *self); /* NULL if there is none. */

/* The ticks in view, within the time span. It moves to keep up with the playhead. */
GtkAdjustment *st_chronicle_get_view(StChronicle *self);
/* About the playhead. A `factor` of 0 shows the whole run. */
void st_chronicle_zoom(StChronicle *self, double factor);
/* From now on `canvas` shows and moves that view, shows the playhead, and seeks where picked. */
void st_chronicle_tie(StChronicle *self, StCanvas *canvas);
