#include "base/bounds.h"
#include "base/failure.h"
#include "edit/command_type.h"
#include "sim/detect/detectors.h"
#include "sim/query.h"

#include <glib/gi18n.h>

static bool check_absence(const StCall *call, GError **error)
{
    StSymptom symptom;
    if (call->by != ST_NOT_GIVEN)
        return st_fail(error, _("\"no\" goes with \"through\", not with \"by\""));
    if (!st_symptom_find(st_call_text(call, call->what), &symptom, error))
        return st_error_in_member(error, "no");
    return call->event == 0 || symptom.notice == ST_NOTICE_EVENT ||
           st_fail(error, _("only the notice “event” is about an event"));
}

static bool expect_check(const StWorld *world, const StCall *call, GError **error)
{
    if ((call->by == ST_NOT_GIVEN) == (call->through == ST_NOT_GIVEN))
        return st_fail(error, _("give either \"by\" or \"through\""));
    if (MAX(call->by, call->through) < world->globals.tick)
        return st_fail(error, _("tick %d is before the start, which is at tick %d"),
                       MAX(call->by, call->through), world->globals.tick);
    if ((call->that.size > 0) == (call->what.size > 0))
        return st_fail(error, _("give either \"that\" or \"no\""));
    if (call->what.size > 0)
        return check_absence(call, error);
    if (call->name.size > 0 || call->event != 0)
        return st_fail(error, _("\"pawn\" and \"event\" go with \"no\", not with \"that\""));
    g_autoptr(StExpr) condition =
        st_query_compile_condition(world->defs, st_call_text(call, call->that), error);
    return condition != NULL || st_error_in_member(error, "that");
}

static const StField expect_arguments[] = {
    ST_ARGUMENT(TEXT, that, "that", .text = ST_TEXT_EXPRESSION),
    ST_ARGUMENT(TEXT, what, "no", .required = false),
    ST_ARGUMENT(TEXT, name, "pawn", .required = false),
    ST_ARGUMENT(ROW, event, "event", .registry = ST_REGISTRY_EVENTS),
    ST_ARGUMENT(INT, by, "by", .max = ST_MAX_TICK, .initial = ST_NOT_GIVEN),
    ST_ARGUMENT(INT, through, "through", .max = ST_MAX_TICK, .initial = ST_NOT_GIVEN),
};

/* It changes no world: the history keeps it. */
const StCommandType st_expect_command = {
    .arguments = ST_RECORD_TYPE("expect", StCall, expect_arguments),
    .whole_run = true,
    .check = expect_check,
};

bool st_command_is_expectation(const StCommand *command)
{
    return command->type == &st_expect_command;
}

StExpectation st_command_expectation(const StCommand *command)
{
    const StValue *by = st_value_get(command->arguments, "by");
    const StValue *last = by != NULL ? by : st_value_get(command->arguments, "through");
    const char *that = st_value_get_string(command->arguments, "that");
    return (StExpectation){.that = that != NULL ? that : "",
                           .no = st_value_get_string(command->arguments, "no"),
                           .pawn = st_value_get_string(command->arguments, "pawn"),
                           .event = st_value_get_string(command->arguments, "event"),
                           .last_tick = last != NULL ? (StTick)last->number : 0,
                           .throughout = by == NULL};
}

char *st_expectation_title(const StExpectation *expected)
{
    GString *title = g_string_new(expected->that);
    if (expected->no != NULL)
        g_string_append_printf(title, "no %s", expected->no);
    if (expected->event != NULL)
        g_string_append_printf(title, " %s", expected->event);
    if (expected->pawn != NULL)
        g_string_append_printf(title, " for %s", expected->pawn);
    g_string_append_printf(title, " %s %d", expected->throughout ? "through" : "by",
                           expected->last_tick);
    return g_string_free(title, FALSE);
}
