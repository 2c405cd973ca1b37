#include "app/timeline/chronicle.h"

#include "app/compare/compared.h"
#include "app/panels/time_span.h"
#include "app/watch.h"

#include <math.h>

enum {
    /* In play, panels ask only a few times a second, and the workers mustn't wait for them. */
    ASKING_LASTS_US = 300000,
    /* Through a long replay, more frames than this would only take time from it. */
    BETWEEN_NEWS_US = 150000,
};

struct _StChronicle {
    GObject parent_instance;
    StEditor *editor; /* Its owner. */
    uint64_t documents_opened;
    StSurvey *journal, *series, *other_series;
    gint64 journal_asked_us, series_asked_us, told_us;
    StRun *other_run;
    StScenario *other; /* Made from that. */
    char *other_name;
    uint64_t other_revision;
    GtkAdjustment *view;
    StTick playhead;
};
G_DEFINE_FINAL_TYPE(StChronicle, st_chronicle, G_TYPE_OBJECT)

static void ask(StChronicle *self, StSurvey *survey)
{
    StDocument *document = st_editor_get_document(self->editor);
    StTick until = st_document_needs_repair(document) ? 0 : st_document_get_horizon(document);
    if (survey != self->other_series)
        st_survey_ask(survey, st_document_get_scenario(document),
                      self->documents_opened << 32 | st_document_get_start_revision(document),
                      until);
    else if (self->other != NULL)
        st_survey_ask(survey, self->other, self->other_revision, until);
}

const StJournal *st_chronicle_ask_journal(StChronicle *self)
{
    self->journal_asked_us = g_get_monotonic_time();
    ask(self, self->journal);
    return st_survey_get_journal(self->journal);
}

static void take_up_other(StChronicle *self)
{
    StCompared *compared = st_compared_of(self->editor);
    const StRun *run = st_compared_get_run(compared);
    g_free(self->other_name);
    self->other_name =
        run != NULL ? st_compared_name_choice(compared, st_compared_get_choice(compared)) : NULL;
    if (st_run_equal(run, self->other_run))
        return;
    self->other_revision +=
        run == NULL || self->other_run == NULL || run->start != self->other_run->start;
    g_clear_pointer(&self->other, st_scenario_free);
    g_clear_pointer(&self->other_run, st_run_unref);
    self->other_run = st_run_ref(run);
    self->other = run != NULL ? st_run_to_scenario(run) : NULL;
}

void st_chronicle_ask_series(StChronicle *self, const char *const *texts)
{
    take_up_other(self);
    self->series_asked_us = g_get_monotonic_time();
    st_survey_set_expressions(self->series, texts);
    st_survey_set_expressions(self->other_series, texts);
    ask(self, self->series);
    ask(self, self->other_series);
}

const StSeries *st_chronicle_get_series(StChronicle *self, const char *text, bool other)
{
    if (other && self->other == NULL)
        return NULL;
    return st_survey_get_series(other ? self->other_series : self->series, text);
}

static void on_grown(StChronicle *self, StSurvey *survey)
{
    gint64 asked = survey == self->journal ? self->journal_asked_us : self->series_asked_us;
    gint64 now = g_get_monotonic_time();
    if (now - asked < ASKING_LASTS_US)
        ask(self, survey);
    if (st_survey_is_busy(survey) && now - self->told_us < BETWEEN_NEWS_US)
        return;
    self->told_us = now;
    g_signal_emit_by_name(self, "grown");
}

static void on_other_chosen(StChronicle *self)
{
    g_signal_emit_by_name(self, "grown");
}

const char *st_chronicle_get_other_name(StChronicle *self)
{
    return self->other_name;
}

GtkAdjustment *st_chronicle_get_view(StChronicle *self)
{
    return self->view;
}

static StRange range_of(GtkAdjustment *view)
{
    double low = gtk_adjustment_get_value(view);
    return (StRange){low, low + gtk_adjustment_get_page_size(view)};
}

static StRange limits_of(GtkAdjustment *view)
{
    return (StRange){gtk_adjustment_get_lower(view), gtk_adjustment_get_upper(view)};
}

static void set_view(StChronicle *self, StRange range, StRange limits)
{
    double width = range.high - range.low;
    gtk_adjustment_configure(self->view, range.low, limits.low, limits.high, width / 10, width,
                             width);
}

void st_chronicle_zoom(StChronicle *self, double factor)
{
    StRange range = range_of(self->view);
    StRange limits = limits_of(self->view);
    double middle = (range.low + range.high) / 2;
    set_view(self,
             factor > 0 ? st_range_move(range, factor, middle, self->playhead - middle, limits)
                        : limits,
             limits);
}

