/* `purge`, `discard` and `share`: the fixes for data that the problem list offers. */
#include "base/failure.h"
#include "edit/command_type.h"
#include "edit/purge.h"
#include "edit/rebinding.h"

#include <glib/gi18n.h>

static bool read_registry(const StCall *call, StRegistry *registry, GError **error)
{
    *registry = st_registry_find(st_call_text(call, call->registry), error);
    return *registry != ST_REGISTRY_COUNT || st_error_in_member(error, "registry");
}

static bool read_row(const StWorld *world, const StCall *call, StRowRef *row, GError **error)
{
    if (!read_registry(call, &row->registry, error))
        return false;
    row->row = st_name_table_require(&world->defs->names[row->registry],
                                     st_call_text(call, call->what), error);
    return row->row != 0 || st_error_in_member(error, "id");
}

static StWorld *purged(const StWorld *world, const StCall *call, GError **error)
{
    StRowRef row = {0};
    if (!read_row(world, call, &row, error))
        return NULL;
    if (st_defs_source(world->defs, row.registry, row.row) == NULL)
        return st_world_purged(world, row, error);
    (void)st_refuse(error, _("\"%s\" is in the data; only an unknown id can be purged"),
                    st_call_text(call, call->what));
    return NULL;
}

static StWorld *discarded(const StWorld *world, const StCall *call, GError **error)
{
    StRegistry registry = 0;
    if (!read_registry(call, &registry, error))
        return NULL;
    int32_t left = call->count;
    for (guint i = 0; i < world->defs->faults->len; i++) {
        const StFault *fault = world->defs->faults->pdata[i];
        if (fault->kind == ST_FAULT_STRAY && fault->registry == registry && --left == 0) {
            g_autoptr(StDataEdit) edit = st_data_edit_new(world->defs);
            st_data_edit_drop_stray(edit, fault);
            return st_data_edit_apply(edit, world, NULL, error);
        }
    }
    (void)st_refuse(error, _("%s hasn't that many stray rows"), st_registries[registry].name);
    return NULL;
}

static StWorld *shared(const StWorld *world, const StCall *call, GError **error)
{
    StRowRef row = {0};
    if (!read_row(world, call, &row, error))
        return NULL;
    if (world->defs->folder == NULL) {
        (void)st_refuse(error, _("this file has no data folder"));
        return NULL;
    }
    g_autoptr(StDataEdit) edit = st_data_edit_new(world->defs);
    st_data_edit_move_to_folder(edit, row.registry, st_call_text(call, call->what));
    return st_data_edit_apply(edit, world, NULL, error);
}

static StWorld *mended(const StWorld *world, const StCall *call, GError **error)
{
    const StCommandType *type = call->command->type;
    if (type == &st_purge_command)
        return purged(world, call, error);
    return type == &st_share_command ? shared(world, call, error) : discarded(world, call, error);
}

static bool mend_check(const StWorld *world, const StCall *call, GError **error)
{
    g_autoptr(StWorld) tried = mended(world, call, error);
    return tried != NULL;
}

static void mend_apply(StWorld *world, const StCall *call)
{
    StWorld *other = mended(world, call, NULL);
    g_assert(other != NULL);
    st_world_take(world, other);
}

static const StField row_arguments[] = {
    ST_ARGUMENT(TEXT, registry, "registry", .required = true),
    ST_ARGUMENT(TEXT, what, "id", .required = true),
};

static const StField discard_arguments[] = {
    ST_ARGUMENT(TEXT, registry, "registry", .required = true),
    ST_ARGUMENT(INT, count, "stray", .min = 1, .max = INT32_MAX, .initial = 1),
};

#define MENDING(Name, Arguments)                                                                   \
    {                                                                                              \
        .arguments = ST_RECORD_TYPE(Name, StCall, Arguments), .whole_run = true,                   \
        .check = mend_check, .apply = mend_apply                                                   \
    }

const StCommandType st_purge_command = MENDING("purge", row_arguments);
const StCommandType st_discard_command = MENDING("discard", discard_arguments);
const StCommandType st_share_command = MENDING("share", row_arguments);
