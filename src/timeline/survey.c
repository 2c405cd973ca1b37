#include "timeline/survey.h"

#include "timeline/replay.h"
#include "timeline/scribe.h"
#include "world/snapshot.h"

enum {
    SLICE_US = 40000,
    TICKS_BETWEEN_LOOKS_AT_THE_CLOCK = 16,
    /* It goes back only after an edit, so it needs far fewer keyframes than the document. */
    KEYFRAME_BUDGET = 32 << 20,
    JOURNAL_BUDGET = 128 << 20,
};

/* The replay and what goes with it. While a slice runs, it is the worker's alone. */
typedef struct {
    StSnapshot *start; /* Until there is a replay. */
    StReplay *replay;
    StScribe *scribe;   /* Or NULL, for series. */
    StHistory *history; /* One that the replay has yet to take up, or NULL. */
    StTick resume_at;   /* The last tick that the journal has. */
    GPtrArray *series;  /* StSeries, each beginning where the survey's ends. */
    StTick until;
} Work;

struct _StSurvey {
    GObject parent_instance;
    StJournal *journal; /* Or NULL, for series. */
    GStrv texts;
    GHashTable *series; /* By text. */

    uint64_t start_revision;
    StHistory *history; /* NULL until it is first asked. */
    bool history_changed;
    StTick good_until; /* What the slice under way finds after this is outdated. */
    Work *work;        /* NULL until a slice needs it. */
    bool busy, restarted;
};
G_DEFINE_FINAL_TYPE(StSurvey, st_survey, G_TYPE_OBJECT)

static void work_free(Work *work)
{
    g_clear_pointer(&work->start, st_snapshot_unref);
    g_clear_pointer(&work->replay, st_replay_free);
    g_clear_pointer(&work->scribe, st_scribe_free);
    g_clear_pointer(&work->history, st_history_free);
    g_ptr_array_unref(work->series);
    g_free(work);
}

static void begin_replay(Work *work)
{
    g_autoptr(StScenario) scenario = st_scenario_new(st_snapshot_restore(work->start));
    g_clear_pointer(&work->start, st_snapshot_unref);
    st_history_free(scenario->history);
    scenario->history = g_steal_pointer(&work->history);
    work->replay =
        st_replay_new(scenario, work->scribe != NULL ? st_scribe_listener(work->scribe) : NULL);
    st_replay_set_budget(work->replay, KEYFRAME_BUDGET);
    if (work->scribe != NULL)
        st_scribe_look(work->scribe, st_replay_world(work->replay));
}

static void take_up_history(Work *work)
{
    st_replay_set_listener(work->replay, NULL);
    st_replay_amend(work->replay, work->history);
    g_clear_pointer(&work->history, st_history_free);
    if (work->scribe == NULL)
        return;
    st_replay_seek(work->replay, work->resume_at);
    st_replay_forget_ahead(work->replay);
    /* The journal has that tick already: a new scribe looks at it only to know what changes. */
    st_scribe_free(work->scribe);
    work->scribe = st_scribe_new();
    st_scribe_look(work->scribe, st_replay_world(work->replay));
    st_journal_free(st_scribe_take_page(work->scribe));
    st_replay_set_listener(work->replay, st_scribe_listener(work->scribe));
}

static void write_journal(Work *work, gint64 deadline)
{
    for (StTick tick = st_replay_world(work->replay)->globals.tick; tick < work->until;) {
        st_replay_seek(work->replay, ++tick);
        st_scribe_look(work->scribe, st_replay_world(work->replay));
        if (tick % TICKS_BETWEEN_LOOKS_AT_THE_CLOCK == 0 && g_get_monotonic_time() > deadline)
            return;
    }
}

static StTick next_due(const GPtrArray *series)
{
    StTick due = ST_NEVER;
    for (guint i = 0; i < series->len; i++)
        due = MIN(due, st_series_next_due(g_ptr_array_index(series, i)));
    return due;
}

static void sample_series(Work *work, gint64 deadline)
{
    do {
        st_replay_seek(work->replay, next_due(work->series));
        for (guint i = 0; i < work->series->len; i++)
            st_series_offer(g_ptr_array_index(work->series, i), st_replay_world(work->replay));
    } while (next_due(work->series) <= work->until && g_get_monotonic_time() < deadline);
}

static void run_slice(GTask *task, gpointer survey G_GNUC_UNUSED, gpointer data,
                      GCancellable *cancellable G_GNUC_UNUSED)
{
    Work *work = data;
    if (work->replay == NULL)
        begin_replay(work);
    else if (work->history != NULL)
        take_up_history(work);
    (work->scribe != NULL ? write_journal : sample_series)(work, g_get_monotonic_time() + SLICE_US);
    g_task_return_boolean(task, TRUE);
}

static void cut(StSurvey *self, StTick tick)
{
    if (self->journal != NULL)
        st_journal_cut(self->journal, tick);
    GHashTableIter each;
    g_hash_table_iter_init(&each, self->series);
    for (gpointer series; g_hash_table_iter_next(&each, NULL, &series);)
        st_series_cut(series, tick);
}

static void gather(StSurvey *self)
{
    if (self->journal != NULL) {
        g_autoptr(StJournal) page = st_scribe_take_page(self->work->scribe);
        st_journal_cut(page, self->good_until);
        if (page->reached > self->journal->reached)
            st_journal_append(self->journal, page);
        st_journal_keep_within(self->journal, JOURNAL_BUDGET);
    }
    for (guint i = 0; i < self->work->series->len; i++) {
        StSeries *more = g_ptr_array_index(self->work->series, i);
        StSeries *series = g_hash_table_lookup(self->series, more->text);
        st_series_cut(more, self->good_until);
        if (series != NULL && st_series_next_due(series) == more->first)
            g_array_append_vals(series->values, more->values->data, more->values->len);
    }
}

