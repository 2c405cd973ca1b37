#include "timeline/scenario.h"

#include "edit/command_refactor.h"
#include "edit/resize.h"
#include "sim/sim.h"
#include "timeline/refactor.h"

static StScenario *scenario_new(StWorld *start, StHistory *history, int32_t rules, StValue *foreign)
{
    StScenario *scenario = g_new(StScenario, 1);
    *scenario = (StScenario){start, history, rules, foreign};
    return scenario;
}

StScenario *st_scenario_new(StWorld *start)
{
    return scenario_new(start, st_history_new(), ST_RULES_VERSION, st_value_object());
}

StScenario *st_scenario_with_start(const StScenario *scenario, StWorld *start)
{
    return scenario_new(start, st_history_copy(scenario->history), scenario->rules,
                        st_value_ref(scenario->foreign));
}

StScenario *st_scenario_copy(const StScenario *scenario)
{
    return st_scenario_with_start(scenario, st_world_copy(scenario->start));
}

void st_scenario_free(StScenario *scenario)
{
    st_world_free(scenario->start);
    st_history_free(scenario->history);
    st_value_unref(scenario->foreign);
    g_free(scenario);
}

StScenario *st_scenario_from(const StScenario *scenario, const StWorld *world)
{
    StTick tick = world->globals.tick;
    StHistory *history = st_history_copy(scenario->history);
    g_ptr_array_remove_range(history->commands, 0, st_history_first_after(history, tick));
    g_ptr_array_set_size(history->branches, 0);
    for (guint i = history->expectations->len; i > 0; i--)
        if (st_command_expectation(history->expectations->pdata[i - 1]).last_tick < tick)
            g_ptr_array_remove_index(history->expectations, i - 1);
    return scenario_new(st_world_copy(world), history, ST_RULES_VERSION,
                        st_value_ref(scenario->foreign));
}

static void reframe_history(StHistory *history, StRect map, StRect frame)
{
    st_commands_reframe(history->commands, map, frame);
    for (guint i = 0; i < history->branches->len; i++) {
        /* Its list is shared with the histories that undo keeps. */
        StBranch *branch = history->branches->pdata[i];
        g_autoptr(GPtrArray) shared = branch->commands;
        branch->commands = st_commands_copy(shared);
        st_commands_reframe(branch->commands, map, frame);
    }
}

bool st_scenario_apply(StScenario *scenario, const StCommand *command, GError **error)
{
    if (command->tick != ST_UNTIMED) {
        if (!st_history_check_tick(command->tick, scenario->start->globals.tick, error))
            return false;
        st_history_record(scenario->history, command);
        return true;
    }
    if (st_command_is_refactoring(command))
        return st_scenario_refactor(scenario, command, error);
    StRect map = st_world_bounds(scenario->start);
    if (!st_resize_check_recorded(command, map, scenario->history->commands, error) ||
        !st_command_run(command, scenario->start, error))
        return false;
    StRect frame;
    if (st_command_get_frame(command, map, &frame))
        reframe_history(scenario->history, map, frame);
    if (st_command_is_expectation(command))
        g_ptr_array_add(scenario->history->expectations, st_command_ref(command));
    return true;
}
