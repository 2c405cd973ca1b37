#include "base/failure.h"
#include "edit/command_type.h"
#include "edit/rebinding.h"

static StWorld *redefined(const StWorld *world, const StCall *call, GError **error)
{
    StRegistry registry = st_registry_find(st_call_text(call, call->registry), error);
    if (registry == ST_REGISTRY_COUNT) {
        st_error_in_member(error, "registry");
        return NULL;
    }
    g_autoptr(StValue) rows = st_value_list();
    st_value_append(rows, st_value_ref(st_value_get(call->command->arguments, "row")));
    g_autoptr(StValue) own = st_defs_own_with_rows(world->defs, registry, rows, error);
    return own != NULL ? st_world_with_own(world, own, error) : NULL;
}

static bool define_check(const StWorld *world, const StCall *call, GError **error)
{
    g_autoptr(StWorld) tried = redefined(world, call, error);
    return tried != NULL;
}

static void define_apply(StWorld *world, const StCall *call)
{
    StWorld *other = redefined(world, call, NULL);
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
