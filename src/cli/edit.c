#include "base/failure.h"
#include "cli/colony.h"
#include "cli/options.h"
#include "cli/output_guard.h"
#include "io/files.h"
#include "io/json.h"
#include "io/pack_switch.h"

#include <gio/gunixinputstream.h>
#include <glib/gi18n.h>
#include <string.h>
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

static bool is_blank(const char *line, size_t length)
{
    for (size_t i = 0; i < length; i++) {
        if (!g_ascii_isspace(line[i]))
            return false;
    }
    return true;
}

static bool apply_line(StScenario *scenario, const char *line, size_t length, unsigned number,
                       GError **error)
{
    g_autoptr(StValue) value = st_json_parse_from_line(line, length, number, error);
    if (value == NULL) {
        /* The usual cause is JSON laid out over many lines, or a list of commands. */
        g_autoptr(GError) cause = g_steal_pointer(error);
        return st_fail(error, _("%s. Each line must be one whole command."), cause->message);
    }
    bool switches = st_is_packs_command(value);
    g_autoptr(StCommand) command = switches ? NULL : st_command_read(value, error);
    if (switches ? st_packs_command_run(value, scenario, error)
                 : command != NULL && st_scenario_apply(scenario, command, error))
        return true;
    g_prefix_error(error, _("line %u: "), number);
    return false;
}

static bool apply_script(StScenario *scenario, GBytes *script, GError **error)
{
    size_t size;
    const char *text = g_bytes_get_data(script, &size);
    size_t at = size >= 3 && memcmp(text, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
    for (unsigned number = 1; at < size; number++) {
        const char *line = text + at;
        size_t length = 0;
        while (at + length < size && line[length] != '\n' && line[length] != '\r')
            length++;
        if (!is_blank(line, length) && !apply_line(scenario, line, length, number, error))
            return false;
        at += length;
        at += at + 1 < size && memcmp(text + at, "\r\n", 2) == 0 ? 2 : 1;
    }
    return true;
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
    if (!apply_script(scenario, script, error)) {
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
