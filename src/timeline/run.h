/* All that decides a run: a start, with its data, and the commands recorded on it. It never changes
 * and costs next to nothing to make, so any thread may hold one. */
#pragma once

#include "timeline/document.h"
#include "world/snapshot.h"

typedef struct {
    StSnapshot *start;
    GPtrArray *commands; /* StCommand, by tick. */
} StRun;

StRun *st_run_new(const StSnapshot *start, const GPtrArray *commands);
StRun *st_run_ref(const StRun *run); /* Accepts NULL. */
void st_run_unref(StRun *run);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StRun, st_run_unref)

/* Made of the very same start and commands. Either may be NULL. */
bool st_run_equal(const StRun *a, const StRun *b);
/* Of its last command, or else of its start. */
StTick st_run_last_tick(const StRun *run);
/* With no history but its commands. */
StScenario *st_run_to_scenario(const StRun *run);

/* The document's present run. */
StRun *st_run_of_document(StDocument *document);
/* Its run before the last undo step that changed the run, or NULL if none did or that run needed
 * repair. `title`, unless NULL, gets that step's. */
StRun *st_run_before_edit(StDocument *document, const char **title);
