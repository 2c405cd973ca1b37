#include "app/files/folder_watch.h"

#include "app/files/disk_monitor.h"
#include "app/files/file_watch.h"
#include "app/question.h"
#include "io/data_folder.h"

#include <glib/gi18n.h>

enum {
    MOST_CLASHES_NAMED = 6,
};

struct StFolderWatch {
    StWindow *window;
    StDataBanner *banner;
    StDiskMonitor *monitor;
    StSharedFolder *shared; /* NULL, like the next, without a folder. */
    StFolder *known;        /* The document's, when it was last looked at. */
    bool following;         /* So a change of the document is no edit. */
    GtkWindow *question;    /* Weak, or NULL. */
    StFolder *in_question;
};

static StDocument *document_of(const StFolderWatch *watch)
{
    return st_editor_get_document(st_window_get_editor(watch->window));
}

static const StFolder *folder_of(const StFolderWatch *watch)
{
    const StFolder *folder = st_document_get_scenario(document_of(watch))->start->defs->folder;
    return folder != NULL && folder->path != NULL ? folder : NULL;
}

static void note_folder(StFolderWatch *watch)
{
    st_folder_unref(watch->known);
    watch->known = st_folder_ref(folder_of(watch));
}

static void follow(StFolderWatch *watch)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(StFolder) folder = st_folder_ref(st_shared_folder_get(watch->shared));
    watch->following = true;
    st_document_follow_folder(document_of(watch), folder, &error);
    st_document_set_folder_unsaved(document_of(watch), st_shared_folder_is_unsaved(watch->shared));
    watch->following = false;
    note_folder(watch);
    st_data_banner_set_trouble(watch->banner, ST_TROUBLE_MISFIT, error);
}

static void withdraw_question(StFolderWatch *watch)
{
    GtkWindow *question = watch->question;
    g_clear_weak_pointer(&watch->question);
    g_clear_pointer(&watch->in_question, st_folder_unref);
    if (question == NULL)
        return;
    g_signal_handlers_disconnect_by_data(question, watch);
    st_shared_folder_set_question(watch->shared, NULL);
    gtk_window_destroy(question);
}

static void on_answer(StFolderWatch *watch, const char *answer)
{
    g_autoptr(StFolder) disk = g_steal_pointer(&watch->in_question);
    g_clear_weak_pointer(&watch->question);
    st_shared_folder_set_question(watch->shared, NULL);
    if (disk != NULL && !g_str_equal(answer, "later"))
        st_shared_folder_reload(watch->shared, disk, g_str_equal(answer, "mine"));
    else if (disk != NULL)
        watch->in_question = g_steal_pointer(&disk);
    if (watch->in_question == NULL)
        st_folder_watch_check(watch);
}

static void ask(StFolderWatch *watch, const StFolder *disk, const GPtrArray *clashes)
{
    g_autoptr(GString) body = g_string_new(
        _("Another program changed these in the data folder, and so did you, without saving. "
          "All other changes of both are kept."));
    g_string_append_c(body, '\n');
    for (guint i = 0; i < MIN(clashes->len, MOST_CLASHES_NAMED); i++)
        g_string_append_printf(body, "\n%s", (const char *)clashes->pdata[i]);
    if (clashes->len > MOST_CLASHES_NAMED) {
        guint more = clashes->len - MOST_CLASHES_NAMED;
        g_string_append_c(body, '\n');
        g_string_append_printf(body, ngettext("and %u more", "and %u more", more), more);
    }
    AdwMessageDialog *dialog =
        st_question_new(GTK_WINDOW(watch->window), _("Data Changed on Disk"), body->str,
                        ST_ANSWERS({"later", _("_Later"), .on_enter = true},
                                   {"theirs", _("_Take Theirs"), ADW_RESPONSE_DESTRUCTIVE},
                                   {"mine", _("_Keep Mine")}));
    g_signal_connect_swapped(dialog, "response", G_CALLBACK(on_answer), watch);
    g_set_weak_pointer(&watch->question, GTK_WINDOW(dialog));
    watch->in_question = st_folder_ref(disk);
    st_shared_folder_set_question(watch->shared, G_OBJECT(dialog));
    gtk_widget_show(GTK_WIDGET(dialog));
}

/* A question that was put off comes again when the disk changes once more, or on saving. */
static void take_in(StFolderWatch *watch, const StFolder *disk, bool saving)
{
    st_editor_finish_typing(st_window_get_editor(watch->window));
    g_autoptr(GPtrArray) clashes = st_shared_folder_list_clashes(watch->shared, disk);
    bool asked = watch->in_question != NULL && st_folder_equal(watch->in_question, disk);
    if (clashes->len > 0 && asked && (watch->question != NULL || !saving))
        return;
    withdraw_question(watch);
    if (clashes->len == 0)
        st_shared_folder_reload(watch->shared, disk, true);
    else if (st_shared_folder_get_question(watch->shared) == NULL)
        ask(watch, disk, clashes);
}

