/* Puts a question to a document's run, in a worker. */
#pragma once

#include "timeline/document.h"
#include "timeline/question.h"
#include "timeline/worker.h"

/* Takes `explanation`. */
typedef void (*StAnswered)(GObject *owner, StExplanation *explanation);

/* About what the document shows, whatever `question.tick` is: the playhead, or in Design mode the
 * start, where a pawn with no job yet is asked about its first. The document must not be stale. */
void st_ask(StWorker *worker, StDocument *document, StQuestion question, StAnswered answered,
            GObject *owner);
