#include "view/traffic.h"

#include "edit/command_type.h"
#include "timeline/worker.h"
#include "world/lookup.h"

enum {
    /* The worker reports at least this often, so that a long count is seen to grow. */
    SHIFT_US = 200000,
    TICKS_BETWEEN_LOOKS_AT_THE_CLOCK = 64,
};

typedef struct {
    StTick tick;
    uint16_t x, y; /* The cell entered. */
} Step;

/* The worker's own run. It is counted by reference, and one thread uses it at a time. */
typedef struct {
    StScenario *scenario; /* Until the replay is made from it. */
    StReplay *replay;
    StTick goal;
    GArray *steps; /* Step: those of its last shift. */
} Run;

typedef struct {
    StId pawn;
    StCell to;
} Stride;

struct _StTraffic {
    GObject parent_instance;
    StDocument *document;
    uint64_t revision;
    Run *run;        /* NULL until the first count. */
    StWorker worker; /* It has the run while it is busy. */
    GArray *steps;   /* Step, in order. */
    StTick logged_until;
    StRect map; /* That the counts are for. */
    StTick since;
    uint32_t *counts;
    guint counted; /* Of the steps. */
    StTick lag;
};
G_DEFINE_FINAL_TYPE(StTraffic, st_traffic, G_TYPE_OBJECT)

static void run_clear(gpointer data)
{
    Run *run = data;
    g_clear_pointer(&run->scenario, st_scenario_free);
    g_clear_pointer(&run->replay, st_replay_free);
    g_array_unref(run->steps);
}

static void run_release(gpointer run)
{
    g_atomic_rc_box_release_full(run, run_clear);
}

/* A step is a stride that ends where it was heading: being carried or put somewhere is none. */
static void log_tick(StReplay *replay, GArray *strides, GArray *steps)
{
    const StWorld *world = st_replay_world(replay);
    g_array_set_size(strides, 0);
    ST_ENTITIES_FOREACH (StPawn, pawn, world, ST_POOL_PAWNS) {
        if (pawn->walk.stride_ends > world->globals.tick + 1 || st_pawn_heading(world, pawn) < 0)
            continue;
        Stride stride = {pawn->entity.id, st_pawn_next_cell(world, pawn)};
        g_array_append_val(strides, stride);
    }
    st_replay_seek(replay, world->globals.tick + 1);
    world = st_replay_world(replay);
    for (guint i = 0; i < strides->len; i++) {
        Stride stride = g_array_index(strides, Stride, i);
        const StPawn *pawn = st_world_pawn(world, stride.pawn);
        if (pawn == NULL || !st_cell_equal(pawn->entity.cell, stride.to))
            continue;
        Step step = {world->globals.tick, (uint16_t)stride.to.x, (uint16_t)stride.to.y};
        g_array_append_val(steps, step);
    }
}

static void work(gpointer data, GCancellable *cancellable)
{
    Run *run = data;
    if (run->replay == NULL) {
        run->replay = st_replay_new(run->scenario, NULL);
        st_replay_set_budget(run->replay, 0);
        g_clear_pointer(&run->scenario, st_scenario_free);
    }
    g_autoptr(GArray) strides = g_array_new(FALSE, FALSE, sizeof(Stride));
    g_array_set_size(run->steps, 0);
    gint64 deadline = g_get_monotonic_time() + SHIFT_US;
    for (int done = 1; st_replay_horizon(run->replay) < run->goal; done++) {
        log_tick(run->replay, strides, run->steps);
        if (done % TICKS_BETWEEN_LOOKS_AT_THE_CLOCK == 0 &&
            (g_get_monotonic_time() > deadline || g_cancellable_is_cancelled(cancellable)))
            break;
    }
}

static void on_worked(gpointer traffic, gpointer data)
{
    StTraffic *self = traffic;
    const Run *run = data;
    g_array_append_vals(self->steps, run->steps->data, run->steps->len);
    self->logged_until = st_replay_horizon(run->replay);
    g_signal_emit_by_name(self, "counted");
}