static void prepare_look(StWindow *window, StFileJob *job)
{
    StSharedFolder *shared = st_window_get_folder_watch(window)->shared;
    job->folder = shared != NULL ? st_folder_ref(st_shared_folder_get(shared)) : NULL;
}

static bool look(StFileJob *job, GError **error G_GNUC_UNUSED)
{
    if (job->folder != NULL)
        job->folder_read = st_data_folder_read(job->folder->path, &job->trouble);
    return true;
}

static void on_looked(StWindow *window, StFileJob *job)
{
    StFolderWatch *watch = st_window_get_folder_watch(window);
    if (watch->shared == NULL || !st_folder_is_same(job->folder, watch->known))
        return;
    st_data_banner_set_trouble(watch->banner, ST_TROUBLE_UNREADABLE, job->trouble);
    /* Another window may have saved since this was read. */
    if (job->folder->stored != st_shared_folder_get(watch->shared)->stored)
        st_folder_watch_check(watch);
    else if (job->folder_read != NULL)
        take_in(watch, job->folder_read, job->before_saving);
}

static void start_looking(StFolderWatch *watch, bool before_saving)
{
    st_disk_monitor_forget_changes(watch->monitor);
    g_autoptr(StFileJob) job = st_file_job_new(look, on_looked, NULL);
    job->prepare = prepare_look;
    job->before_saving = before_saving;
    if (watch->shared != NULL)
        st_file_job_start(watch->window, job);
}

void st_folder_watch_check(StFolderWatch *watch)
{
    start_looking(watch, false);
}

void st_folder_watch_check_for_saving(StFolderWatch *watch)
{
    start_looking(watch, true);
}

static void on_due(gpointer watch)
{
    st_folder_watch_check(watch);
}

static void leave(StFolderWatch *watch)
{
    if (watch->shared == NULL)
        return;
    withdraw_question(watch);
    st_disk_monitor_stop(watch->monitor);
    g_signal_handlers_disconnect_by_data(watch->shared, watch);
    g_clear_object(&watch->shared);
    g_clear_pointer(&watch->known, st_folder_unref);
    for (StTrouble kind = 0; kind < ST_TROUBLE_COUNT; kind++)
        st_data_banner_set_trouble(watch->banner, kind, NULL);
}

static void join(StFolderWatch *watch, const StFolder *folder)
{
    g_autoptr(GFile) place = g_file_new_for_path(folder->path);
    st_disk_monitor_start(watch->monitor,
                          g_file_monitor_directory(place, G_FILE_MONITOR_NONE, NULL, NULL));
    watch->shared = st_shared_folder_join(folder);
    g_signal_connect_swapped(watch->shared, "changed", G_CALLBACK(follow), watch);
    follow(watch);
}

static void on_document_changed(StFolderWatch *watch)
{
    g_autoptr(StFolder) folder = st_folder_ref(folder_of(watch));
    if (watch->following || folder == watch->known)
        return;
    if (st_folder_is_same(folder, watch->known)) {
        g_autoptr(StFolder) before = st_folder_ref(watch->known);
        note_folder(watch);
        st_shared_folder_edit(watch->shared, before, folder);
        return;
    }
    leave(watch);
    if (folder != NULL)
        join(watch, folder);
    else
        st_document_set_folder_unsaved(document_of(watch), false);
}

StSharedFolder *st_folder_watch_get_shared(StFolderWatch *watch)
{
    return watch->shared;
}

StFolderWatch *st_folder_watch_new(StWindow *window, StDataBanner *banner)
{
    StFolderWatch *watch = g_new(StFolderWatch, 1);
    *watch = (StFolderWatch){window, banner};
    StEditor *editor = st_window_get_editor(window);
    watch->monitor = st_disk_monitor_new(GTK_WINDOW(window), on_due, watch);
    g_signal_connect_swapped(editor, "opened", G_CALLBACK(leave), watch);
    /* Last, so that the others have seen one change before it brings another. */
    g_signal_connect_data(editor, "changed", G_CALLBACK(on_document_changed), watch, NULL,
                          G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    return watch;
}

void st_folder_watch_free(StFolderWatch *watch)
{
    g_signal_handlers_disconnect_by_data(st_window_get_editor(watch->window), watch);
    leave(watch);
    st_disk_monitor_free(watch->monitor);
    g_free(watch);
}
