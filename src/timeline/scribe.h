/* Writes a journal from outside the simulation, by hearing its notices and looking at its pawns
 * after every tick. A run that has no scribe therefore pays nothing for journals. */
#pragma once

#include "timeline/journal.h"

typedef struct StScribe StScribe;

StScribe *st_scribe_new(void);
void st_scribe_free(StScribe *scribe);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StScribe, st_scribe_free)

StListener *st_scribe_listener(StScribe *scribe);
/* Writes down what has changed since its last look. */
void st_scribe_look(StScribe *scribe, const StWorld *world);
/* What it has written since this was last called. */
StJournal *st_scribe_take_page(StScribe *scribe);
