#include "timeline/thought_record.h"

#include "base/bounds.h"
#include "world/pawns.h"

#include <math.h>

enum {
    MOST_MOOD_SAMPLES = 400,
};

typedef struct {
    StThoughtRecord *record;
    StRow thought;
    StTick step;
    GHashTable *spells; /* Each thinker's, by key. */
    int64_t looks, sightings;
} Recorder;

static void thinker_clear(gpointer data)
{
    StThinker *thinker = data;
    g_free(thinker->name);
    g_array_unref(thinker->spells);
}

static GArray *spells_of(Recorder *recorder, const StWorld *world, const StPawn *pawn)
{
    GArray *spells = g_hash_table_lookup(recorder->spells, &pawn->entity.key);
    if (spells != NULL)
        return spells;
    StThinker thinker = {pawn->entity.key, g_strdup(st_world_text(world, pawn->name)),
                         g_array_new(FALSE, FALSE, sizeof(StThoughtSpell))};
    g_array_append_val(recorder->record->thinkers, thinker);
    g_hash_table_insert(recorder->spells, g_memdup2(&thinker.pawn, sizeof thinker.pawn),
                        thinker.spells);
    return thinker.spells;
}

static void look_at(Recorder *recorder, const StWorld *world, const StPawn *pawn)
{
    GArray *spells = spells_of(recorder, world, pawn);
    const StThought *thought = st_pawn_thought(world, pawn, recorder->thought);
    StTick now = world->globals.tick;
    recorder->looks++;
    if (thought == NULL || (thought->expires_at != 0 && thought->expires_at <= now))
        return;
    recorder->sightings++;
    StThoughtSpell spell = {now, now + recorder->step, st_thought_mood(world, thought)};
    StThoughtSpell *last =
        spells->len > 0 ? &g_array_index(spells, StThoughtSpell, spells->len - 1) : NULL;
    if (last != NULL && last->until == now && last->mood == spell.mood)
        last->until = spell.until;
    else
        g_array_append_val(spells, spell);
}

static StMoodSample look(Recorder *recorder, const StWorld *world)
{
    StMoodSample sample = {world->globals.tick, NAN, NAN, NAN};
    int64_t sum = 0;
    int32_t colonists = 0;
    ST_ENTITIES_FOREACH (const StPawn, pawn, world, ST_POOL_PAWNS) {
        if (!st_pawn_is_colonist(world, pawn))
            continue;
        look_at(recorder, world, pawn);
        int32_t mood = st_pawn_mood(world, pawn);
        sum += mood;
        colonists++;
        sample = (StMoodSample){sample.tick, fmin(sample.lowest, mood), (double)sum / colonists,
                                fmax(sample.highest, mood)};
    }
    return sample;
}

static int compare_thinkers(gconstpointer a, gconstpointer b)
{
    return g_utf8_collate(((const StThinker *)a)->name, ((const StThinker *)b)->name);
}

StThoughtRecord *st_thought_record_new(const StRun *run, StRow thought, StTick until,
                                       GCancellable *cancellable)
{
    g_autoptr(StScenario) scenario = st_run_to_scenario(run);
    g_autoptr(StReplay) replay = st_replay_new(scenario, NULL);
    st_replay_set_budget(replay, 0);
    g_autoptr(StThoughtRecord) record = g_new(StThoughtRecord, 1);
    *record = (StThoughtRecord){scenario->start->globals.tick, MIN(until, ST_MAX_TICK),
                                g_array_new(FALSE, FALSE, sizeof(StThinker)),
                                g_array_new(FALSE, FALSE, sizeof(StMoodSample))};
    g_array_set_clear_func(record->thinkers, thinker_clear);
    g_autoptr(GHashTable) spells = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    Recorder recorder = {record, thought, scenario->start->defs->tuning.thought_ticks, spells};
    int32_t stride = (record->last - record->first) / recorder.step / MOST_MOOD_SAMPLES + 1;

    for (int32_t i = 0; record->first + i * recorder.step < record->last; i++) {
        if (g_cancellable_is_cancelled(cancellable))
            return NULL;
        st_replay_seek(replay, record->first + i * recorder.step);
        StMoodSample sample = look(&recorder, st_replay_world(replay));
        if (i % stride == 0)
            g_array_append_val(record->moods, sample);
    }
    record->share = (double)recorder.sightings / (double)MAX(recorder.looks, 1);
    g_array_sort(record->thinkers, compare_thinkers);
    return g_steal_pointer(&record);
}

void st_thought_record_free(StThoughtRecord *record)
{
    g_array_unref(record->thinkers);
    g_array_unref(record->moods);
    g_free(record);
}
