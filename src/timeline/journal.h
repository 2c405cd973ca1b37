/* What happened in a run: each pawn's jobs, the weather and the notices. timeline/survey.h makes
 * one on a worker.
 *
 * Every list is in order of its records' first member, a tick, and a job, step or spell lasts until
 * the next. So a record never changes once written, and a journal only grows, is cut back, or
 * forgets its beginning. */
#pragma once

#include "sim/notice.h"

/* A position in the journal's `texts`. */
typedef guint32 StTextNumber;

/* ST_JOB_NONE also follows a pawn's last job. Idling is one job, however often it is chosen. */
typedef struct {
    StTick from;
    StJobKind kind;
    StTextNumber text;
    StReason last_failure; /* Why the job before it was given up, if it was. */
} StJobSpan;

typedef struct {
    StTick from;
    StStep step;
} StStepSpan;

typedef struct {
    StTick from;
    StRow weather;
    StTextNumber text;
} StSpell;

typedef struct {
    StTick tick;
    StNoticeKind kind;
    StCell cell; /* Or ST_NO_CELL. */
    StTextNumber text;
    StKey pawn; /* Or 0. */
} StLogEntry;

typedef struct {
    StKey pawn;
    StTextNumber name;
    bool colonist;
    GArray *jobs;  /* StJobSpan */
    GArray *steps; /* StStepSpan */
} StLane;

typedef struct {
    StTick reached;     /* The last tick that it covers; -1 for none. */
    GPtrArray *lanes;   /* StLane: colonists and then animals, by name. */
    GArray *weather;    /* StSpell */
    GArray *entries;    /* StLogEntry: every notice. */
    GArray *highlights; /* StLogEntry: the few that the story turns on. */
    GPtrArray *texts;   /* Translated plain text, each once. */
    guint cuts;         /* How often entries have been taken away. */
    guint clearings;    /* How often texts have. */

    GHashTable *text_numbers, *lanes_by_key;
} StJournal;

StJournal *st_journal_new(void);
void st_journal_free(StJournal *journal);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StJournal, st_journal_free)

StTextNumber st_journal_intern(StJournal *journal, const char *text);
static inline const char *st_journal_text(const StJournal *journal, StTextNumber number)
{
    return g_ptr_array_index(journal->texts, number);
}

/* NULL if there is none. */
StLane *st_journal_find_lane(const StJournal *journal, StKey pawn);
/* Makes it if need be. */
StLane *st_journal_lane(StJournal *journal, StKey pawn, const char *name, bool colonist);

/* `page` goes on from where `journal` ends. */
void st_journal_append(StJournal *journal, const StJournal *page);
/* Forgets what came after `tick`. */
void st_journal_cut(StJournal *journal, StTick tick);
void st_journal_clear(StJournal *journal);
/* If its lists pass `budget` bytes, forgets the oldest jobs, steps and entries, down to half. */
void st_journal_keep_within(StJournal *journal, size_t budget);

/* How many records of one of its lists lie at or before `tick`. */
guint st_journal_count_until(const GArray *list, StTick tick);
/* The tick of a record; past the last, the tick after those that the journal covers. */
StTick st_journal_tick_of(const StJournal *journal, const GArray *list, guint position);
