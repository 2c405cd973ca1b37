#include "io/script.h"

#include "base/failure.h"
#include "edit/command_define.h"
#include "io/byte_order_mark.h"
#include "io/json.h"
#include "io/pack_switch.h"

#include <glib/gi18n.h>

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
    g_autoptr(GError) cause = NULL;
    g_autoptr(StValue) value = st_json_parse_from_line(line, length, number, &cause);
    if (value == NULL) {
        /* The usual cause is JSON laid out over many lines, or a list of commands. */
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

bool st_script_apply(StScenario *scenario, const char *text, size_t size, GError **error)
{
    g_auto(Script)
        script = {scenario, g_ptr_array_new_with_free_func((GDestroyNotify)st_command_unref),
                  g_array_new(FALSE, FALSE, sizeof(unsigned))};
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
