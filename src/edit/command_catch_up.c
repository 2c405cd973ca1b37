#include "edit/command_type.h"
#include "sim/machines/time_away.h"

enum {
    LONGEST_ABSENCE = 48 * ST_TICKS_PER_DAY,
};

static void catch_up_apply(StWorld *world G_GNUC_UNUSED, const StCall *call)
{
    st_machines_catch_up(call->sim, call->count);
}

static const StField catch_up_arguments[] = {
    ST_ARGUMENT(INT, count, "ticks", .min = 1, .max = LONGEST_ABSENCE, .required = true),
};

const StCommandType st_catch_up_command = {
    .arguments = ST_RECORD_TYPE("catch_up", StCall, catch_up_arguments),
    .needs_sim = true,
    .apply = catch_up_apply,
};
