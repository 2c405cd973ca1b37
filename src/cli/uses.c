#include "timeline/uses.h"
#include "cli/colony.h"
#include "cli/console.h"
#include "cli/options.h"

#include <glib/gi18n.h>

static StValue *write_use(const StUse *use)
{
    return st_value_object_of(
        "in", st_value_string(st_use_kind_names[use->kind]), "path", st_value_string(use->path),
        "count", st_value_int(use->count), "at",
        st_cell_equal(use->cell, ST_NO_CELL) ? st_value_null() : st_value_cell(use->cell), "tick",
        use->tick == ST_UNTIMED ? st_value_null() : st_value_int(use->tick), NULL);
}

static StExit list_uses(char **arguments, GError **error)
{
    gboolean json = FALSE;
    const GOptionEntry entries[] = {
        ST_FLAG("json", &json, N_("Print one JSON object")),
        G_OPTION_ENTRY_NULL,
    };
    g_auto(GStrv) operands = st_options_parse(&st_uses_subcommand, entries, arguments, error);
    g_autoptr(StScenario) scenario = operands != NULL ? st_cli_open(operands[0], error) : NULL;
    StRowRef row = {scenario != NULL ? st_registry_find(operands[1], error) : ST_REGISTRY_COUNT};
    if (row.registry != ST_REGISTRY_COUNT)
        row.row =
            st_name_table_require(&scenario->start->defs->names[row.registry], operands[2], error);
    if (row.row == 0)
        return ST_EXIT_BAD_INPUT;

    g_autoptr(GArray) uses = st_scenario_uses(scenario, row);
    StValue *listed = st_value_list();
    g_autoptr(StValue) report = st_value_object_of("uses", listed, NULL);
    for (guint i = 0; i < uses->len; i++) {
        const StUse *use = &g_array_index(uses, StUse, i);
        if (json)
            st_value_append(listed, write_use(use));
        else
            st_print("%s\t%u", use->path, use->count);
    }
    if (json)
        st_print_json(report);
    return uses->len > 0 ? ST_EXIT_DONE : ST_EXIT_NO;
}

const StSubcommand st_uses_subcommand = {
    .name = "uses",
    .operands = N_("FILE REGISTRY ID"),
    .summary = N_("List where the data, the start and the history use a row"),
    .fewest_operands = 3,
    .most_operands = 3,
    .run = list_uses,
};
