/* The entries of a journal that pass a filter. As the journal grows only its new entries are looked
 * at, and each different text only once. */
#pragma once

#include "timeline/journal.h"

typedef struct StLogFilter StLogFilter;

#define ST_NOTICE_BIT(kind) (UINT64_C(1) << (kind))
#define ST_ALL_NOTICES UINT64_MAX

/* At first everything passes. */
StLogFilter *st_log_filter_new(void);
void st_log_filter_free(StLogFilter *filter);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StLogFilter, st_log_filter_free)

/* An entry must hold every one of `words`, in any order and letter case. A `pawn` of 0 is any. */
void st_log_filter_set(StLogFilter *filter, const char *words, uint64_t kinds, StKey pawn);
/* Always for the same journal. Gives how many of the first rows are as they were. */
guint st_log_filter_update(StLogFilter *filter, const StJournal *journal);

guint st_log_filter_count(const StLogFilter *filter);
/* NULL if the journal has lost it since the last update. */
const StLogEntry *st_log_filter_row(const StLogFilter *filter, const StJournal *journal, guint row);
/* How many rows lie at or before `tick`. */
guint st_log_filter_count_until(const StLogFilter *filter, StTick tick);
