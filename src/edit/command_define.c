#include "edit/command_define.h"

#include "base/failure.h"
#include "edit/command_type.h"
#include "edit/rebinding.h"

/* Adds its row to the list that `rows` has for its registry. */
static bool gather(StValue **rows, const StCommand *command, GError **error)
{
    StRegistry registry =
        st_registry_find(st_value_get_string(command->arguments, "registry"), error);
    if (registry == ST_REGISTRY_COUNT)
        return st_error_in_member(error, "registry");
    const StValue *row = st_value_get(command->arguments, "row");
    if (!st_layers_check_row(row, error))
        return st_error_in_member(error, "row");
    if (rows[registry] == NULL)
        rows[registry] = st_value_list();
    st_value_append(rows[registry], st_value_ref(row));
    return true;
}

static StWorld *redefined(const StWorld *world, const StCommand *const *commands, guint count,
                          GError **error)
{
    StValue *rows[ST_REGISTRY_COUNT] = {0};
    bool sound = true;
    for (guint i = 0; sound && i < count; i++)
        sound = gather(rows, commands[i], error);
    g_autoptr(StValue) own = st_value_copy(world->defs->own);
    for (StRegistry registry = 0; registry < ST_REGISTRY_COUNT; registry++) {
        g_autoptr(StValue) more = rows[registry];
        sound = sound && (more == NULL || st_layers_add_rows(own, registry, more, error));
    }
    return sound ? st_world_with_own(world, own, error) : NULL;
}

static bool define_check(const StWorld *world, const StCall *call, GError **error)
{
    g_autoptr(StWorld) tried = redefined(world, &call->command, 1, error);
    return tried != NULL;
}

static void define_apply(StWorld *world, const StCall *call)
{
    StWorld *other = redefined(world, &call->command, 1, NULL);
    g_assert(other != NULL);
    st_world_take(world, other);
}

static const StField define_arguments[] = {
    ST_ARGUMENT(TEXT, registry, "registry", .required = true),
};

const StCommandType st_define_command = {
    .arguments = ST_RECORD_TYPE("define", StCall, define_arguments),
    .free_keys = (const char *const[]){"row", NULL},
    .whole_run = true,
    .check = define_check,
    .apply = define_apply,
};

bool st_command_is_definition(const StCommand *command)
{
    return command->type == &st_define_command;
}

/* By halving: the fewest commands that fail as all of them do end with the one to blame. */
static guint find_culprit(const StWorld *world, const StCommand *const *commands, guint count,
                          const GError *failure)
{
    guint innocent = 0;
    while (count - innocent > 1) {
        guint middle = innocent + (count - innocent) / 2;
        g_autoptr(GError) cause = NULL;
        g_autoptr(StWorld) tried = redefined(world, commands, middle, &cause);
        if (tried == NULL && g_str_equal(cause->message, failure->message))
            count = middle;
        else
            innocent = middle;
    }
    return innocent;
}

bool st_definitions_run(const GPtrArray *commands, StWorld *world, guint *culprit, GError **error)
{
    const StCommand *const *all = (const StCommand *const *)commands->pdata;
    GError *failure = NULL;
    StWorld *other = redefined(world, all, commands->len, &failure);
    if (other == NULL) {
        *culprit = find_culprit(world, all, commands->len, failure);
        g_propagate_error(error, failure);
        return false;
    }
    st_world_take(world, other);
    world->globals.settled = false;
    return true;
}
