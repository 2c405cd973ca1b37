#include "base/failure.h"
#include "cli/colony.h"
#include "cli/options.h"
#include "cli/output_guard.h"
#include "edit/command_define.h"
#include "io/byte_order_mark.h"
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

typedef struct {
    StScenario *scenario;
    GPtrArray *definitions; /* Those since the last command of another kind, not yet applied. */
    GArray *their_lines;
} Script;

static void script_clear(Script *script)
{
    g_ptr_array_unref(script->definitions);
    g_array_unref(script->their_lines);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Script, script_clear)

static bool fail_in_line(GError **error, unsigned number)
{
    g_prefix_error(error, _("line %u: "), number);
    return false;
}

static bool apply_definitions(Script *script, GError **error)
{
    guint culprit = 0;
    if (script->definitions->len > 0 &&
        !st_definitions_run(script->definitions, script->scenario->start, &culprit, error))
        return fail_in_line(error, g_array_index(script->their_lines, unsigned, culprit));
    g_ptr_array_set_size(script->definitions, 0);
    g_array_set_size(script->their_lines, 0);
    return true;
}

static bool apply_line(Script *script, const char *line, size_t length, unsigned number,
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
    if (!switches && command == NULL)
        return fail_in_line(error, number);
    if (!switches && st_command_is_definition(command)) {
        g_ptr_array_add(script->definitions, g_steal_pointer(&command));
        g_array_append_val(script->their_lines, number);
        return true;
    }
    if (!apply_definitions(script, error))
        return false;
    return (switches ? st_packs_command_run(value, script->scenario, error)
                     : st_scenario_apply(script->scenario, command, error)) ||
           fail_in_line(error, number);
}

static bool apply_script(StScenario *scenario, GBytes *contents, GError **error)
{
    g_auto(Script)
        script = {scenario, g_ptr_array_new_with_free_func((GDestroyNotify)st_command_unref),
                  g_array_new(FALSE, FALSE, sizeof(unsigned))};
    size_t size;
    const char *text = g_bytes_get_data(contents, &size);
    size_t at = st_byte_order_mark_length(text, size);
    for (unsigned number = 1; at < size; number++) {
        const char *line = text + at;
        size_t length = 0;
        while (at + length < size && line[length] != '\n' && line[length] != '\r')
            length++;
        if (!is_blank(line, length) && !apply_line(&script, line, length, number, error))
            return false;
        at += length;
        at += at + 1 < size && memcmp(text + at, "\r\n", 2) == 0 ? 2 : 1;
    }
    return apply_definitions(&script, error);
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
