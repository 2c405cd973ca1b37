/* The answer to one "why?", ready to print or show. Its makers only put into words what the
 * deciding code told a recorder, and what the world holds. */
#pragma once

#include "sim/ai/recorder.h"

typedef struct {
    char *title;      /* What was asked about. */
    GString *answer;  /* A line or a few, with no newline at the end. */
    GArray *headings; /* guint: where those of its lines begin that head others. */
    const char *code; /* Stable: the gist of its first line. */
    GArray *entries;  /* An outline of the detail. */
    StValue *facts;   /* An object for scripts. */
    StDefs *defs;     /* Keeps the codes alive. */
} StExplanation;

/* Takes `title`. */
StExplanation *st_explanation_new(const StWorld *world, char *title);
void st_explanation_free(StExplanation *explanation);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StExplanation, st_explanation_free)

/* A further line of the answer. The first one's code stands. */
G_GNUC_PRINTF(3, 4)
void st_explanation_say(StExplanation *explanation, const char *code, const char *format, ...);
void st_explanation_head(StExplanation *explanation, const char *code, const char *heading);
/* Its facts, with "code", "answer" and "entries". */
StValue *st_explanation_write(const StExplanation *explanation);

/* Each of these adds to it. Those that take a recorder empty that. */
void st_explain_decision(StExplanation *explanation, StRecorder *decision);
/* The steps, path and claims of the pawn's job. */
void st_explain_job(StExplanation *explanation, const StWorld *world, const StPawn *pawn);
void st_explain_mood(StExplanation *explanation, const StWorld *world, const StPawn *pawn);
/* Why each colonist isn't doing the work that a cell has. False if it has none. */
bool st_explain_work_at(StExplanation *explanation, const StWorld *world, StCell cell);
/* `world` is any of the run, for the event's record up to then. */
void st_explain_roll(StExplanation *explanation, const StWorld *world, StRecorder *roll);
