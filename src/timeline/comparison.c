#include "timeline/comparison.h"

#include "timeline/diff.h"
#include "timeline/wind.h"

enum {
    KEYFRAME_BUDGET = 48 << 20,
};

enum {
    OURS,
    THEIRS,
    SIDE_COUNT,
};

typedef struct {
    StRun *runs[SIDE_COUNT];
    StTick tick;
} Question;

typedef struct {
    StRun *run;
    StReplay *replay; /* Of that run; both may be NULL. */
} Side;

/* The worker's, while it runs. */
typedef struct {
    Question question;
    Side sides[SIDE_COUNT];
    guint most_differences;
    StContrast *answer; /* NULL if it was cancelled. */
    StContrast *spent;  /* A large world takes a while to free, too. */
} Work;

struct _StComparison {
    GObject parent_instance;
    guint most_differences;
    Question asked;
    Work *work;
    GCancellable *working; /* NULL unless the worker has `work`. */
    StContrast *answer;
    bool stale;
};
G_DEFINE_FINAL_TYPE(StComparison, st_comparison, G_TYPE_OBJECT)

static void contrast_free(StContrast *contrast)
{
    st_world_free(contrast->ours);
    st_world_free(contrast->theirs);
    g_array_unref(contrast->skipped);
    g_clear_pointer(&contrast->outcomes, g_array_unref);
    g_clear_pointer(&contrast->differences, g_array_unref);
    g_free(contrast);
}

static void set_question(Question *question, const StRun *ours, const StRun *theirs, StTick tick)
{
    Question old = *question;
    *question = (Question){{st_run_ref(ours), st_run_ref(theirs)}, tick};
    for (int side = 0; side < SIDE_COUNT; side++)
        g_clear_pointer(&old.runs[side], st_run_unref);
}

static bool is_about(const Question *question, const StRun *ours, const StRun *theirs)
{
    return st_run_equal(question->runs[OURS], ours) && st_run_equal(question->runs[THEIRS], theirs);
}

static void side_clear(Side *side)
{
    g_clear_pointer(&side->run, st_run_unref);
    g_clear_pointer(&side->replay, st_replay_free);
}

static void work_clear(gpointer data)
{
    Work *work = data;
    set_question(&work->question, NULL, NULL, 0);
    for (int side = 0; side < SIDE_COUNT; side++)
        side_clear(&work->sides[side]);
    g_clear_pointer(&work->answer, contrast_free);
    g_clear_pointer(&work->spent, contrast_free);
}

static void work_unref(gpointer work)
{
    g_atomic_rc_box_release_full(work, work_clear);
}

static void take_up(Side *side, const StRun *run)
{
    if (st_run_equal(side->run, run))
        return;
    if (side->run != NULL && side->run->start == run->start) {
        g_autoptr(StHistory) history = st_history_new();
        g_ptr_array_extend_and_steal(history->commands, st_commands_copy(run->commands));
        st_replay_amend(side->replay, history);
        st_run_unref(side->run);
    } else {
        side_clear(side);
        g_autoptr(StScenario) scenario = st_run_to_scenario(run);
        side->replay = st_replay_new(scenario, NULL);
        st_replay_set_budget(side->replay, KEYFRAME_BUDGET);
    }
    side->run = st_run_ref(run);
}

static StContrast *contrast_new(const Work *work)
{
    StContrast *contrast = g_new0(StContrast, 1);
    contrast->ours = st_world_copy(st_replay_world(work->sides[OURS].replay));
    contrast->skipped = st_replay_copy_skipped(work->sides[OURS].replay);
    if (work->question.runs[THEIRS] == NULL)
        return contrast;
    contrast->theirs = st_world_copy(st_replay_world(work->sides[THEIRS].replay));
    contrast->outcomes = st_diff_outcomes(contrast->ours, contrast->theirs);
    contrast->differences =
        st_diff_worlds(contrast->ours, contrast->theirs, work->most_differences);
    return contrast;
}

