/* Takes down one decision, or one roll of the storyteller, as the deciding code makes it. Every
 * function that records does nothing with a NULL recorder, and recording never changes the choice.
 *
 * A provider says why it passes a candidate over, and may then give the numbers:
 *
 *     if (st_recorder_reject(recorder, cell, ST_REASON_UNRIPE))
 *         st_recorder_word(recorder, _("only %d%% grown"), percent);
 */
#pragma once

#include "sim/ai/reason.h"
#include "sim/why/outline.h"
#include "world/world.h"

typedef struct {
    StKey pawn;      /* Whose decisions to take down; of several, the last one stays. */
    StRow event;     /* Or whose roll. */
    GArray *entries; /* An outline. */
    StTick tick;
    StJob job;       /* The choice, once there is one. */
    StRow work;      /* The kind of work that was last asked. */
    StReason reason; /* The last one given. */

    const StWorld *world;                /* Good only while it records. */
    StDefs *defs;                        /* Keeps the codes alive. */
    int depth;                           /* Of the next candidate. */
    int32_t rejections[ST_REASON_COUNT]; /* Since the last heading. */
} StRecorder;

StRecorder *st_recorder_new(StKey pawn);
void st_recorder_free(StRecorder *recorder);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StRecorder, st_recorder_free)

/* For the pipeline. A decision ends with `choose`, and any other search with `end`. */
void st_recorder_begin(StRecorder *recorder, const StWorld *world);
void st_recorder_motive(StRecorder *recorder, StMotive motive);
void st_recorder_topic(StRecorder *recorder, StRowRef topic, int32_t level);
/* What follows belongs to the rung, and to none of its topics. */
void st_recorder_close_topic(StRecorder *recorder);
/* One that would have come after the winner. */
void st_recorder_unasked_topic(StRecorder *recorder, StRowRef topic, int32_t level);
/* Says so, unless reasons have just been given. */
void st_recorder_nothing_found(StRecorder *recorder);
void st_recorder_choose(StRecorder *recorder, const StJob *job);
void st_recorder_end(StRecorder *recorder);

/* For providers. Candidates come nearest first, so only a topic's first few rejections of each
 * reason are written down, and the rest counted: these are true for one that was written. With
 * ST_REASON_CLAIMED they find and name the claimant. */
bool st_recorder_reject(StRecorder *recorder, StCell cell, StReason reason);
bool st_recorder_reject_item(StRecorder *recorder, StCell cell, StReason reason, StRow item);
bool st_recorder_reject_row(StRecorder *recorder, StCell cell, StReason reason, StRowRef about);
bool st_recorder_reject_entity(StRecorder *recorder, const StEntity *entity, StReason reason);
/* After one of those was true: better words than the reason's own. */
G_GNUC_PRINTF(2, 3) void st_recorder_word(StRecorder *recorder, const char *format, ...);
/* Among candidates that aren't simply taken nearest first. The highest wins. */
void st_recorder_score(StRecorder *recorder, StCell cell, StRowRef about, int64_t score);

/* A condition of an event, worded whether it is open or shut. The result is `open`. */
#define ST_RECORDER_GATE(recorder, open, reason, ...)                                              \
    ((recorder) == NULL ? (open) : st_recorder_gate(recorder, open, reason, __VA_ARGS__))
G_GNUC_PRINTF(4, 5)
bool st_recorder_gate(StRecorder *recorder, bool open, StReason reason, const char *format, ...);

/* The last entry of that kind, or NULL. */
const StEntry *st_recorder_last(const StRecorder *recorder, StEntryKind kind);
