#include "timeline/replay.h"

#include "base/bounds.h"
#include "base/failure.h"
#include "timeline/keyframes.h"
#include "world/pawns.h"

#include <glib/gi18n.h>

enum {
    TICKS_BETWEEN_LOOKS_AT_THE_CLOCK = 8,
};

struct StReplay {
    StListener relay; /* To the observer, and to the listener if `aloud`. */
    bool aloud;
    StObserver *observer;
    StHistory *history;
    StKeyframes keyframes;
    StSim *sim;         /* Its world is the replay's own. */
    guint next_command; /* Those before it have been run in that world. */
    StTick horizon;
    guint commands_tried; /* In any world so far. */
    GArray *skipped;
    StListener *listener;
};

static void skipped_clear(gpointer data)
{
    StSkipped *skipped = data;
    st_command_unref(skipped->command);
    g_free(skipped->reason);
}

static GArray *skipped_new(void)
{
    GArray *skipped = g_array_new(FALSE, FALSE, sizeof(StSkipped));
    g_array_set_clear_func(skipped, skipped_clear);
    return skipped;
}

static void add_skipped(GArray *all, const StCommand *command, const char *reason)
{
    StSkipped skipped = {st_command_ref(command), g_strdup(reason)};
    g_array_append_val(all, skipped);
}

static void copy_skipped(GArray *copy, const GArray *all)
{
    for (guint i = 0; i < all->len; i++) {
        const StSkipped *skipped = &g_array_index(all, StSkipped, i);
        add_skipped(copy, skipped->command, skipped->reason);
    }
}

GArray *st_replay_copy_skipped(const StReplay *replay)
{
    GArray *copy = skipped_new();
    copy_skipped(copy, replay->skipped);
    return copy;
}

static StTick now(const StReplay *replay)
{
    return replay->sim->world->globals.tick;
}

static void relay(StListener *listener, const StWorld *world, const StNotice *notice)
{
    const StReplay *replay = (StReplay *)listener;
    replay->observer->listener.hear(&replay->observer->listener, world, notice);
    if (replay->aloud)
        replay->listener->hear(replay->listener, world, notice);
}

static void relay_decision(StListener *listener, const StPawn *pawn, const StRecorder *decision)
{
    StListener *own = ((StReplay *)listener)->listener;
    own->hear_decision(own, pawn, decision);
}

static void connect_listeners(StReplay *replay, bool first_time)
{
    StListener *listener = first_time ? replay->listener : NULL;
    replay->aloud = listener != NULL;
    replay->relay.hear_decision =
        listener != NULL && listener->hear_decision != NULL ? relay_decision : NULL;
    replay->sim->listener = replay->observer != NULL ? &replay->relay : listener;
}

static void run_due_commands(StReplay *replay)
{
    for (; st_commands_tick_at(replay->history->commands, replay->next_command) <= now(replay);
         replay->next_command++) {
        const StCommand *command = replay->history->commands->pdata[replay->next_command];
        g_autoptr(GError) error = NULL;
        bool first_try = replay->next_command == replay->commands_tried;
        replay->commands_tried += first_try;
        connect_listeners(replay, first_try);
        if (st_command_run_in(command, replay->sim, &error))
            continue;
        if (first_try)
            add_skipped(replay->skipped, command, error->message);
        st_sim_notify(replay->sim, (StNotice){.kind = ST_NOTICE_COMMAND_SKIPPED,
                                              .cell = ST_NO_CELL,
                                              .detail = error->message});
    }
}

static void restore(StReplay *replay, StTick tick)
{
    st_world_free(replay->sim->world);
    replay->sim->world = st_snapshot_restore(st_keyframes_at_or_before(&replay->keyframes, tick));
    replay->next_command = st_history_first_after(replay->history, now(replay) - 1);
    run_due_commands(replay);
}