static void answer(GTask *task, gpointer source G_GNUC_UNUSED, gpointer data,
                   GCancellable *cancellable)
{
    Work *work = data;
    StRun **runs = work->question.runs;
    Side *sides = work->sides;
    g_clear_pointer(&work->spent, contrast_free);
    /* After an edit, what was ours is theirs; after an undo, the other way round. */
    if ((runs[THEIRS] != NULL && st_run_equal(sides[OURS].run, runs[THEIRS])) ||
        st_run_equal(sides[THEIRS].run, runs[OURS])) {
        Side ours = sides[OURS];
        sides[OURS] = sides[THEIRS];
        sides[THEIRS] = ours;
    }
    bool there = true;
    for (int side = 0; side < SIDE_COUNT && there && runs[side] != NULL; side++) {
        take_up(&sides[side], runs[side]);
        there = st_wind(sides[side].replay, work->question.tick, cancellable);
    }
    work->answer = there ? contrast_new(work) : NULL;
    g_task_return_boolean(task, TRUE);
}

static void start_work(StComparison *self);

static void on_answered(GObject *source, GAsyncResult *result, gpointer data G_GNUC_UNUSED)
{
    StComparison *self = ST_COMPARISON(source);
    Work *work = g_task_get_task_data(G_TASK(result));
    if (work != self->work)
        return;
    g_clear_object(&self->working);
    const Question *asked = &self->asked;
    /* One for an earlier tick of the same runs is better than none, while they play. */
    bool useful =
        work->answer != NULL && is_about(&work->question, asked->runs[OURS], asked->runs[THEIRS]);
    self->stale = !useful || work->question.tick != asked->tick;
    work->spent = useful ? self->answer : work->answer;
    self->answer = useful ? work->answer : self->answer;
    work->answer = NULL;
    if (self->stale)
        start_work(self);
    if (useful)
        g_signal_emit_by_name(self, "changed");
}

static void start_work(StComparison *self)
{
    if (self->work == NULL)
        self->work = g_atomic_rc_box_new0(Work);
    const Question *asked = &self->asked;
    set_question(&self->work->question, asked->runs[OURS], asked->runs[THEIRS], asked->tick);
    self->work->most_differences = self->most_differences;
    self->working = g_cancellable_new();
    g_autoptr(GTask) task = g_task_new(self, self->working, on_answered, NULL);
    g_task_set_task_data(task, g_atomic_rc_box_acquire(self->work), work_unref);
    g_task_run_in_thread(task, answer);
}

void st_comparison_ask(StComparison *self, const StRun *ours, const StRun *theirs, StTick tick)
{
    bool same_runs = is_about(&self->asked, ours, theirs);
    if (same_runs && tick == self->asked.tick)
        return;
    /* Work towards an earlier tick is on the way. */
    if (self->working != NULL && (!same_runs || tick < self->asked.tick))
        g_cancellable_cancel(self->working);
    set_question(&self->asked, ours, theirs, tick);
    if (self->working == NULL)
        start_work(self);
    if (!self->stale) {
        self->stale = true;
        g_signal_emit_by_name(self, "changed");
    }
}

void st_comparison_stop(StComparison *self)
{
    g_cancellable_cancel(self->working);
    g_clear_object(&self->working);
    g_clear_pointer(&self->work, work_unref);
    g_clear_pointer(&self->answer, contrast_free);
    set_question(&self->asked, NULL, NULL, 0);
    self->stale = false;
}

const StContrast *st_comparison_get(StComparison *self)
{
    return self->answer;
}

bool st_comparison_is_stale(StComparison *self)
{
    return self->stale;
}

static void st_comparison_finalize(GObject *object)
{
    st_comparison_stop(ST_COMPARISON(object));
    G_OBJECT_CLASS(st_comparison_parent_class)->finalize(object);
}

static void st_comparison_class_init(StComparisonClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = st_comparison_finalize;
    g_signal_new("changed", ST_TYPE_COMPARISON, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 0);
}

static void st_comparison_init(StComparison *self G_GNUC_UNUSED)
{
}

StComparison *st_comparison_new(guint most_differences)
{
    StComparison *self = g_object_new(ST_TYPE_COMPARISON, NULL);
    self->most_differences = most_differences;
    return self;
}
