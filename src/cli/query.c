#include "sim/query.h"
#include "cli/colony.h"
#include "cli/console.h"
#include "cli/options.h"

#include <glib/gi18n.h>

static StExit fail_in(const char *expression, GError **error)
{
    g_prefix_error(error, "'%s': ", expression);
    return ST_EXIT_BAD_INPUT;
}

static StExit query_colony(char **arguments, GError **error)
{
    g_autofree char *tick = NULL;
    const GOptionEntry entries[] = {
        ST_OPTION("tick", 0, &tick, N_("Simulate up to this tick first"), "N"),
        G_OPTION_ENTRY_NULL,
    };
    g_auto(GStrv) operands = st_options_parse(&st_query_subcommand, entries, arguments, error);
    g_autoptr(StScenario) scenario = operands != NULL ? st_cli_load(operands[0], error) : NULL;
    if (scenario == NULL)
        return ST_EXIT_BAD_INPUT;

    /* A typing mistake shouldn't wait for the simulation. */
    g_autoptr(GPtrArray) expressions = g_ptr_array_new_with_free_func((GDestroyNotify)st_expr_free);
    for (char **text = operands + 1; *text != NULL; text++) {
        StExpr *expression = st_query_compile(scenario->start->defs, *text, error);
        if (expression == NULL)
            return fail_in(*text, error);
        g_ptr_array_add(expressions, expression);
    }
    g_autoptr(StReplay) replay = st_cli_replay(scenario, operands[0], tick, false, error);
    if (replay == NULL)
        return ST_EXIT_BAD_INPUT;

    /* All or none are printed, so that a script never takes one value for another. */
    g_autoptr(StValue) values = st_value_list();
    for (guint i = 0; i < expressions->len; i++) {
        const StExpr *expression = g_ptr_array_index(expressions, i);
        StValue *value = st_query_evaluate(expression, st_replay_world(replay), error);
        if (value == NULL)
            return fail_in(st_expr_text(expression), error);
        st_value_append(values, value);
    }
    for (uint32_t i = 0; i < values->length; i++) {
        const StValue *value = values->members[i].value;
        if (value->kind == ST_VALUE_STRING)
            st_print("%s", value->text);
        else
            st_print_json(value);
    }
    return ST_EXIT_DONE;
}

const StSubcommand st_query_subcommand = {
    .name = "query",
    .operands = N_("FILE EXPR..."),
    .summary = N_("Print the value of each expression"),
    .fewest_operands = 2,
    .most_operands = G_MAXUINT,
    .run = query_colony,
};