/* With no keyframes and no world yet. */
static StReplay *replay_new(const StHistory *history)
{
    StReplay *replay = g_new0(StReplay, 1);
    replay->relay.hear = relay;
    replay->history = st_history_copy(history);
    replay->sim = st_sim_new(NULL);
    replay->skipped = skipped_new();
    return replay;
}

StReplay *st_replay_new(const StScenario *scenario, StListener *listener)
{
    if (scenario->start->defs->faults->len > 0)
        g_critical("a file under repair must not be simulated");
    StReplay *replay = replay_new(scenario->history);
    replay->listener = listener;
    replay->horizon = scenario->start->globals.tick;
    st_keyframes_init(&replay->keyframes, scenario->start);
    restore(replay, replay->horizon);
    return replay;
}

StReplay *st_replay_fork(const StReplay *replay)
{
    StReplay *copy = replay_new(replay->history);
    st_keyframes_copy(&copy->keyframes, &replay->keyframes);
    copy->horizon = replay->horizon;
    copy->commands_tried = replay->commands_tried;
    copy_skipped(copy->skipped, replay->skipped);
    return copy;
}

StReplay *st_replay_copy(const StReplay *replay)
{
    StReplay *copy = st_replay_fork(replay);
    copy->sim->world = st_world_copy(replay->sim->world);
    copy->next_command = replay->next_command;
    return copy;
}

void st_replay_free(StReplay *replay)
{
    st_history_free(replay->history);
    st_keyframes_clear(&replay->keyframes);
    st_world_free(replay->sim->world);
    st_sim_free(replay->sim);
    g_array_unref(replay->skipped);
    g_free(replay);
}

void st_replay_set_listener(StReplay *replay, StListener *listener)
{
    replay->listener = listener;
}

void st_replay_set_observer(StReplay *replay, StObserver *observer)
{
    replay->observer = observer;
}

void st_replay_set_budget(StReplay *replay, size_t bytes)
{
    replay->keyframes.budget = bytes;
}

size_t st_replay_keyframe_bytes(const StReplay *replay)
{
    return replay->keyframes.bytes;
}

const StWorld *st_replay_world(const StReplay *replay)
{
    return replay->sim->world;
}

StTick st_replay_horizon(const StReplay *replay)
{
    return replay->horizon;
}

const GArray *st_replay_skipped(const StReplay *replay)
{
    return replay->skipped;
}

StTick st_replay_start_tick(const StReplay *replay)
{
    return st_snapshot_tick(st_keyframes_at_or_before(&replay->keyframes, 0));
}

void st_replay_restart(StReplay *replay)
{
    restore(replay, st_replay_start_tick(replay));
    if (replay->observer != NULL)
        replay->observer->look(replay->observer, replay->sim->world);
}

/* As far towards `tick` as it can go without a stop for a command, a keyframe or the horizon. */
static void run_stretch(StReplay *replay, StTick tick)
{
    bool first_time = now(replay) >= replay->horizon;
    tick = MIN(tick, st_commands_tick_at(replay->history->commands, replay->next_command));
    tick = MIN(tick, st_keyframes_next_due(&replay->keyframes, now(replay)));
    connect_listeners(replay, first_time);
    st_sim_run(replay->sim, first_time ? tick : MIN(tick, replay->horizon));
    replay->horizon = MAX(replay->horizon, now(replay));
    st_keyframes_offer(&replay->keyframes, replay->sim->world);
    run_due_commands(replay);
}

/* Whether the observer lets it go on. */
static bool run_observed(StReplay *replay, StTick tick)
{
    StObserver *observer = replay->observer;
    while (now(replay) < tick && !observer->listener.halt && !st_listener_halts(replay->listener)) {
        run_stretch(replay, now(replay) + 1);
        observer->look(observer, replay->sim->world);
    }
    return !observer->listener.halt;
}

