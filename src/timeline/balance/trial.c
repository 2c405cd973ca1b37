#include "timeline/balance/trial.h"

#include "sim/query.h"
#include "timeline/replay.h"
#include "world/lookup.h"
#include "world/pawns.h"
#include "world/state.h"
#include "world/verify.h"

#include <glib/gi18n.h>

typedef struct {
    StHarm cause;
    StTick tick;
    StCell cell;
} Death;

typedef struct {
    StListener listener;
    GArray *deaths;
    StTick emptied_at; /* These two are ST_NEVER until it happens. */
    StTick first_break_at;
    int64_t breaks;
    int64_t mood_sum, mood_samples;
    StReading lowest_mood;
} Tally;

static void hear(StListener *listener, const StWorld *world G_GNUC_UNUSED, const StNotice *notice)
{
    Tally *tally = (Tally *)listener;
    if (notice->kind == ST_NOTICE_PAWN_DIED) {
        Death death = {notice->pawn->harm, notice->tick, notice->pawn->entity.cell};
        g_array_append_val(tally->deaths, death);
    } else if (notice->kind == ST_NOTICE_GHOST_COLONY) {
        tally->emptied_at = MIN(tally->emptied_at, notice->tick);
    } else if (notice->kind == ST_NOTICE_BREAK_STARTED) {
        tally->first_break_at = MIN(tally->first_break_at, notice->tick);
        tally->breaks++;
    }
}

static void sample_moods(Tally *tally, const StWorld *world)
{
    ST_ENTITIES_FOREACH (const StPawn, pawn, world, ST_POOL_PAWNS) {
        if (!st_pawn_is_colonist(world, pawn))
            continue;
        int32_t mood = st_pawn_mood(world, pawn);
        tally->mood_sum += mood;
        tally->mood_samples++;
        if (tally->lowest_mood.missing || mood < tally->lowest_mood.number)
            tally->lowest_mood = (StReading){mood, world->globals.tick};
    }
}

static StReading count_deaths(const Tally *tally, StHarm cause, StTick end)
{
    StReading reading = {.tick = end};
    for (guint i = 0; i < tally->deaths->len; i++) {
        const Death *death = &g_array_index(tally->deaths, Death, i);
        if (death->cause == cause)
            reading = (StReading){reading.number + 1, MIN(reading.tick, death->tick)};
    }
    return reading;
}

static StReading evaluate(const StMetric *metric, const Tally *tally, const StWorld *world,
                          GError **error)
{
    g_autoptr(StValue) value = st_query_evaluate(metric->expression, world, error);
    StReading reading = {.tick = world->globals.tick, .missing = value == NULL};
    if (value != NULL)
        reading.number = metric->is_text ? g_quark_from_string(value->text) : value->number;
    if (metric->group == ST_GROUP_SURVIVAL && tally->deaths->len > 0)
        reading.tick = g_array_index(tally->deaths, Death, 0).tick;
    return reading;
}

static StReading take_reading(const StMetric *metric, const Tally *tally, const StWorld *world,
                              GError **error)
{
    StTick end = world->globals.tick;
    int64_t samples = MAX(tally->mood_samples, 1);
    switch (metric->tally) {
    case ST_TALLY_NONE:
        return evaluate(metric, tally, world, error);
    case ST_TALLY_SURVIVED:
        return (StReading){tally->emptied_at == ST_NEVER && st_world_colonist_count(world) > 0,
                           MIN(tally->emptied_at, end)};
    case ST_TALLY_CAUSE:
        return count_deaths(tally, metric->cause, end);
    case ST_TALLY_MOOD:
        return (StReading){(tally->mood_sum * 1000 + samples / 2) / samples,
                           tally->lowest_mood.tick, tally->mood_samples == 0};
    case ST_TALLY_LOWEST_MOOD:
        return tally->lowest_mood;
    case ST_TALLY_BREAKS:
        return (StReading){tally->breaks, MIN(tally->first_break_at, end)};
    }
    g_assert_not_reached();
}

static void take_readings(StTrial *trial, const GPtrArray *metrics, const Tally *tally,
                          const StWorld *world)
{
    trial->readings = g_new(StReading, metrics->len);
    for (guint i = 0; i < metrics->len; i++) {
        const StMetric *metric = metrics->pdata[i];
        g_autoptr(GError) error = NULL;
        trial->readings[i] = trial->broken == NULL
                                 ? take_reading(metric, tally, world, &error)
                                 : (StReading){.tick = world->globals.tick, .missing = true};
        if (error != NULL && metric->group == ST_GROUP_OWN && trial->failure == NULL)
            trial->failure = g_strdup_printf("%s: %s", metric->name, error->message);
    }
}

StTrial st_trial_run(const StScenario *scenario, StTick ticks, bool verify,
                     const GPtrArray *metrics, const gint *cancelled)
{
    StTick end = scenario->start->globals.tick + ticks;
    StTrial trial = {.deaths = g_array_new(FALSE, FALSE, sizeof(Death))};
    Tally tally = {.listener = {hear},
                   .deaths = trial.deaths,
                   .emptied_at = ST_NEVER,
                   .first_break_at = ST_NEVER,
                   .lowest_mood = {.tick = end, .missing = true}};
    g_autoptr(StReplay) replay = st_replay_new(scenario, &tally.listener);
    st_replay_set_budget(replay, 0);

    for (;;) {
        const StWorld *world = st_replay_world(replay);
        StTick tick = world->globals.tick;
        g_autoptr(GError) error = NULL;
        if (verify && !st_world_verify(world, &error))
            trial.broken =
                g_strdup_printf(_("an invariant is broken at tick %d: %s"), tick, error->message);
        /* At the start, no thought has been had yet. */
        if (tick == end || (tick % ST_TICKS_PER_HOUR == 0 && tick > end - ticks))
            sample_moods(&tally, world);
        if (tick == end || trial.broken != NULL || g_atomic_int_get(cancelled))
            break;
        st_replay_seek(replay, MIN(end, st_history_next_checkpoint(scenario->history, tick)));
    }
    trial.hash = st_world_hash(st_replay_world(replay));
    trial.skipped = st_replay_skipped(replay)->len;
    take_readings(&trial, metrics, &tally, st_replay_world(replay));
    return trial;
}

StCell st_trial_place(const StTrial *trial, const StMetric *metric, StReading reading)
{
    for (guint i = 0; i < trial->deaths->len; i++) {
        const Death *death = &g_array_index(trial->deaths, Death, i);
        bool counts = metric->group == ST_GROUP_SURVIVAL ||
                      (metric->tally == ST_TALLY_CAUSE && metric->cause == death->cause);
        if (counts && death->tick == reading.tick)
            return death->cell;
    }
    return ST_NO_CELL;
}

void st_trial_clear(StTrial *trial)
{
    g_clear_pointer(&trial->deaths, g_array_unref);
    g_free(trial->broken);
    g_free(trial->failure);
    g_free(trial->readings);
}
