#include "app/breaks/stopper.h"

#include "app/breaks/hunter.h"

typedef struct {
    StEditor *editor;
    StLookout *lookout; /* NULL with no breakpoints, and while a worker readies it. */
    bool posted;        /* It has the document's present breakpoints. */
    StSearching readying;
} Stopper;

static const char key[] = "st-stopper";

static void stopper_free(gpointer data)
{
    Stopper *stopper = data;
    st_searching_cancel(&stopper->readying);
    g_clear_pointer(&stopper->lookout, st_lookout_free);
    g_free(stopper);
}

static void stand_down(Stopper *stopper)
{
    st_document_set_observer(st_editor_get_document(stopper->editor), NULL);
    st_player_set_held(st_editor_get_player(stopper->editor), false);
    st_searching_cancel(&stopper->readying);
    g_clear_pointer(&stopper->lookout, st_lookout_free);
    stopper->posted = false;
}

static void follow(Stopper *stopper);

static void on_ready(GObject *editor, StSearch *search, const GArray *hits G_GNUC_UNUSED)
{
    Stopper *stopper = g_object_get_data(editor, key);
    stopper->lookout = g_steal_pointer(&search->lookout);
    st_player_set_held(st_editor_get_player(stopper->editor), false);
    follow(stopper);
}

/* Detectors must first see the run that led up to the playhead, and play waits for that. */
static void post(Stopper *stopper, StDocument *document)
{
    stand_down(stopper);
    stopper->posted = true;
    g_autoptr(StLookout) lookout = st_lookout_new();
    if (st_lookout_add_pinned(lookout, st_document_get_scenario(document)) == 0)
        return;
    StTick now = st_document_get_playhead(document);
    if (st_lookout_memory(lookout) == 0) {
        st_lookout_begin(lookout, now + 1, true);
        StObserver *observer = st_lookout_observer(lookout);
        observer->look(observer, st_document_get_world(document));
        stopper->lookout = g_steal_pointer(&lookout);
        return;
    }
    st_player_set_held(st_editor_get_player(stopper->editor), true);
    st_searching_start(&stopper->readying,
                       st_search_new(g_steal_pointer(&lookout), st_document_copy_replay(document),
                                     ST_SEARCH_FIRST, now + 1, now),
                       on_ready, G_OBJECT(stopper->editor));
}

static void stop(Stopper *stopper, StDocument *document)
{
    g_autoptr(GArray) hits = st_lookout_take_hits(stopper->lookout);
    const StHit *hit = &g_array_index(hits, StHit, 0);
    const StPins *pins = &st_document_get_scenario(document)->history->pins;
    st_player_pause(st_editor_get_player(stopper->editor));
    st_hunter_announce(st_hunter_of(stopper->editor), hit,
                       st_pins_write_one(pins, ST_PIN_BREAKPOINT, hit->number));
}

static void follow(Stopper *stopper)
{
    StDocument *document = st_editor_get_document(stopper->editor);
    if (stopper->lookout != NULL && st_lookout_observer(stopper->lookout)->listener.halt)
        stop(stopper, document);
    bool playing = st_player_is_playing(st_editor_get_player(stopper->editor)) &&
                   st_document_get_replay(document) != NULL;
    if (playing &&
        (!stopper->posted || (stopper->lookout != NULL && st_lookout_seen(stopper->lookout) !=
                                                              st_document_get_playhead(document))))
        post(stopper, document);
    bool watching = playing && stopper->lookout != NULL;
    st_document_set_observer(document, watching ? st_lookout_observer(stopper->lookout) : NULL);
}

static void on_changed(Stopper *stopper)
{
    stand_down(stopper);
    follow(stopper);
}

void st_stopper_attach(StEditor *editor)
{
    Stopper *stopper = g_new0(Stopper, 1);
    stopper->editor = editor;
    g_object_set_data_full(G_OBJECT(editor), key, stopper, stopper_free);
    g_signal_connect_swapped(editor, "changed", G_CALLBACK(on_changed), stopper);
    g_signal_connect_swapped(editor, "view-changed", G_CALLBACK(follow), stopper);
    g_signal_connect_swapped(st_editor_get_player(editor), "notify::playing", G_CALLBACK(follow),
                             stopper);
}
