#include "app/files/neighbours.h"

#include "app/files/chooser.h"
#include "app/files/grants.h"
#include "app/question.h"
#include "io/packs.h"
#include "io/portal.h"

#include <glib/gi18n.h>

/* Leaves the job's file in the first grant that shows all that it names, or else in the first that
 * shows it at all. */
static bool look_for_neighbours(StFileJob *job, GError **error)
{
    g_autoptr(StDefs) defs = st_packs_load(NULL, NULL, error);
    job->survey = defs != NULL ? st_survey_new(defs, job->file, error) : NULL;
    if (job->survey == NULL)
        return false;
    g_autoptr(GFile) chosen = g_object_ref(job->file);
    for (char **grant = job->grants; job->survey->lacks_files && *grant != NULL; grant++) {
        g_autoptr(GFile) same = st_grants_find((char *[]){*grant, NULL}, chosen);
        if (same == NULL)
            continue;
        StSurvey *survey = st_survey_new(defs, same, error);
        if (survey == NULL)
            return false;
        if (!survey->lacks_files || job->file == chosen)
            g_set_object(&job->file, same);
        st_survey_unref(job->survey);
        job->survey = survey;
    }
    return true;
}

static void go_on(StWindow *window, StFileJob *search)
{
    g_set_object(&search->next_job->file, search->file);
    search->next(window, search->next_job);
}

static void on_granted(StWindow *window, StFileJob *search)
{
    st_grants_add(search->legend);
    st_gather_neighbours(window, search->next_job, search->next);
}

static void on_answered(GtkWindow *dialog, const char *answer, StFileJob *search)
{
    StWindow *window = ST_WINDOW(gtk_window_get_transient_for(dialog));
    StFileQuestion question = {
        .title = _("Choose the Folder That Holds the Map and Its Tilesets"),
        .action = GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER,
        .for_legend = true,
    };
    if (g_str_equal(answer, "choose"))
        st_choose_file(window, &question, search, on_granted);
    else if (g_str_equal(answer, "without"))
        go_on(window, search);
}

static void on_looked(StWindow *window, StFileJob *search)
{
    if (!search->survey->lacks_files) {
        go_on(window, search);
        return;
    }
    g_autofree char *label = st_file_label(search->file);
    AdwMessageDialog *dialog = st_question_new(
        GTK_WINDOW(window), _("Open the Map’s Folder?"), NULL,
        ST_ANSWERS({"cancel", _("_Cancel")}, {"without", _("Go _Without")},
                   {"choose", _("Choose _Folder…"), ADW_RESPONSE_SUGGESTED, .on_enter = true}));
    adw_message_dialog_format_body(dialog,
                                   _("“%s” uses tilesets or pictures that Steading can’t read. It "
                                     "may read only what you give it, so choose a folder that "
                                     "holds the map and all of them."),
                                   label);
    st_file_job_connect(search, dialog, G_CALLBACK(on_answered));
    gtk_window_present(GTK_WINDOW(dialog));
}

void st_gather_neighbours(StWindow *window, StFileJob *job, StFileStep gathered)
{
    if (!st_path_is_in_portal(g_file_peek_path(job->file))) {
        gathered(window, job);
        return;
    }
    g_autoptr(StFileJob) search =
        st_read_job_new(look_for_neighbours, on_looked, _("Importing…"), job->failure);
    search->file = g_object_ref(job->file);
    search->grants = st_grants_list();
    search->next = gathered;
    search->next_job = st_file_job_ref(job);
    st_file_job_start(window, search);
}
