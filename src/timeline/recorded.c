#include "timeline/recorded.h"

#include "base/bounds.h"
#include "base/failure.h"

#include <glib/gi18n.h>

bool st_recorded_move(StDocument *document, guint position, StTick tick, GError **error)
{
    const StScenario *scenario = st_document_get_scenario(document);
    const StCommand *command = scenario->history->commands->pdata[position];
    if (tick < scenario->start->globals.tick || tick > ST_MAX_TICK)
        return st_refuse(error, _("tick %d is outside the run; use %d to %d"), tick,
                         scenario->start->globals.tick, ST_MAX_TICK);
    if (tick == command->tick)
        return true;
    g_autoptr(StCommand) moved = st_command_at_tick(command, tick);
    StHistory *history = st_history_copy(scenario->history);
    g_ptr_array_remove_index(history->commands, position);
    st_history_record(history, moved);
    g_autofree char *title = g_strdup_printf(_("Move a command to tick %'d"), tick);
    st_document_revise_history(document, history, title);
    return true;
}

void st_recorded_delete(StDocument *document, guint position)
{
    StHistory *history = st_history_copy(st_document_get_scenario(document)->history);
    const StCommand *command = history->commands->pdata[position];
    g_autofree char *title = g_strdup_printf(_("Delete a command at tick %'d"), command->tick);
    g_ptr_array_remove_index(history->commands, position);
    st_document_revise_history(document, history, title);
}

static bool is_edit(const StCommand *command)
{
    static const char *const of_their_moment[] = {"order", "fire", "answer", NULL};
    return !st_name_is_among(of_their_moment, st_command_name(command));
}

bool st_recorded_move_to_start(StDocument *document, guint *refused, GError **error)
{
    g_autoptr(StScenario) scenario = st_scenario_copy(st_document_get_scenario(document));
    g_autoptr(GPtrArray) recorded = st_commands_copy(scenario->history->commands);
    /* They come back one by one, so that a resize shifts only those that came before it. */
    g_ptr_array_set_size(scenario->history->commands, 0);
    *refused = 0;
    for (guint i = 0; i < recorded->len; i++) {
        const StCommand *command = recorded->pdata[i];
        g_autoptr(StCommand) untimed = st_command_at_tick(command, ST_UNTIMED);
        if (is_edit(command) && st_scenario_apply(scenario, untimed, NULL))
            continue;
        *refused += is_edit(command);
        st_history_record(scenario->history, command);
    }
    if (scenario->history->commands->len == recorded->len)
        return *refused > 0 ? st_refuse(error, _("none of the recorded edits fits the start"))
                            : st_refuse(error, _("no edits have been recorded in Play mode"));
    st_document_revise(document, g_steal_pointer(&scenario), _("Move Play edits to the start"));
    return true;
}

bool st_recorded_start_at_playhead(StDocument *document, guint *dropped, GError **error)
{
    const StScenario *old = st_document_get_scenario(document);
    StTick tick = st_document_get_playhead(document);
    if (tick == old->start->globals.tick)
        return st_refuse(error, _("the playhead is at the start already"));
    if (st_document_get_mode(document) != ST_MODE_PLAY)
        return st_refuse(error, _("go to Play mode first, to see what would become the start"));
    if (st_document_is_stale(document))
        return st_refuse(error, _("the view is still catching up with the playhead"));

    StScenario *scenario = st_scenario_from(old, st_document_get_world(document));
    guint past = st_history_first_after(old->history, tick);
    for (guint i = 0; i < old->history->branches->len; i++) {
        const StBranch *branch = old->history->branches->pdata[i];
        if (st_commands_part_at(branch->commands, old->history->commands) <= tick)
            continue;
        GPtrArray *later = st_commands_copy(branch->commands);
        g_ptr_array_remove_range(later, 0, past);
        st_history_add_branch(scenario->history, branch->name, MAX(branch->forked_at, tick), later);
    }
    *dropped = old->history->branches->len - scenario->history->branches->len;
    g_autofree char *title = g_strdup_printf(_("Make tick %'d the start"), tick);
    st_document_revise(document, scenario, title);
    return true;
}
