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

/* Worlds that are `laid_out` afresh have their entities in the same slots, and compare faster. */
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

/* Under the same data, equal states stay equal until a command comes. Under different data they may
 * part in any tick in which something happens, and meet again, so no such tick can be left out. */
StTick st_parting_find(const StScenario *ours, const StScenario *theirs, StTick last,
                       GCancellable *cancellable, GArray **differences)
{
    bool one_data = same_data(ours->start->defs, theirs->start->defs);
    bool rows_alike = st_defs_number_rows_alike(ours->start->defs, theirs->start->defs);
    g_autoptr(StReplay) our_run = replay_of(ours, !one_data);
    g_autoptr(StReplay) their_run = replay_of(theirs, !one_data);
    StTick tick = MAX(ours->start->globals.tick, theirs->start->globals.tick);
    while (tick <= last && st_wind(our_run, tick, cancellable) &&
           st_wind(their_run, tick, cancellable)) {
        const StWorld *our_world = st_replay_world(our_run);
        const StWorld *their_world = st_replay_world(their_run);
        if (!st_worlds_equal(our_world, their_world, rows_alike)) {
            if (differences != NULL)
                *differences = st_diff_worlds(our_world, their_world, G_MAXUINT);
            return tick;
        }
        tick = MIN(st_history_next_command(ours->history, tick),
                   st_history_next_command(theirs->history, tick));
        if (!one_data)
            tick = MIN(tick, MIN(st_sim_next_due(our_world), st_sim_next_due(their_world)));
    }
    return ST_NEVER;
}
