#include "app/breaks/hunter.h"

#include "app/time_text.h"
#include "base/failure.h"

#include <glib/gi18n.h>

enum {
    PROGRESS_INTERVAL_MS = 150,
    /* A search forwards has no natural end. */
    LOOK_AHEAD_TICKS = ST_SEASON_COUNT * ST_DAYS_PER_SEASON * ST_TICKS_PER_DAY,
};

struct _StHunter {
    GObject parent_instance;
    StEditor *editor; /* It owns the hunter. */
    StValue *latest;

    StSearching searching;
    StPinKind kind;
    StTick playhead; /* When the search began. */
    guint progress_timer;
    bool slow;
};
G_DEFINE_FINAL_TYPE(StHunter, st_hunter, G_TYPE_OBJECT)

void st_hunter_cancel(StHunter *self)
{
    st_searching_cancel(&self->searching);
    g_clear_handle_id(&self->progress_timer, g_source_remove);
    if (!self->slow)
        return;
    self->slow = false;
    g_signal_emit_by_name(self, "progressed");
}

double st_hunter_get_progress(StHunter *self)
{
    return self->slow ? st_search_progress(self->searching.search) : -1;
}

void st_hunter_announce(StHunter *self, const StHit *hit, StValue *breakpoint)
{
    st_value_unref(self->latest);
    self->latest = breakpoint;
    st_editor_reveal(self->editor, (StSelection){hit->cell, hit->pawn});
    st_editor_say(self->editor, hit->text);
}

const StValue *st_hunter_get_latest(StHunter *self)
{
    return self->latest;
}

static void say_nothing_found(StHunter *self, const StSearch *search)
{
    g_autofree char *time = st_time_text(search->last);
    g_autofree char *message = search->goal == ST_SEARCH_FIRST
                                   ? g_strdup_printf(_("Nothing found from here to %s"), time)
                                   : g_strdup(_("Nothing found before the playhead"));
    st_editor_say(self->editor, message);
}

static void on_found(GObject *owner, StSearch *search, const GArray *hits)
{
    StHunter *self = ST_HUNTER(owner);
    st_hunter_cancel(self);
    if (hits->len == 0) {
        say_nothing_found(self, search);
        return;
    }
    const StHit *hit = &g_array_index(hits, StHit, 0);
    StDocument *document = st_editor_get_document(self->editor);
    st_document_seek_with(document, g_steal_pointer(&search->replay), hit->tick);
    const StPins *pins = &st_document_get_scenario(document)->history->pins;
    st_hunter_announce(
        self, hit,
        self->kind == ST_PIN_BREAKPOINT ? st_pins_write_one(pins, self->kind, hit->number) : NULL);
}

static gboolean on_timer(gpointer hunter)
{
    ST_HUNTER(hunter)->slow = true;
    g_signal_emit_by_name(hunter, "progressed");
    return G_SOURCE_CONTINUE;
}

static StLookout *post_lookout(const StScenario *scenario, StPinKind kind, int position,
                               GError **error)
{
    g_autoptr(StLookout) lookout = st_lookout_new();
    if (position == ST_ALL_BREAKPOINTS) {
        bool any = st_lookout_add_pinned(lookout, scenario) > 0 ||
                   st_refuse(error, _("No breakpoint is switched on"));
        return any ? g_steal_pointer(&lookout) : NULL;
    }
    StBreakpoint breakpoint = st_breakpoint_of_pin(&scenario->history->pins, kind, (guint)position);
    return st_lookout_add(lookout, &breakpoint, (guint)position, scenario->start->defs, error)
               ? g_steal_pointer(&lookout)
               : NULL;
}

void st_hunter_seek(StHunter *self, StPinKind kind, int position, bool forwards)
{
    st_editor_set_playing(self->editor, false);
    st_hunter_cancel(self);
    StDocument *document = st_editor_get_document(self->editor);
    const StScenario *scenario = st_document_get_scenario(document);
    g_autoptr(GError) error = NULL;
    StLookout *lookout = st_defs_check_sound(scenario->start->defs, &error)
                             ? post_lookout(scenario, kind, position, &error)
                             : NULL;
    if (lookout == NULL) {
        st_editor_say(self->editor, error->message);
        return;
    }
    self->kind = kind;
    StTick now = self->playhead = st_document_get_playhead(document);
    StTick end = MAX(st_document_get_horizon(document), st_clock_after(now, LOOK_AHEAD_TICKS));
    StReplay *replay = st_document_copy_replay(document);
    st_searching_start(&self->searching,
                       forwards ? st_search_new(lookout, replay, ST_SEARCH_FIRST, now + 1, end)
                                : st_search_new(lookout, replay, ST_SEARCH_LAST, 0, now - 1),
                       on_found, G_OBJECT(self));
    self->progress_timer = g_timeout_add(PROGRESS_INTERVAL_MS, on_timer, self);
}

static void on_view_changed(StHunter *self)
{
    if (st_document_get_playhead(st_editor_get_document(self->editor)) != self->playhead)
        st_hunter_cancel(self);
}

static void on_opened(StHunter *self)
{
    g_clear_pointer(&self->latest, st_value_unref);
}

static void st_hunter_finalize(GObject *object)
{
    StHunter *self = ST_HUNTER(object);
    self->slow = false;
    st_hunter_cancel(self);
    st_value_unref(self->latest);
    G_OBJECT_CLASS(st_hunter_parent_class)->finalize(object);
}

static void st_hunter_class_init(StHunterClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = st_hunter_finalize;
    g_signal_new("progressed", ST_TYPE_HUNTER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 0);
}

static void st_hunter_init(StHunter *self G_GNUC_UNUSED)
{
}

StHunter *st_hunter_of(StEditor *editor)
{
    static const char key[] = "st-hunter";
    StHunter *self = g_object_get_data(G_OBJECT(editor), key);
    if (self != NULL)
        return self;
    self = g_object_new(ST_TYPE_HUNTER, NULL);
    self->editor = editor;
    g_object_set_data_full(G_OBJECT(editor), key, self, g_object_unref);
    g_signal_connect_swapped(editor, "opened", G_CALLBACK(on_opened), self);
    g_signal_connect_swapped(editor, "changed", G_CALLBACK(st_hunter_cancel), self);
    g_signal_connect_swapped(editor, "view-changed", G_CALLBACK(on_view_changed), self);
    return self;
}
