#include "cli/colony.h"
#include "cli/options.h"
#include "cli/output_guard.h"
#include "io/files.h"
#include "io/script.h"

#include <gio/gunixinputstream.h>
#include <glib/gi18n.h>
#include <unistd.h>

static GBytes *read_script(const char *path, GError **error)
{
    if (!g_str_equal(path, "-")) {
        g_autoptr(GFile) file = g_file_new_for_path(path);
        return st_file_read(file, error);
    }
    g_autoptr(GInputStream) input = g_unix_input_stream_new(STDIN_FILENO, FALSE);
    GBytes *script = st_stream_read(input, error);
    if (script == NULL)
        g_prefix_error(error, "stdin: ");
    return script;
}

static StExit edit_colony(char **arguments, GError **error)
{
    g_autofree char *output = NULL;
    gboolean force = FALSE;
    const GOptionEntry entries[] = {
        ST_OPTION("output", 'o', &output, N_("Write here, and leave FILE as it is"), N_("OUT")),
        ST_FLAG("force", &force, N_("Replace OUT even if it is the script")),
        G_OPTION_ENTRY_NULL,
    };
    g_auto(GStrv) operands = st_options_parse(&st_edit_subcommand, entries, arguments, error);
    if (operands == NULL ||
        (output != NULL && !st_output_check(output, ST_OUTPUT_COLONY, operands + 1, force, error)))
        return ST_EXIT_BAD_INPUT;

    g_autoptr(StScenario) scenario = st_cli_open(operands[0], error);
    g_autoptr(GBytes) script = scenario != NULL ? read_script(operands[1], error) : NULL;
    if (script == NULL)
        return ST_EXIT_BAD_INPUT;
    if (!st_script_apply(scenario, g_bytes_get_data(script, NULL), g_bytes_get_size(script),
                         error)) {
        g_prefix_error(error, "%s: ", g_str_equal(operands[1], "-") ? "stdin" : operands[1]);
        return ST_EXIT_BAD_INPUT;
    }
    bool saved = st_cli_save(scenario, output != NULL ? output : operands[0], error);
    return saved ? ST_EXIT_DONE : ST_EXIT_BAD_INPUT;
}

const StSubcommand st_edit_subcommand = {
    .name = "edit",
    .operands = N_("FILE SCRIPT|-"),
    .summary = N_("Apply commands, one JSON object a line; all or nothing"),
    .fewest_operands = 2,
    .most_operands = 2,
    .run = edit_colony,
};
