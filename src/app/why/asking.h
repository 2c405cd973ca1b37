/* Puts a question to a document's run, in a worker. */
#pragma once

#include "timeline/document.h"
#include "timeline/question.h"

/* About what the document shows, whatever `question.tick` is: the playhead, or in Design mode the
 * start, where a pawn with no job yet is asked about its first. The document must not be stale. */
void st_ask_async(GObject *owner, StDocument *document, StQuestion question,
                  GCancellable *cancellable, GAsyncReadyCallback on_answered);
/* NULL if it was cancelled. */
StExplanation *st_ask_finish(GAsyncResult *result);
