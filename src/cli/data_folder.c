#include "io/data_folder.h"
#include "cli/colony.h"
#include "cli/console.h"
#include "cli/options.h"
#include "cli/output_guard.h"

#include <glib/gi18n.h>

static bool move_in(const char *path, const char *place, GError **error)
{
    g_autoptr(StScenario) scenario = st_cli_open(path, error);
    if (scenario == NULL)
        return false;
    bool made = false;
    g_autoptr(StFolder) folder = st_data_folder_obtain(scenario->start->defs, place, &made, error);
    g_autoptr(StWorld) start =
        folder != NULL ? st_data_folder_adopt(scenario->start, folder, made, error) : NULL;
    if (start == NULL || !st_defs_check_repaired(start->defs, error)) {
        g_prefix_error(error, "%s: ", path);
        return false;
    }
    g_autoptr(StScenario) moved = st_scenario_with_start(scenario, g_steal_pointer(&start));
    return st_cli_save(moved, path, error);
}

static StExit share_data(char **arguments, GError **error)
{
    g_auto(GStrv) operands = st_options_parse(&st_data_folder_subcommand, NULL, arguments, error);
    if (operands == NULL || !st_output_check_folder(operands[0], error))
        return ST_EXIT_BAD_INPUT;
    g_autofree char *place = g_canonicalize_filename(operands[0], NULL);
    for (char **path = operands + 1; *path != NULL; path++)
        if (!move_in(*path, place, error))
            return ST_EXIT_BAD_INPUT;
    return ST_EXIT_DONE;
}

const StSubcommand st_data_folder_subcommand = {
    .name = "folder",
    .operands = N_("FOLDER FILE..."),
    .summary = N_("Have files share a data folder, made from the first one's data if it is new"),
    .fewest_operands = 2,
    .most_operands = G_MAXUINT,
    .run = share_data,
};