static void on_slice_done(GObject *survey, GAsyncResult *result G_GNUC_UNUSED,
                          gpointer data G_GNUC_UNUSED)
{
    StSurvey *self = ST_SURVEY(survey);
    if (self->restarted)
        g_clear_pointer(&self->work, work_free);
    else
        gather(self);
    self->busy = self->restarted = false;
    g_signal_emit_by_name(self, "grown");
}

static void restart(StSurvey *self)
{
    if (self->journal != NULL)
        st_journal_clear(self->journal);
    g_hash_table_remove_all(self->series);
    self->restarted = self->busy;
    if (!self->busy)
        g_clear_pointer(&self->work, work_free);
}

static void follow(StSurvey *self, const StScenario *scenario, uint64_t start_revision)
{
    StTick start = scenario->start->globals.tick;
    StTick parting = self->history != NULL && start_revision == self->start_revision
                         ? st_commands_part_at(self->history->commands, scenario->history->commands)
                         : start;
    if (parting == ST_NEVER)
        return;
    if (parting <= start)
        restart(self);
    else
        cut(self, parting - 1);
    self->good_until = MIN(self->good_until, parting - 1);
    self->start_revision = start_revision;
    g_clear_pointer(&self->history, st_history_free);
    self->history = st_history_copy(scenario->history);
    self->history_changed = true;
}

static gboolean is_unwanted(gpointer text, gpointer series G_GNUC_UNUSED, gpointer texts)
{
    return !g_strv_contains(texts, text);
}

/* Gives the first tick that any of them lacks. */
static StTick update_series(StSurvey *self, const StWorld *start)
{
    StTick due = ST_NEVER;
    g_hash_table_foreach_remove(self->series, is_unwanted, self->texts);
    for (GStrv text = self->texts; *text != NULL; text++) {
        StSeries *series = g_hash_table_lookup(self->series, *text);
        if (series == NULL) {
            series = st_series_new(start->defs, *text, start->globals.tick, ST_SURVEY_STEP);
            g_hash_table_insert(self->series, series->text, series);
        }
        due = MIN(due, st_series_next_due(series));
    }
    return due;
}

static void begin_slice(StSurvey *self, const StWorld *start, StTick until)
{
    if (self->work == NULL) {
        self->work = g_new(Work, 1);
        *self->work = (Work){
            .start = st_snapshot_new(start, NULL),
            .scribe = self->journal != NULL ? st_scribe_new() : NULL,
            .series = g_ptr_array_new_with_free_func((GDestroyNotify)st_series_free),
        };
    }
    Work *work = self->work;
    work->history = self->history_changed ? st_history_copy(self->history) : NULL;
    work->resume_at = self->journal != NULL ? self->journal->reached : 0;
    work->until = until;
    g_ptr_array_set_size(work->series, 0);
    for (GStrv text = self->texts; *text != NULL; text++)
        g_ptr_array_add(work->series,
                        st_series_new(start->defs, *text,
                                      st_series_next_due(st_survey_get_series(self, *text)),
                                      ST_SURVEY_STEP));
    self->history_changed = false;
    self->good_until = ST_NEVER;
    self->busy = true;
    g_autoptr(GTask) task = g_task_new(self, NULL, on_slice_done, NULL);
    g_task_set_task_data(task, work, NULL);
    g_task_run_in_thread(task, run_slice);
}

void st_survey_ask(StSurvey *self, const StScenario *scenario, uint64_t start_revision,
                   StTick until)
{
    follow(self, scenario, start_revision);
    StTick due =
        self->journal != NULL ? self->journal->reached + 1 : update_series(self, scenario->start);
    if (!self->busy && due <= until && until > scenario->start->globals.tick &&
        scenario->start->defs->faults->len == 0)
        begin_slice(self, scenario->start, until);
}

void st_survey_set_expressions(StSurvey *self, const char *const *texts)
{
    g_assert(self->journal == NULL);
    g_strfreev(self->texts);
    self->texts = g_strdupv((GStrv)texts);
}

bool st_survey_is_busy(StSurvey *self)
{
    return self->busy;
}

const StJournal *st_survey_get_journal(StSurvey *self)
{
    return self->journal;
}

const StSeries *st_survey_get_series(StSurvey *self, const char *text)
{
    return g_hash_table_lookup(self->series, text);
}

static void st_survey_finalize(GObject *object)
{
    StSurvey *self = ST_SURVEY(object);
    g_clear_pointer(&self->work, work_free);
    g_clear_pointer(&self->journal, st_journal_free);
    g_clear_pointer(&self->history, st_history_free);
    g_hash_table_unref(self->series);
    g_strfreev(self->texts);
    G_OBJECT_CLASS(st_survey_parent_class)->finalize(object);
}

static void st_survey_class_init(StSurveyClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = st_survey_finalize;
    g_signal_new("grown", ST_TYPE_SURVEY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void st_survey_init(StSurvey *self)
{
    self->texts = g_new0(char *, 1);
    self->series =
        g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)st_series_free);
}

StSurvey *st_survey_new_for_series(void)
{
    return g_object_new(ST_TYPE_SURVEY, NULL);
}

StSurvey *st_survey_new_for_journal(void)
{
    StSurvey *self = st_survey_new_for_series();
    self->journal = st_journal_new();
    return self;
}
