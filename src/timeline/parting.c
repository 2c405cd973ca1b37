#include "timeline/parting.h"

#include "timeline/diff.h"
#include "timeline/wind.h"
#include "world/state.h"

static bool same_data(const StDefs *ours, const StDefs *theirs)
{
    if (ours == theirs)
        return true;
    g_autoptr(StValue) our_rows = st_defs_write(ours);
    g_autoptr(StValue) their_rows = st_defs_write(theirs);
    return st_value_hash(our_rows) == st_value_hash(their_rows);
}

/* Whether a row's number means the same to both, as far as both have it. */
static bool numbered_alike(const StDefs *ours, const StDefs *theirs)
{
    for (StRegistry registry = 0; registry < ST_REGISTRY_COUNT; registry++)
        ST_ROWS_FOREACH (row, ours, registry)
            if (row <= st_defs_count(theirs, registry) &&
                !g_str_equal(st_defs_id(ours, registry, row), st_defs_id(theirs, registry, row)))
                return false;
    return true;
}

static bool same_pool_bytes(const StPool *ours, const StPool *theirs)
{
    if (ours->slots != theirs->slots)
        return false;
    for (uint32_t slot = 0; slot < ours->slots; slot += ST_POOL_CHUNK_RECORDS)
        if (memcmp(st_pool_slot(ours, slot), st_pool_slot(theirs, slot),
                   (size_t)MIN(ours->slots - slot, ST_POOL_CHUNK_RECORDS) * ours->record_size) != 0)
            return false;
    return true;
}

/* Far quicker than walking the fields, and enough to show that two worlds are equal. */
static bool same_bytes(const StWorld *ours, const StWorld *theirs)
{
    const GByteArray *arena = ours->arena.bytes;
    /* NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): unlike padding only costs time. */
    if (memcmp(&ours->globals, &theirs->globals, sizeof(StGlobals)) != 0 ||
        arena->len != theirs->arena.bytes->len ||
        memcmp(arena->data, theirs->arena.bytes->data, arena->len) != 0)
        return false;
    for (StPoolKind kind = 0; kind < ST_POOL_COUNT; kind++)
        if (!same_pool_bytes(&ours->entities.pools[kind], &theirs->entities.pools[kind]))
            return false;
    for (int plane = 0; plane < ST_TILE_PLANE_COUNT; plane++)
        if (memcmp(ours->tiles[plane], theirs->tiles[plane],
                   st_world_cell_count(ours) * sizeof(StRow)) != 0)
            return false;
    return true;
}

/* Equal states that are `laid_out` afresh are equal bytes, however they were edited into being. */
static StReplay *replay_of(const StScenario *scenario, bool laid_out)
{
    g_autoptr(StWorld) fresh =
        laid_out ? st_world_rebind(scenario->start, scenario->start->defs, NULL) : NULL;
    StScenario same = *scenario;
    same.start = fresh != NULL ? fresh : scenario->start;
    StReplay *replay = st_replay_new(&same, NULL);
    st_replay_set_budget(replay, 0);
    return replay;
}

static StTick next_command(const StHistory *history, StTick tick)
{
    guint next = st_history_first_after(history, tick);
    return next < history->commands->len ? ((StCommand *)history->commands->pdata[next])->tick
                                         : ST_NEVER;
}

/* Under the same data, equal states stay equal until a command comes. Under different data they may
 * part in any tick in which something happens, and meet again, so no such tick can be left out. */
StTick st_parting_find(const StScenario *ours, const StScenario *theirs, StTick last,
                       GCancellable *cancellable, GArray **differences)
{
    bool one_data = same_data(ours->start->defs, theirs->start->defs);
    bool bytes_tell = numbered_alike(ours->start->defs, theirs->start->defs);
    g_autoptr(StReplay) our_run = replay_of(ours, !one_data);
    g_autoptr(StReplay) their_run = replay_of(theirs, !one_data);
    StTick tick = MAX(ours->start->globals.tick, theirs->start->globals.tick);
    while (tick <= last && st_wind(our_run, tick, cancellable) &&
           st_wind(their_run, tick, cancellable)) {
        const StWorld *our_world = st_replay_world(our_run);
        const StWorld *their_world = st_replay_world(their_run);
        if (!(bytes_tell && same_bytes(our_world, their_world)) &&
            !st_worlds_equal(our_world, their_world)) {
            if (differences != NULL)
                *differences = st_diff_worlds(our_world, their_world, G_MAXUINT);
            return tick;
        }
        tick = MIN(next_command(ours->history, tick), next_command(theirs->history, tick));
        if (!one_data)
            tick = MIN(tick, MIN(st_sim_next_due(our_world), st_sim_next_due(their_world)));
    }
    return ST_NEVER;
}
