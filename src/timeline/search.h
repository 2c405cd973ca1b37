/* Looks through a stretch of a run for a lookout's hits. One thread runs it, while another may read
 * its progress. */
#pragma once

#include "timeline/lookout.h"
#include "timeline/worker.h"

typedef enum {
    ST_SEARCH_FIRST, /* The hits of the first tick that has any. */
    ST_SEARCH_LAST,
    ST_SEARCH_ALL,
} StSearchGoal;

typedef struct {
    StLookout *lookout; /* It owns these two. */
    StReplay *replay;
    StSearchGoal goal;
    StTick first,
        last;       /* Inclusive. With `last` just before `first`, it only readies the lookout. */
    int ticks_done; /* Atomic. */
    GArray *hits;   /* What a worker found. */
} StSearch;

/* Takes both. */
StSearch *st_search_new(StLookout *lookout, StReplay *replay, StSearchGoal goal, StTick first,
                        StTick last);
void st_search_free(StSearch *search);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StSearch, st_search_free)

/* StHit, or NULL if it was cancelled. A lookout that has just seen the tick before `first` goes on
 * from there, so a search for all may be run again for the next stretch. */
GArray *st_search_run(StSearch *search, GCancellable *cancellable);
double st_search_progress(const StSearch *search); /* 0 to 1. */

/* It may take the search's lookout and replay. */
typedef void (*StSearchDone)(GObject *owner, StSearch *search, const GArray *hits);

/* A search on a worker. Start from zeros. */
typedef struct {
    const StSearch *search; /* NULL unless one is under way. Only its progress may be read. */
    StWorker worker;
    StSearchDone done;
    GObject *owner;
} StSearching;

/* Takes `search`. `done` is called on this thread, unless it is cancelled first, as it must be
 * before `searching` or `owner` goes. */
void st_searching_start(StSearching *searching, StSearch *search, StSearchDone done,
                        GObject *owner);
void st_searching_cancel(StSearching *searching);
