#include "cli/colony.h"
#include "cli/console.h"
#include "cli/options.h"
#include "cli/output_guard.h"
#include "edit/rebinding.h"
#include "io/registry_csv.h"

#include <glib/gi18n.h>
#include <stdio.h>

static bool export_table(const StDefs *defs, StRegistry registry, char separator,
                         const char *output, GError **error)
{
    if (output != NULL) {
        g_autoptr(GFile) file = g_file_new_for_path(output);
        return st_registry_csv_save(defs, registry, separator, file, error);
    }
    g_autoptr(GString) text = st_registry_csv_print(defs, registry, separator);
    /* A failure shows in the stream's state, which is checked on the way out. */
    (void)fwrite(text->str, 1, text->len, stdout);
    return true;
}

static bool import_table(StScenario *scenario, StRegistry registry, const char *table,
                         const char *output, GError **error)
{
    g_autoptr(GFile) file = g_file_new_for_path(table);
    g_autoptr(StDataEdit) edit = st_data_edit_new(scenario->start->defs);
    StCsvCounts counts;
    if (!st_registry_csv_load(edit, registry, file, &counts, error))
        return false;
    StWorld *start = st_data_edit_apply(edit, scenario->start, NULL, error);
    if (start == NULL) {
        g_prefix_error(error, _("%s: the map doesn't fit these rows: "), table);
        return false;
    }
    st_world_take(scenario->start, start);
    if (!st_cli_save(scenario, output, error))
        return false;
    st_print(_("Rows added: %u; changed: %u; unchanged: %u"), counts.added, counts.changed,
             counts.unchanged);
    return true;
}

static StExit convert_table(char **arguments, GError **error)
{
    g_autofree char *output = NULL;
    g_autofree char *table = NULL;
    gboolean semicolons = FALSE;
    gboolean force = FALSE;
    const GOptionEntry entries[] = {
        ST_OPTION("output", 'o', &output,
                  N_("Write the table here; with --import, the changed colony"), N_("OUT")),
        ST_OPTION("import", 0, &table, N_("Add and change rows from this table"), "CSV"),
        ST_FLAG("semicolons", &semicolons, N_("Write semicolons and decimal commas")),
        ST_FLAG("force", &force, N_("Replace OUT whatever it is")),
        G_OPTION_ENTRY_NULL,
    };
    g_auto(GStrv) operands = st_options_parse(&st_csv_subcommand, entries, arguments, error);
    StRegistry registry =
        operands != NULL ? st_registry_find(operands[1], error) : ST_REGISTRY_COUNT;
    if (registry == ST_REGISTRY_COUNT ||
        (output != NULL &&
         !st_output_check(output, table != NULL ? ST_OUTPUT_COLONY : ST_OUTPUT_OTHER,
                          (char *[]){table != NULL ? table : operands[0], NULL}, force, error)))
        return ST_EXIT_BAD_INPUT;
    g_autoptr(StScenario) scenario = st_cli_open(operands[0], error);
    if (scenario == NULL)
        return ST_EXIT_BAD_INPUT;
    bool done =
        table != NULL
            ? import_table(scenario, registry, table, output != NULL ? output : operands[0], error)
            : export_table(scenario->start->defs, registry, semicolons ? ';' : ',', output, error);
    return done ? ST_EXIT_DONE : ST_EXIT_BAD_INPUT;
}

const StSubcommand st_csv_subcommand = {
    .name = "csv",
    .operands = N_("FILE REGISTRY"),
    .summary = N_("Write a registry as a table for spreadsheets, or read one in"),
    .fewest_operands = 2,
    .most_operands = 2,
    .run = convert_table,
};