static const StErrandType shift = {work, on_worked, run_release};

static void forget(StTraffic *self)
{
    st_worker_cancel(&self->worker);
    g_clear_pointer(&self->run, run_release);
    g_clear_pointer(&self->counts, g_free);
    g_array_set_size(self->steps, 0);
    self->counted = 0;
}

static void start_over(StTraffic *self)
{
    const StScenario *scenario = st_document_get_scenario(self->document);
    forget(self);
    self->revision = st_document_get_revision(self->document);
    self->logged_until = scenario->start->globals.tick;
}

/* The tick of the last resize up to the playhead, or -1. Cells meant other places before it. */
static StTick last_resize(StDocument *document)
{
    const StHistory *history = st_document_get_scenario(document)->history;
    for (guint i = st_history_first_after(history, st_document_get_playhead(document)); i > 0;
         i--) {
        const StCommand *command = g_ptr_array_index(history->commands, i - 1);
        if (command->type == &st_resize_command)
            return command->tick;
    }
    return -1;
}

static void tally(StTraffic *self, Step step, int change)
{
    if (step.tick > self->since && st_rect_contains(self->map, (StCell){step.x, step.y}))
        self->counts[step.y * self->map.width + step.x] += (uint32_t)change;
}

static void count_up_to(StTraffic *self, const StWorld *shown, StTick playhead)
{
    StTick since = last_resize(self->document);
    StRect map = st_world_bounds(shown);
    if (self->counts == NULL || since != self->since || memcmp(&map, &self->map, sizeof map) != 0) {
        g_free(self->counts);
        self->counts = g_new0(uint32_t, st_world_cell_count(shown));
        self->counted = 0;
        self->since = since;
        self->map = map;
    }
    const Step *steps = (const Step *)self->steps->data;
    while (self->counted < self->steps->len && steps[self->counted].tick <= playhead)
        tally(self, steps[self->counted++], 1);
    while (self->counted > 0 && steps[self->counted - 1].tick > playhead)
        tally(self, steps[--self->counted], -1);
}

const uint32_t *st_traffic_count(StTraffic *self, const StWorld *shown)
{
    if (self->counts == NULL || self->revision != st_document_get_revision(self->document))
        start_over(self);
    StTick playhead =
        st_document_needs_repair(self->document) ? 0 : st_document_get_playhead(self->document);
    count_up_to(self, shown, playhead);

    self->lag = MAX(playhead - self->logged_until, 0);
    if (self->lag > 0 && self->run == NULL) {
        self->run = g_atomic_rc_box_new0(Run);
        self->run->scenario = st_scenario_copy(st_document_get_scenario(self->document));
        self->run->steps = g_array_new(FALSE, FALSE, sizeof(Step));
    }
    if (self->lag > 0 && !st_worker_is_busy(&self->worker)) {
        self->run->goal = playhead;
        st_worker_start(&self->worker, &shift, g_atomic_rc_box_acquire(self->run), self);
    }
    return shown->globals.tick >= self->since ? self->counts : NULL;
}

StTick st_traffic_get_lag(StTraffic *self)
{
    return self->lag;
}

StTraffic *st_traffic_new(StDocument *document)
{
    StTraffic *self = g_object_new(ST_TYPE_TRAFFIC, NULL);
    self->document = g_object_ref(document);
    return self;
}

static void st_traffic_finalize(GObject *object)
{
    StTraffic *self = ST_TRAFFIC(object);
    forget(self);
    g_array_unref(self->steps);
    g_object_unref(self->document);
    G_OBJECT_CLASS(st_traffic_parent_class)->finalize(object);
}

static void st_traffic_class_init(StTrafficClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = st_traffic_finalize;
    g_signal_new("counted", ST_TYPE_TRAFFIC, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                 0);
}

static void st_traffic_init(StTraffic *self)
{
    self->steps = g_array_new(FALSE, FALSE, sizeof(Step));
}
