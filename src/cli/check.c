#include "cli/colony.h"
#include "cli/console.h"
#include "cli/options.h"
#include "timeline/history_problems.h"

#include <glib/gi18n.h>

static StValue *write_problem(const char *path, const StDefs *defs, const StProblem *problem)
{
    bool placed = !st_cell_equal(problem->cell, ST_NO_CELL);
    return st_value_object_of(
        "code", st_value_string(problem->code), "severity",
        st_value_string(st_severity_names[problem->severity]), "message",
        st_value_string(problem->message), "file",
        st_value_take_text(ST_VALUE_STRING, g_filename_display_name(path)), "at",
        placed ? st_value_cell(problem->cell) : st_value_null(), "registry",
        st_value_string(problem->row.row != 0 ? st_registries[problem->row.registry].name : NULL),
        "id", st_value_string(st_defs_id(defs, problem->row.registry, problem->row.row)), "fix",
        problem->fix != NULL ? st_command_write(problem->fix) : st_value_null(), "other_fix",
        problem->other_fix != NULL ? st_command_write(problem->other_fix) : st_value_null(), NULL);
}

static void print_problem(const char *path, const StProblem *problem)
{
    const char *severity = problem->severity == ST_SEVERITY_ERROR ? _("error") : _("warning");
    if (st_cell_equal(problem->cell, ST_NO_CELL))
        st_print("%s: %s: %s [%s]", path, severity, problem->message, problem->code);
    else
        st_print("%s: %d,%d: %s: %s [%s]", path, problem->cell.x, problem->cell.y, severity,
                 problem->message, problem->code);
}

/* Into `listed`, or with NULL onto stdout. */
static StExit check_file(const char *path, StValue *listed)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(StScenario) scenario = st_cli_open(path, &error);
    if (scenario == NULL) {
        st_complain("%s", error->message);
        return ST_EXIT_BAD_INPUT;
    }
    g_autoptr(GArray) problems = st_history_list_problems(scenario->history, scenario->start);
    StExit status = ST_EXIT_DONE;
    for (guint i = 0; i < problems->len; i++) {
        const StProblem *problem = &g_array_index(problems, StProblem, i);
        if (listed != NULL)
            st_value_append(listed, write_problem(path, scenario->start->defs, problem));
        else
            print_problem(path, problem);
        if (problem->severity == ST_SEVERITY_ERROR)
            status = ST_EXIT_NO;
    }
    return status;
}

static StExit check_colonies(char **arguments, GError **error)
{
    gboolean json = FALSE;
    const GOptionEntry entries[] = {
        ST_FLAG("json", &json, N_("Print one JSON object")),
        G_OPTION_ENTRY_NULL,
    };
    g_auto(GStrv) operands = st_options_parse(&st_check_subcommand, entries, arguments, error);
    if (operands == NULL)
        return ST_EXIT_BAD_INPUT;
    g_autoptr(StValue) listed = json ? st_value_list() : NULL;
    StExit worst = ST_EXIT_DONE;
    for (char **path = operands; *path != NULL; path++) {
        StExit status = check_file(*path, listed);
        worst = MAX(worst, status);
    }
    if (json) {
        g_autoptr(StValue) report = st_value_object_of("problems", g_steal_pointer(&listed), NULL);
        st_print_json(report);
    }
    return worst;
}

const StSubcommand st_check_subcommand = {
    .name = "check",
    .operands = N_("FILE..."),
    .summary = N_("List what is wrong with each file"),
    .fewest_operands = 1,
    .most_operands = G_MAXUINT,
    .run = check_colonies,
};
