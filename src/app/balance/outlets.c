#include "app/balance/outlets.h"

#include "app/application.h"
#include "app/files/chooser.h"
#include "edit/rebinding.h"
#include "io/balance/report.h"
#include "io/balance/wording.h"
#include "io/files.h"

#include <glib/gi18n.h>

/* Shared, the folder would carry the run's data to other windows, and their edits to the run. */
static StScenario *with_folder_embedded(StScenario *scenario)
{
    const StFolder *shared = scenario->start->defs->folder;
    if (shared == NULL)
        return scenario;
    g_autoptr(StFolder) own = st_folder_new(NULL, shared->rows, shared->rows, shared->pictures);
    StWorld *start = st_world_with_folder(scenario->start, own, NULL);
    g_assert(start != NULL);
    st_world_take(scenario->start, start);
    return scenario;
}

void st_balance_open_run(StWindow *window, const StBalance *balance, guint metric, guint variant,
                         guint seed)
{
    g_autofree char *run = st_balance_run_name(balance, variant, seed);
    g_autofree char *name =
        g_strdup_printf(_("%s, %s"), st_editor_get_name(st_window_get_editor(window)), run);
    StWindow *debugger = st_application_vacant_window(window);
    StEditor *editor = st_window_get_editor(debugger);
    st_editor_open(editor, with_folder_embedded(st_balance_scenario(balance, variant, seed)), name,
                   NULL);
    const StTrial *trial = st_balance_trial(balance, variant, seed);
    st_editor_seek(editor, trial->readings[metric].tick);
    st_editor_reveal(editor, (StSelection){st_trial_place(trial, st_balance_metric(balance, metric),
                                                          trial->readings[metric])});
    st_window_show_panel(debugger, "timeline");
}

static bool write_rows(StFileJob *job, GError **error)
{
    return st_file_write(job->file, job->text, strlen(job->text), error);
}

static void on_exported(StWindow *window, StFileJob *job)
{
    g_autofree char *label = st_file_label(job->file);
    g_autofree char *message = g_strdup_printf(_("Exported the runs to “%s”"), label);
    st_editor_say(st_window_get_editor(window), message);
}

void st_balance_export(StWindow *window, const StBalance *balance)
{
    GString *rows = g_string_new(NULL);
    st_balance_print_header(rows, balance);
    for (guint seed = 0; seed < st_balance_seeds_done(balance); seed++)
        st_balance_print_rows(rows, balance, seed);
    g_autoptr(StFileJob) job = st_file_job_new(write_rows, on_exported, _("Couldn’t Export"));
    job->text = g_string_free(rows, FALSE);
    StFileQuestion question = {
        .title = _("Export Runs"),
        .accept_label = _("_Export"),
        .action = GTK_FILE_CHOOSER_ACTION_SAVE,
        .kind = _("Tables"),
        .suffixes = (const char *const[]){"csv", NULL},
    };
    st_choose_file(window, &question, job, st_file_job_start);
}