static void update_view(StChronicle *self)
{
    StDocument *document = st_editor_get_document(self->editor);
    StTimeSpan span = st_time_span(document);
    StRange limits = {span.first, span.last};
    StRange range = range_of(self->view);
    StRange old = limits_of(self->view);
    double width = range.high - range.low;
    StTick playhead = st_document_get_playhead(document);
    /* Running off an edge turns the page; a view that the user has moved away stays put. */
    bool playing = st_player_is_playing(st_editor_get_player(self->editor));
    bool watched = !playing || (self->playhead >= range.low && self->playhead <= range.high);
    bool lost = playhead != self->playhead && (playhead < range.low || playhead > range.high);
    double shift = lost && watched ? playhead - width * (playing ? 0.1 : 0.5) - range.low : 0;
    self->playhead = playhead;
    if (shift != 0 || limits.low != old.low || limits.high != old.high)
        set_view(self,
                 width >= old.high - old.low ? limits
                                             : st_range_move(range, 1, range.low, shift, limits),
                 limits);
    g_signal_emit_by_name(self, "view-changed");
}

static void on_opened(StChronicle *self)
{
    self->documents_opened++;
    st_chronicle_zoom(self, 0);
}

static void show_view(StChronicle *self, StCanvas *canvas)
{
    st_canvas_set_limits(canvas, limits_of(self->view));
    st_canvas_set_range(canvas, range_of(self->view));
    st_canvas_set_cursor(canvas, self->playhead,
                         st_document_get_mode(st_editor_get_document(self->editor)) ==
                             ST_MODE_PLAY);
}

static void emit_view_changed(StChronicle *self)
{
    g_signal_emit_by_name(self, "view-changed");
}

static void on_moved(StChronicle *self, StCanvas *canvas)
{
    set_view(self, st_canvas_get_axis(canvas)->range, limits_of(self->view));
}

static void on_picked(StChronicle *self, double tick)
{
    StRange range = range_of(self->view);
    st_editor_seek(self->editor, (StTick)CLAMP(round(tick), ceil(range.low), floor(range.high)));
}

void st_chronicle_tie(StChronicle *self, StCanvas *canvas)
{
    g_signal_connect_object(self, "view-changed", G_CALLBACK(show_view), canvas, 0);
    g_signal_connect_object(canvas, "moved", G_CALLBACK(on_moved), self, G_CONNECT_SWAPPED);
    g_signal_connect_object(canvas, "picked", G_CALLBACK(on_picked), self, G_CONNECT_SWAPPED);
    show_view(self, canvas);
}

StChronicle *st_chronicle_of(StEditor *editor)
{
    StChronicle *self = g_object_get_data(G_OBJECT(editor), "chronicle");
    if (self != NULL)
        return self;
    self = g_object_new(ST_TYPE_CHRONICLE, NULL);
    self->editor = editor;
    g_object_set_data_full(G_OBJECT(editor), "chronicle", self, g_object_unref);
    st_watch(self, editor, "opened", on_opened);
    st_watch(self, editor, "view-changed", update_view);
    st_watch(self, st_compared_of(editor), "chosen", on_other_chosen);
    update_view(self);
    return self;
}

static void st_chronicle_finalize(GObject *object)
{
    StChronicle *self = ST_CHRONICLE(object);
    g_object_unref(self->journal);
    g_object_unref(self->series);
    g_object_unref(self->other_series);
    g_object_unref(self->view);
    g_clear_pointer(&self->other, st_scenario_free);
    g_clear_pointer(&self->other_run, st_run_unref);
    g_free(self->other_name);
    G_OBJECT_CLASS(st_chronicle_parent_class)->finalize(object);
}

static void st_chronicle_class_init(StChronicleClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = st_chronicle_finalize;
    g_signal_new("grown", ST_TYPE_CHRONICLE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 0);
    g_signal_new("view-changed", ST_TYPE_CHRONICLE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
}

static void st_chronicle_init(StChronicle *self)
{
    self->journal = st_survey_new_for_journal();
    self->series = st_survey_new_for_series();
    self->other_series = st_survey_new_for_series();
    self->view = g_object_ref_sink(gtk_adjustment_new(0, 0, 0, 0, 0, 0));
    st_watch(self, self->journal, "grown", on_grown);
    st_watch(self, self->series, "grown", on_grown);
    st_watch(self, self->other_series, "grown", on_grown);
    st_watch(self, self->view, "changed", emit_view_changed);
    st_watch(self, self->view, "value-changed", emit_view_changed);
}
