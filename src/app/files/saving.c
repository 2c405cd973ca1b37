#include "app/files/saving.h"

#include "app/files/chooser.h"
#include "io/colony_file.h"

#include <glib/gi18n.h>

static bool write_colony(StFileJob *job, GError **error)
{
    return st_colony_save(job->scenario, job->file, error);
}

static void on_saved(StWindow *window, StFileJob *job)
{
    StEditor *editor = st_window_get_editor(window);
    if (job->document != st_editor_get_document(editor))
        return;
    g_autofree char *name = st_file_stem(job->file);
    st_editor_set_file(editor, name, job->file);
    st_document_mark_saved(job->document, job->revision);
    /* It may have been edited again while it was being written. */
    if (job->next != NULL)
        st_before_discarding(window, job->next, job->next_job);
}

static StFileJob *new_save_job(void)
{
    return st_file_job_new(write_colony, on_saved, _("Couldn’t Save"));
}

static void start_saving(StWindow *window, StFileJob *job)
{
    StEditor *editor = st_window_get_editor(window);
    st_editor_finish_typing(editor);
    job->document = g_object_ref(st_editor_get_document(editor));
    job->revision = st_document_get_revision(job->document);
    job->scenario = st_scenario_copy(st_document_get_scenario(job->document));
    st_file_job_start(window, job);
}

static void ask_where(StWindow *window, StFileJob *job)
{
    StFileQuestion question = {
        .title = _("Save Colony"),
        .action = GTK_FILE_CHOOSER_ACTION_SAVE,
        .kind = _("Colonies"),
        .suffixes = (const char *const[]){"colony", NULL},
    };
    st_choose_file(window, &question, job, start_saving);
}

static void save(StWindow *window, StFileJob *job)
{
    if (g_set_object(&job->file, st_editor_get_file(st_window_get_editor(window))))
        start_saving(window, job);
    else
        ask_where(window, job);
}

void st_save(StWindow *window)
{
    g_autoptr(StFileJob) job = new_save_job();
    save(window, job);
}

void st_save_as(StWindow *window)
{
    g_autoptr(StFileJob) job = new_save_job();
    ask_where(window, job);
}

static void on_answer(GtkWindow *dialog, const char *answer, StFileJob *job)
{
    StWindow *window = ST_WINDOW(gtk_window_get_transient_for(dialog));
    if (g_str_equal(answer, "save"))
        save(window, job);
    else if (g_str_equal(answer, "discard"))
        job->next(window, job->next_job);
}

static void release_job(gpointer job, GClosure *closure G_GNUC_UNUSED)
{
    st_file_job_unref(job);
}

void st_before_discarding(StWindow *window, StFileStep next, StFileJob *job)
{
    StEditor *editor = st_window_get_editor(window);
    st_editor_set_playing(editor, false);
    if (!st_document_is_modified(st_editor_get_document(editor))) {
        next(window, job);
        return;
    }

    AdwMessageDialog *dialog =
        ADW_MESSAGE_DIALOG(adw_message_dialog_new(GTK_WINDOW(window), _("Save Changes?"), NULL));
    adw_message_dialog_format_body(dialog, _("“%s” has changes that will be lost unless saved."),
                                   st_editor_get_name(editor));
    adw_message_dialog_add_responses(dialog, "cancel", _("_Cancel"), "discard", _("_Discard"),
                                     "save", _("_Save"), NULL);
    adw_message_dialog_set_response_appearance(dialog, "discard", ADW_RESPONSE_DESTRUCTIVE);
    adw_message_dialog_set_response_appearance(dialog, "save", ADW_RESPONSE_SUGGESTED);
    adw_message_dialog_set_default_response(dialog, "save");
    adw_message_dialog_set_close_response(dialog, "cancel");

    StFileJob *saving = new_save_job();
    saving->next = next;
    saving->next_job = st_file_job_ref(job);
    g_signal_connect_data(dialog, "response", G_CALLBACK(on_answer), saving, release_job, 0);
    gtk_window_present(GTK_WINDOW(dialog));
}
