#include "timeline/catch_up.h"

enum {
    SLICE_US = 5000,
    PROGRESS_INTERVAL_MS = 100,
};

struct _StCatchUp {
    GObject parent_instance;
    StReplay *replay; /* The worker's, until it has finished. */
    StTick from;
    guint progress_timer;
    int target, reached, cancelled; /* Atomic. */
};

G_DEFINE_FINAL_TYPE(StCatchUp, st_catch_up, G_TYPE_OBJECT)

static void finalize(GObject *object)
{
    g_clear_pointer(&ST_CATCH_UP(object)->replay, st_replay_free);
    G_OBJECT_CLASS(st_catch_up_parent_class)->finalize(object);
}

static void st_catch_up_class_init(StCatchUpClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    g_signal_new("progressed", ST_TYPE_CATCH_UP, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                 G_TYPE_NONE, 0);
    g_signal_new("finished", ST_TYPE_CATCH_UP, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 0);
}

static void st_catch_up_init(StCatchUp *self G_GNUC_UNUSED)
{
}

static void work(GTask *task, gpointer source, gpointer data G_GNUC_UNUSED,
                 GCancellable *cancellable G_GNUC_UNUSED)
{
    StCatchUp *self = source;
    while (!g_atomic_int_get(&self->cancelled) &&
           !st_replay_seek_until(self->replay, g_atomic_int_get(&self->target),
                                 g_get_monotonic_time() + SLICE_US))
        g_atomic_int_set(&self->reached, st_replay_world(self->replay)->globals.tick);
    g_task_return_boolean(task, TRUE);
}

static void on_done(GObject *source, GAsyncResult *result G_GNUC_UNUSED,
                    gpointer data G_GNUC_UNUSED)
{
    StCatchUp *self = ST_CATCH_UP(source);
    g_clear_handle_id(&self->progress_timer, g_source_remove);
    if (!g_atomic_int_get(&self->cancelled))
        g_signal_emit_by_name(self, "finished");
}

static gboolean on_timer(gpointer self)
{
    g_signal_emit_by_name(self, "progressed");
    return G_SOURCE_CONTINUE;
}

StCatchUp *st_catch_up_start(StReplay *replay, StTick tick)
{
    StCatchUp *self = g_object_new(ST_TYPE_CATCH_UP, NULL);
    self->replay = replay;
    self->from = self->reached = st_replay_world(replay)->globals.tick;
    self->target = tick;
    self->progress_timer = g_timeout_add(PROGRESS_INTERVAL_MS, on_timer, self);
    g_autoptr(GTask) task = g_task_new(self, NULL, on_done, NULL);
    g_task_run_in_thread(task, work);
    return self;
}

void st_catch_up_retarget(StCatchUp *self, StTick tick)
{
    g_atomic_int_set(&self->target, tick);
}

double st_catch_up_get_progress(StCatchUp *self)
{
    double whole = MAX(g_atomic_int_get(&self->target) - self->from, 1);
    double done = (g_atomic_int_get(&self->reached) - self->from) / whole;
    return CLAMP(done, 0, 1);
}

StReplay *st_catch_up_take_replay(StCatchUp *self)
{
    return g_steal_pointer(&self->replay);
}

void st_catch_up_cancel(StCatchUp *self)
{
    g_atomic_int_set(&self->cancelled, TRUE);
    g_clear_handle_id(&self->progress_timer, g_source_remove);
    g_object_unref(self);
}
