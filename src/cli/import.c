#include "io/import/import.h"
#include "cli/colony.h"
#include "cli/console.h"
#include "cli/options.h"
#include "cli/output_guard.h"
#include "io/packs.h"

#include <glib/gi18n.h>

static StExit import_map(char **arguments, GError **error)
{
    g_autofree char *output = NULL;
    g_autofree char *legend_path = NULL;
    gboolean force = FALSE;
    const GOptionEntry entries[] = {
        ST_OPTION("output", 'o', &output, N_("The colony file to write"), N_("FILE")),
        ST_OPTION("legend", 0, &legend_path, N_("Says which rows the source's tiles become"),
                  N_("FILE")),
        ST_FLAG("force", &force, N_("Replace the colony file if it exists")),
        G_OPTION_ENTRY_NULL,
    };
    g_auto(GStrv) operands = st_options_parse(&st_import_subcommand, entries, arguments, error);
    if (operands == NULL || !st_option_require("-o", output, error) ||
        !st_output_check(output, ST_OUTPUT_FRESH_COLONY, operands, force, error))
        return ST_EXIT_BAD_INPUT;

    g_autoptr(GFile) source = g_file_new_for_path(operands[0]);
    g_autoptr(GFile) legend = legend_path != NULL ? g_file_new_for_path(legend_path) : NULL;
    g_autoptr(StDefs) defs = st_packs_load(NULL, NULL, error);
    g_auto(GStrv) report = NULL;
    g_autoptr(StScenario) scenario =
        defs != NULL ? st_import(defs, source, legend, &report, error) : NULL;
    if (scenario == NULL || !st_cli_save(scenario, output, error))
        return ST_EXIT_BAD_INPUT;
    for (char **sentence = report; *sentence != NULL; sentence++)
        st_warn(operands[0], "%s", *sentence);
    return ST_EXIT_DONE;
}

const StSubcommand st_import_subcommand = {
    .name = "import",
    .operands = N_("SOURCE"),
    .summary = N_("Make a colony file from a Tiled map, a PNG picture or a Moving AI grid"),
    .fewest_operands = 1,
    .most_operands = 1,
    .run = import_map,
};
