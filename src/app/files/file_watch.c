#include "app/files/file_watch.h"

#include "app/files/disk_monitor.h"
#include "app/files/opening.h"
#include "app/question.h"
#include "io/files.h"

#include <glib/gi18n.h>

struct StFileWatch {
    StWindow *window;
    StDiskMonitor *monitor;
    char *checksum;
    char *seen;          /* At the last look. */
    GtkWindow *question; /* Weak, or NULL. */
};

char *st_checksum(GBytes *contents)
{
    return g_compute_checksum_for_bytes(G_CHECKSUM_MD5, contents);
}

char *st_file_checksum(GFile *file)
{
    g_autoptr(GBytes) contents = st_file_read(file, NULL);
    return contents != NULL ? st_checksum(contents) : NULL;
}

static void withdraw_question(StFileWatch *watch)
{
    GtkWindow *question = watch->question;
    g_clear_weak_pointer(&watch->question);
    if (question != NULL)
        gtk_window_destroy(question);
}

static void on_answer(StFileWatch *watch, const char *answer)
{
    g_clear_weak_pointer(&watch->question);
    if (g_str_equal(answer, "reload"))
        st_open_again_unasked(watch->window);
}

static void ask(StFileWatch *watch, bool edited)
{
    AdwMessageDialog *dialog =
        st_question_new(GTK_WINDOW(watch->window), _("File Changed on Disk"), NULL,
                        ST_ANSWERS({"keep", _("_Keep Mine"), .on_enter = edited},
                                   {"reload", edited ? _("_Discard and Reload") : _("_Reload"),
                                    edited ? ADW_RESPONSE_DESTRUCTIVE : ADW_RESPONSE_SUGGESTED,
                                    .on_enter = !edited}));
    adw_message_dialog_format_body(
        dialog,
        edited ? _("Another program changed “%s”. Reloading it discards your unsaved changes.")
               : _("Another program changed “%s”."),
        st_editor_get_name(st_window_get_editor(watch->window)));
    g_signal_connect_swapped(dialog, "response", G_CALLBACK(on_answer), watch);
    g_set_weak_pointer(&watch->question, GTK_WINDOW(dialog));
    gtk_widget_show(GTK_WIDGET(dialog));
}

void st_file_watch_pass_over(StFileWatch *watch, const char *checksum)
{
    withdraw_question(watch);
    g_free(watch->seen);
    watch->seen = g_strdup(checksum);
    st_document_set_file_differs(st_editor_get_document(st_window_get_editor(watch->window)),
                                 g_strcmp0(checksum, watch->checksum) != 0);
}

static bool look(StFileJob *job, GError **error G_GNUC_UNUSED)
{
    job->checksum = st_file_checksum(job->file);
    return true;
}

static void on_looked(StWindow *window, StFileJob *job)
{
    StFileWatch *watch = st_window_get_file_watch(window);
    StEditor *editor = st_window_get_editor(window);
    if (job->file != st_editor_get_file(editor) || g_strcmp0(job->checksum, watch->seen) == 0)
        return;
    st_editor_finish_typing(editor);
    st_file_watch_pass_over(watch, job->checksum);
    if (g_strcmp0(job->checksum, watch->checksum) == 0)
        return;
    if (job->checksum != NULL)
        ask(watch, st_document_is_edited(st_editor_get_document(editor)));
    else
        st_editor_say(editor, _("The file has gone from the disk; save to put it back"));
}

void st_file_watch_check(StFileWatch *watch)
{
    st_disk_monitor_forget_changes(watch->monitor);
    g_autoptr(StFileJob) job = st_file_job_new(look, on_looked, NULL);
    if (g_set_object(&job->file, st_editor_get_file(st_window_get_editor(watch->window))))
        st_file_job_start(watch->window, job);
}

static void on_due(gpointer watch)
{
    st_file_watch_check(watch);
}

static void end_watching(StFileWatch *watch)
{
    withdraw_question(watch);
    st_disk_monitor_stop(watch->monitor);
    g_clear_pointer(&watch->checksum, g_free);
    g_clear_pointer(&watch->seen, g_free);
}

void st_file_watch_begin(StFileWatch *watch, const char *checksum)
{
    end_watching(watch);
    watch->checksum = g_strdup(checksum);
    watch->seen = g_strdup(checksum);
    GFile *file = st_editor_get_file(st_window_get_editor(watch->window));
    st_disk_monitor_start(watch->monitor,
                          g_file_monitor_file(file, G_FILE_MONITOR_NONE, NULL, NULL));
}

const char *st_file_watch_get_checksum(StFileWatch *watch)
{
    return watch->checksum;
}

StFileWatch *st_file_watch_new(StWindow *window)
{
    StFileWatch *watch = g_new(StFileWatch, 1);
    *watch = (StFileWatch){window};
    watch->monitor = st_disk_monitor_new(GTK_WINDOW(window), on_due, watch);
    g_signal_connect_swapped(st_window_get_editor(window), "opened", G_CALLBACK(end_watching),
                             watch);
    return watch;
}

void st_file_watch_free(StFileWatch *watch)
{
    g_signal_handlers_disconnect_by_data(st_window_get_editor(watch->window), watch);
    end_watching(watch);
    st_disk_monitor_free(watch->monitor);
    g_free(watch);
}