bool st_replay_seek_until(StReplay *replay, StTick tick, gint64 deadline)
{
    tick = CLAMP(tick, st_replay_start_tick(replay), ST_MAX_TICK);
    /* Just past a keyframe, running on is quicker than restoring it. */
    StTick keyframe = st_snapshot_tick(st_keyframes_at_or_before(&replay->keyframes, tick));
    if (replay->sim->world == NULL || tick < now(replay) ||
        (replay->observer == NULL && keyframe > now(replay) + ST_TICKS_PER_SECOND * 10))
        restore(replay, tick);
    bool timed = deadline != G_MAXINT64;
    while (now(replay) < tick) {
        StTick stop = timed ? MIN(tick, now(replay) + TICKS_BETWEEN_LOOKS_AT_THE_CLOCK) : tick;
        if (replay->observer == NULL)
            run_stretch(replay, stop);
        else if (!run_observed(replay, stop))
            break;
        if (st_listener_halts(replay->listener) || (timed && g_get_monotonic_time() > deadline))
            break;
    }
    return now(replay) == tick;
}

void st_replay_seek(StReplay *replay, StTick tick)
{
    st_replay_seek_until(replay, tick, G_MAXINT64);
}

/* So that the ticks after `tick`, and the commands from `position` on, are news again. */
static void forget(StReplay *replay, StTick tick, guint position)
{
    for (guint i = position; i < replay->commands_tried; i++)
        for (guint j = replay->skipped->len; j > 0; j--)
            if (g_array_index(replay->skipped, StSkipped, j - 1).command ==
                replay->history->commands->pdata[i])
                g_array_remove_index(replay->skipped, j - 1);
    st_keyframes_drop_after(&replay->keyframes, tick);
    replay->horizon = MIN(replay->horizon, tick);
    replay->commands_tried = MIN(replay->commands_tried, position);
}

void st_replay_forget_ahead(StReplay *replay)
{
    forget(replay, now(replay), replay->next_command);
}

void st_replay_amend(StReplay *replay, const StHistory *history)
{
    const GPtrArray *old = replay->history->commands;
    guint same = 0;
    while (same < MIN(old->len, history->commands->len) &&
           old->pdata[same] == history->commands->pdata[same])
        same++;
    StTick parting = MIN(st_commands_tick_at(replay->history->commands, same),
                         st_commands_tick_at(history->commands, same));
    forget(replay, parting, same);
    st_history_free(replay->history);
    replay->history = st_history_copy(history);
    if (now(replay) > parting || replay->next_command > same)
        restore(replay, parting);
    else
        run_due_commands(replay);
}

void st_replay_record(StReplay *replay, StTick tick, StRecorder *recorder)
{
    st_replay_seek(replay, tick - 1);
    replay->sim->recorder = recorder;
    st_replay_seek(replay, tick);
    replay->sim->recorder = NULL;
}

static bool check_explicable(const StReplay *replay, const StPawn *pawn, GError **error)
{
    if (pawn == NULL)
        return st_refuse(error, _("that pawn isn't there at tick %d"), now(replay));
    const char *name = st_world_text(replay->sim->world, pawn->name);
    if (pawn->job.kind == ST_JOB_NONE)
        return st_refuse(error, _("%s has no job at tick %d"), name, now(replay));
    if (pawn->job.chosen_at <= st_replay_start_tick(replay) || pawn->job.chosen_at > now(replay))
        return st_refuse(error, _("%s chose this job at tick %d, before this file's run begins"),
                         name, pawn->job.chosen_at);
    return true;
}

StRecorder *st_replay_explain(const StReplay *replay, StKey pawn, GError **error)
{
    const StPawn *asked = st_world_pawn_keyed(replay->sim->world, pawn);
    if (!check_explicable(replay, asked, error))
        return NULL;
    g_autoptr(StReplay) copy = st_replay_fork(replay);
    StRecorder *recorder = st_recorder_new(pawn);
    st_replay_record(copy, asked->job.chosen_at, recorder);
    return recorder;
}
