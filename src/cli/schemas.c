#include "cli/options.h"
#include "cli/output_guard.h"
#include "io/schema.h"

#include <glib/gi18n.h>

static StExit write_schemas(char **arguments, GError **error)
{
    g_auto(GStrv) operands = st_options_parse(&st_schemas_subcommand, NULL, arguments, error);
    if (operands == NULL || !st_output_check_folder(operands[0], error))
        return ST_EXIT_BAD_INPUT;
    g_autoptr(GFile) folder = g_file_new_for_path(operands[0]);
    return st_schemas_save(folder, error) ? ST_EXIT_DONE : ST_EXIT_BAD_INPUT;
}

const StSubcommand st_schemas_subcommand = {
    .name = "schemas",
    .operands = N_("FOLDER"),
    .summary = N_("Write a JSON Schema for each registry"),
    .fewest_operands = 1,
    .most_operands = 1,
    .run = write_schemas,
};
