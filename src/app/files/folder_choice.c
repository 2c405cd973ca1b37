#include "app/files/folder_choice.h"

#include "app/files/chooser.h"
#include "app/files/grants.h"
#include "app/question.h"
#include "base/failure.h"
#include "io/data_folder.h"
#include "io/portal.h"

#include <glib/gi18n.h>

static bool is_empty(const char *path)
{
    g_autoptr(GDir) listing = g_dir_open(path, 0, NULL);
    return listing != NULL && g_dir_read_name(listing) == NULL;
}

/* The job's file is the chosen folder, and its original the map's own file, if it has one. */
static bool obtain_folder(StFileJob *job, GError **error)
{
    const char *chosen = g_file_peek_path(job->file);
    if (chosen == NULL)
        return st_refuse(error, _("Choose a folder on this computer."));
    g_autoptr(GFile) map = st_path_is_in_portal(chosen) && job->original != NULL
                               ? st_grants_find((char *[]){(char *)chosen, NULL}, job->original)
                               : NULL;
    if (st_path_is_in_portal(chosen) && job->original != NULL && map == NULL)
        return st_refuse(error, _("Steading may reach only into the folder that you choose, so "
                                  "choose one that holds this map too."));
    g_autofree char *path = st_data_folder_exists(chosen) || is_empty(chosen)
                                ? g_strdup(chosen)
                                : g_build_filename(chosen, "data", NULL);
    job->folder = st_data_folder_obtain(job->world->defs, path, &job->made, error);
    return job->folder != NULL;
}

static void on_obtained(StWindow *window, StFileJob *job)
{
    StEditor *editor = st_window_get_editor(window);
    st_editor_finish_typing(editor);
    if (job->document != st_editor_get_document(editor))
        return;
    const StScenario *scenario = st_document_get_scenario(job->document);
    g_autofree char *place = g_filename_display_name(job->folder->path);
    g_autoptr(GError) error = NULL;
    /* Rows that were edited meanwhile aren't in the folder, so they must stay in the file. */
    StWorld *start =
        st_data_folder_adopt(scenario->start, job->folder,
                             job->made && scenario->start->defs == job->world->defs, &error);
    if (start == NULL) {
        st_tell(GTK_WINDOW(window), job->failure, error->message);
        return;
    }
    st_document_revise(job->document, st_scenario_with_start(scenario, start),
                       C_("undo step", "Use a data folder"));
    g_autofree char *message = g_strdup_printf(
        job->made ? _("The data now lies in %s") : _("This map now uses the data in %s"), place);
    st_editor_say(editor, message);
}

static void on_folder_chosen(StWindow *window, StFileJob *job)
{
    StEditor *editor = st_window_get_editor(window);
    st_editor_finish_typing(editor);
    st_grants_add(job->file);
    job->document = g_object_ref(st_editor_get_document(editor));
    job->world = st_world_copy(st_document_get_scenario(job->document)->start);
    g_set_object(&job->original, st_editor_get_file(editor));
    st_file_job_start(window, job);
}

void st_choose_data_folder(StWindow *window)
{
    StFileQuestion question = {
        .title = _("Choose the Game’s Folder, or Its Data Folder"),
        .action = GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER,
    };
    g_autoptr(StFileJob) job =
        st_file_job_new(obtain_folder, on_obtained, _("Couldn’t Use the Data Folder"));
    st_choose_file(window, &question, job, on_folder_chosen);
}

static void on_granted(StWindow *window, StFileJob *job)
{
    st_grants_add(job->legend);
    job->next(window, job);
}

static void on_grant_answered(GtkWindow *dialog, const char *answer, StFileJob *job)
{
    StFileQuestion question = {
        .title = _("Choose the Folder That Holds the Map and Its Data"),
        .action = GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER,
        .for_legend = true,
    };
    if (g_str_equal(answer, "choose"))
        st_choose_file(ST_WINDOW(gtk_window_get_transient_for(dialog)), &question, job, on_granted);
}

void st_ask_for_grant(StWindow *window, StFileJob *job, StFileStep granted)
{
    AdwMessageDialog *dialog = st_question_new(
        GTK_WINDOW(window), _("Open the Game’s Folder?"), NULL,
        ST_ANSWERS({"cancel", _("_Cancel")},
                   {"choose", _("Choose _Folder…"), ADW_RESPONSE_SUGGESTED, .on_enter = true}));
    adw_message_dialog_format_body(dialog,
                                   _("“%s” has a data folder, and Steading may read only what you "
                                     "give it. Choose a folder that holds them both; you are asked "
                                     "only once."),
                                   job->name);
    job->next = granted;
    st_file_job_connect(job, dialog, G_CALLBACK(on_grant_answered));
    gtk_window_present(GTK_WINDOW(dialog));
}
