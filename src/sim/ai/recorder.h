/* Takes down one decision as the deciding code makes it. Every function that records does nothing
 * with a NULL recorder, and recording never changes the choice. */
#pragma once

#include "sim/ai/reason.h"
#include "world/world.h"

typedef enum {
    ST_ENTRY_MOTIVE,   /* A rung of the pipeline is tried. */
    ST_ENTRY_TOPIC,    /* Within it: a need or a kind of work. */
    ST_ENTRY_REJECTED, /* Within that: a candidate, or the whole topic if it has no cell. */
    ST_ENTRY_SCORED,
    ST_ENTRY_CHOSEN,
} StEntryKind;

typedef struct {
    StEntryKind kind;
    const char *code; /* Stable: the name of the motive, topic, reason or job. */
    char *text;       /* Translated plain text, without the cell. */
    StCell cell;      /* Or ST_NO_CELL. */
    int32_t score;
} StEntry;

typedef struct {
    StKey pawn;      /* Whose decisions to take down; of several, the last one stays. */
    GArray *entries; /* StEntry */
    StTick tick;     /* These two describe the choice, once there is one. */
    StJobKind chosen;
    StReason reason; /* The last one given. */
    int rejections;  /* In a row. */
    StDefs *defs;    /* Keeps the codes alive. */
} StRecorder;

StRecorder *st_recorder_new(StKey pawn);
void st_recorder_free(StRecorder *recorder);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StRecorder, st_recorder_free)

/* How far to indent an entry: 0 to 2. */
int st_entry_depth(const StEntry *entry);
/* An indented line an entry, translated. */
char *st_recorder_to_string(const StRecorder *recorder);
/* {"tick", "job", "entries": [{"kind", "code", "text", "at", "score"}]} */
StValue *st_recorder_write(const StRecorder *recorder);

void st_recorder_begin(StRecorder *recorder, const StWorld *world);
void st_recorder_motive(StRecorder *recorder, StMotive motive);
void st_recorder_topic(StRecorder *recorder, StRowRef topic, int32_t level);
void st_recorder_reject(StRecorder *recorder, StCell cell, StReason reason);
/* With the item that it concerns. */
void st_recorder_reject_item(StRecorder *recorder, StCell cell, StReason reason, StRow item);
void st_recorder_reject_row(StRecorder *recorder, StCell cell, StReason reason, StRowRef about);
/* Says so, unless reasons have just been given. */
void st_recorder_nothing_found(StRecorder *recorder);
void st_recorder_score(StRecorder *recorder, StCell cell, StRow item, int32_t score);
void st_recorder_choose(StRecorder *recorder, const StWorld *world, const StJob *job);
