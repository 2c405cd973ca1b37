/* Renaming and deleting a row. They reach into the history, so a scenario carries them out. */
#include "edit/command_refactor.h"

#include "base/failure.h"
#include "defs/ids.h"
#include "edit/command_type.h"

#include <glib/gi18n.h>

bool st_command_is_refactoring(const StCommand *command)
{
    return command->type == &st_rename_command || command->type == &st_delete_command;
}

static bool read_replacement(const StDefs *defs, const char *id, StRefactoring *refactoring,
                             GError **error)
{
    StRowRef row = refactoring->row;
    StRow other = st_name_table_require(&defs->names[row.registry], id, error);
    refactoring->new_id = st_defs_id(defs, row.registry, other);
    return other != 0 && (other != row.row || st_refuse(error, _("a row can't replace itself")));
}

bool st_command_refactoring(const StCommand *command, const StDefs *defs,
                            StRefactoring *refactoring, GError **error)
{
    const StValue *arguments = command->arguments;
    StRegistry registry = st_registry_find(st_value_get_string(arguments, "registry"), error);
    if (registry == ST_REGISTRY_COUNT)
        return st_error_in_member(error, "registry");
    StRow row =
        st_name_table_require(&defs->names[registry], st_value_get_string(arguments, "id"), error);
    if (row == 0)
        return st_error_in_member(error, "id");
    *refactoring = (StRefactoring){
        {registry, row}, command->type == &st_delete_command, st_value_get_string(arguments, "to")};
    if (!refactoring->deletes)
        return st_defs_check_new_id(defs, refactoring->row, refactoring->new_id, error) ||
               st_error_in_member(error, "to");
    const char *replacement = st_value_get_string(arguments, "replacement");
    return replacement == NULL || read_replacement(defs, replacement, refactoring, error) ||
           st_error_in_member(error, "replacement");
}

static StCommand *command_for(const char *name, StRegistry registry, const char *id,
                              const char *key, const char *other, GError **error)
{
    StValue *arguments = st_value_object_of(
        "registry", st_value_string(st_registries[registry].name), "id", st_value_string(id), NULL);
    if (other != NULL)
        st_value_add(arguments, key, st_value_string(other));
    return st_command_new(name, NULL, arguments, error);
}

StCommand *st_rename_command_new(StRegistry registry, const char *id, const char *to,
                                 GError **error)
{
    return command_for("rename", registry, id, "to", to, error);
}

StCommand *st_delete_command_new(StRegistry registry, const char *id, const char *replacement,
                                 GError **error)
{
    return command_for("delete", registry, id, "replacement", replacement, error);
}

static bool check(const StWorld *world, const StCall *call, GError **error)
{
    StRefactoring refactoring;
    return st_command_refactoring(call->command, world->defs, &refactoring, error);
}

#define ROW_ARGUMENTS                                                                              \
    ST_ARGUMENT(TEXT, registry, "registry", .required = true),                                     \
        ST_ARGUMENT(TEXT, what, "id", .required = true)

static const StField rename_arguments[] = {
    ROW_ARGUMENTS,
    ST_ARGUMENT(TEXT, name, "to", .required = true),
};

const StCommandType st_rename_command = {
    .arguments = ST_RECORD_TYPE("rename", StCall, rename_arguments),
    .whole_run = true,
    .check = check,
};

static const StField delete_arguments[] = {
    ROW_ARGUMENTS,
    ST_ARGUMENT(TEXT, name, "replacement", .required = false),
};

const StCommandType st_delete_command = {
    .arguments = ST_RECORD_TYPE("delete", StCall, delete_arguments),
    .whole_run = true,
    .check = check,
};
