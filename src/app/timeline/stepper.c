#include "app/timeline/stepper.h"

#include "timeline/worker.h"

#include <glib/gi18n.h>

enum {
    /* A held key must not go on stepping for long after it is let go. */
    MOST_WAITING = 4,
};

typedef struct {
    StKey pawn;
    StStride stride;
    bool forwards;
} Request;

typedef struct {
    Request request;
    StReplay *replay;
    StTick from, found;
} Search;

typedef struct {
    GArray *waiting; /* Request */
    StWorker worker;
    StTick from; /* Where it left the playhead. Any other seek ends the stepping. */
} Stepper;

static const char stepper_key[] = "stepper";

static Stepper *stepper_of(StEditor *editor)
{
    return g_object_get_data(G_OBJECT(editor), stepper_key);
}

static void give_up(StEditor *editor)
{
    Stepper *stepper = stepper_of(editor);
    g_array_set_size(stepper->waiting, 0);
    st_worker_cancel(&stepper->worker);
}

static void search_free(gpointer data)
{
    st_replay_free(((Search *)data)->replay);
    g_free(data);
}

static void run_search(gpointer data, GCancellable *cancellable)
{
    Search *search = data;
    const Request *request = &search->request;
    st_replay_seek(search->replay, search->from);
    search->found = st_stride_find(search->replay, request->pawn, request->stride,
                                   request->forwards, cancellable);
}

static void on_found(gpointer editor, gpointer data)
{
    const Search *search = data;
    if (search->found != ST_NEVER) {
        stepper_of(editor)->from = search->found;
        st_editor_seek(editor, search->found);
        return;
    }
    give_up(editor);
    st_editor_say(editor, search->request.forwards
                              ? _("The selected pawn begins nothing in the next three days")
                              : _("The selected pawn began nothing just before this"));
}

static const StErrandType searching = {run_search, on_found, search_free};

static void go_on(StEditor *editor)
{
    Stepper *stepper = stepper_of(editor);
    StDocument *document = st_editor_get_document(editor);
    StTick playhead = st_document_get_playhead(document);
    if (st_document_get_mode(document) != ST_MODE_PLAY || playhead != stepper->from)
        give_up(editor);
    if (st_worker_is_busy(&stepper->worker) || stepper->waiting->len == 0 ||
        st_document_get_replay(document) == NULL)
        return;
    Search *search = g_new(Search, 1);
    *search = (Search){g_array_index(stepper->waiting, Request, 0),
                       st_replay_fork(st_document_get_replay(document)), playhead};
    g_array_remove_index(stepper->waiting, 0);
    st_worker_start(&stepper->worker, &searching, search, editor);
}

static void stepper_free(gpointer data)
{
    Stepper *stepper = data;
    st_worker_cancel(&stepper->worker);
    g_array_unref(stepper->waiting);
    g_free(stepper);
}

void st_stepper_step(StEditor *editor, StStride stride, bool forwards)
{
    Request request = {st_editor_get_selection(editor).pawn, stride, forwards};
    if (request.pawn == 0) {
        st_editor_say(editor, _("Select a pawn to step through its jobs"));
        return;
    }
    if (stepper_of(editor) == NULL) {
        Stepper *stepper = g_new(Stepper, 1);
        *stepper = (Stepper){g_array_new(FALSE, FALSE, sizeof(Request))};
        g_object_set_data_full(G_OBJECT(editor), stepper_key, stepper, stepper_free);
        g_signal_connect(editor, "changed", G_CALLBACK(give_up), NULL);
        g_signal_connect(editor, "view-changed", G_CALLBACK(go_on), NULL);
    }
    st_editor_set_playing(editor, false);
    st_editor_set_mode(editor, ST_MODE_PLAY);
    stepper_of(editor)->from = st_document_get_playhead(st_editor_get_document(editor));
    if (stepper_of(editor)->waiting->len < MOST_WAITING)
        g_array_append_val(stepper_of(editor)->waiting, request);
    go_on(editor);
}
