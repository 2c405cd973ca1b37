#include "timeline/search.h"

#include "base/bounds.h"

enum {
    SLICE_US = 5000,
    FIRST_STRETCH_TICKS = 2400,
    LONGEST_STRETCH_TICKS = 4 * ST_TICKS_PER_DAY,
};

StSearch *st_search_new(StLookout *lookout, StReplay *replay, StSearchGoal goal, StTick first,
                        StTick last)
{
    StSearch *search = g_new(StSearch, 1);
    *search = (StSearch){lookout, replay, goal, MAX(first, st_replay_start_tick(replay)),
                         MIN(last, ST_MAX_TICK)};
    return search;
}

void st_search_free(StSearch *search)
{
    g_clear_pointer(&search->lookout, st_lookout_free);
    g_clear_pointer(&search->replay, st_replay_free);
    g_clear_pointer(&search->hits, g_array_unref);
    g_free(search);
}

double st_search_progress(const StSearch *search)
{
    double whole = MAX(search->last - search->first, 1);
    return MIN(g_atomic_int_get(&search->ticks_done) / whole, 1);
}

static StTick now(const StSearch *search)
{
    return st_replay_world(search->replay)->globals.tick;
}

/* The ticks after `counted_from` count as progress. */
static void wind(StSearch *search, StTick tick, StTick counted_from, GCancellable *cancellable)
{
    const StObserver *observer = st_lookout_observer(search->lookout);
    while (now(search) != tick && !observer->listener.halt &&
           !g_cancellable_is_cancelled(cancellable)) {
        StTick before = MAX(now(search), counted_from);
        st_replay_seek_until(search->replay, tick, g_get_monotonic_time() + SLICE_US);
        g_atomic_int_add(&search->ticks_done, MAX(now(search) - before, 0));
    }
}

static GArray *scan(StSearch *search, StTick first, StTick last, GCancellable *cancellable)
{
    StLookout *lookout = search->lookout;
    StTick start = st_replay_start_tick(search->replay);
    bool goes_on =
        first > start && st_lookout_seen(lookout) == first - 1 && now(search) == first - 1;
    StTick from = first - 1 - st_lookout_memory(lookout);
    if (!goes_on)
        st_lookout_begin(lookout, first, search->goal == ST_SEARCH_FIRST);
    if (!goes_on && from >= start)
        wind(search, from, ST_NEVER, cancellable);
    StObserver *observer = st_lookout_observer(lookout);
    st_replay_set_observer(search->replay, observer);
    if (!goes_on && from < start)
        st_replay_restart(search->replay);
    else if (!goes_on)
        observer->look(observer, st_replay_world(search->replay));
    wind(search, MAX(last, start), first, cancellable);
    st_replay_set_observer(search->replay, NULL);
    return st_lookout_take_hits(lookout);
}

/* Time runs one way only, so it plays stretches that lie ever further back. */
static GArray *scan_backwards(StSearch *search, GCancellable *cancellable)
{
    g_autoptr(GArray) hits = st_hits_new();
    StTick stretch = MAX(FIRST_STRETCH_TICKS, st_lookout_memory(search->lookout));
    for (StTick last = search->last;
         last >= search->first && hits->len == 0 && !g_cancellable_is_cancelled(cancellable);) {
        StTick first = MAX(search->first, last - stretch + 1);
        g_array_unref(hits);
        hits = scan(search, first, last, cancellable);
        last = first - 1;
        stretch = MIN(2 * stretch, LONGEST_STRETCH_TICKS);
    }
    guint earlier = 0;
    while (earlier < hits->len && g_array_index(hits, StHit, earlier).tick <
                                      g_array_index(hits, StHit, hits->len - 1).tick)
        earlier++;
    return g_array_remove_range(g_steal_pointer(&hits), 0, earlier);
}

GArray *st_search_run(StSearch *search, GCancellable *cancellable)
{
    g_atomic_int_set(&search->ticks_done, 0);
    g_autoptr(GArray) hits = search->goal == ST_SEARCH_LAST
                                 ? scan_backwards(search, cancellable)
                                 : scan(search, search->first, search->last, cancellable);
    return g_cancellable_is_cancelled(cancellable) ? NULL : g_steal_pointer(&hits);
}

static void work(gpointer data, GCancellable *cancellable)
{
    StSearch *search = data;
    search->hits = st_search_run(search, cancellable);
}

static void on_done(gpointer owner, gpointer data)
{
    StSearching *searching = owner;
    StSearch *search = data;
    searching->search = NULL;
    searching->done(searching->owner, search, search->hits);
}

static const StErrandType search_errand = {work, on_done, (GDestroyNotify)st_search_free};

void st_searching_start(StSearching *searching, StSearch *search, StSearchDone done, GObject *owner)
{
    *searching = (StSearching){search, searching->worker, done, owner};
    st_worker_start(&searching->worker, &search_errand, search, searching);
}

void st_searching_cancel(StSearching *searching)
{
    st_worker_cancel(&searching->worker);
    searching->search = NULL;
}
