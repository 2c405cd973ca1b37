#include "base/bounds.h"
#include "base/failure.h"
#include "edit/command_type.h"
#include "sim/query.h"

#include <glib/gi18n.h>

static bool expect_check(const StWorld *world, const StCall *call, GError **error)
{
    if ((call->by == ST_NOT_GIVEN) == (call->through == ST_NOT_GIVEN))
        return st_fail(error, _("give either \"by\" or \"through\""));
    if (MAX(call->by, call->through) < world->globals.tick)
        return st_fail(error, _("tick %d is before the start, which is at tick %d"),
                       MAX(call->by, call->through), world->globals.tick);
    g_autoptr(StExpr) condition =
        st_query_compile_condition(world->defs, st_call_text(call, call->that), error);
    return condition != NULL || st_error_in_member(error, "that");
}

static const StField expect_arguments[] = {
    ST_ARGUMENT(TEXT, that, "that", .required = true, .text = ST_TEXT_EXPRESSION),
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
    return (StExpectation){.that = st_value_get_string(command->arguments, "that"),
                           .last_tick = last != NULL ? (StTick)last->number : 0,
                           .throughout = by == NULL};
}
