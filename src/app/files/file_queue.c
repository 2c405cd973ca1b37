#include "app/files/file_queue.h"

#include "app/question.h"

#include <glib/gi18n.h>

struct StFileQueue {
    StWindow *window;
    StProgressCard *card;
    StFileJob *running; /* Or NULL. */
    GQueue waiting;
    bool close_after;
};

StFileJob *st_file_job_new(StFileWork work, StFileStep done, const char *failure)
{
    StFileJob *job = g_rc_box_new0(StFileJob);
    *job = (StFileJob){.work = work, .done = done, .failure = failure};
    return job;
}

StFileJob *st_read_job_new(StFileWork work, StFileStep done, const char *activity,
                           const char *failure)
{
    StFileJob *job = st_file_job_new(work, done, failure);
    job->activity = activity;
    job->only_reads = true;
    return job;
}

StFileJob *st_file_job_ref(StFileJob *job)
{
    return job != NULL ? g_rc_box_acquire(job) : NULL;
}

static void clear_job(StFileJob *job)
{
    g_free(job->name);
    g_clear_object(&job->file);
    g_clear_object(&job->legend);
    g_clear_object(&job->original);
    g_strfreev(job->grants);
    st_folder_unref(job->folder);
    st_folder_unref(job->folder_read);
    g_clear_error(&job->trouble);
    st_value_unref(job->rules);
    g_clear_pointer(&job->survey, st_survey_unref);
    g_clear_pointer(&job->scenario, st_scenario_free);
    st_world_free(job->world);
    g_free(job->checksum);
    g_free(job->text);
    st_autosave_unref(job->draft);
    g_strfreev(job->notes);
    g_clear_object(&job->document);
    st_file_job_unref(job->next_job);
}

void st_file_job_unref(StFileJob *job)
{
    if (job != NULL)
        g_rc_box_release_full(job, (GDestroyNotify)clear_job);
}

static void release_job(gpointer job, GClosure *closure G_GNUC_UNUSED)
{
    st_file_job_unref(job);
}

void st_file_job_connect(StFileJob *job, AdwMessageDialog *dialog, GCallback handler)
{
    g_signal_connect_data(dialog, "response", handler, st_file_job_ref(job), release_job, 0);
}

StFileQueue *st_file_queue_new(StWindow *window, StProgressCard *card)
{
    StFileQueue *queue = g_new(StFileQueue, 1);
    *queue = (StFileQueue){.window = window, .card = card};
    return queue;
}

static void set_cancellable(StFileQueue *queue, bool cancellable)
{
    GAction *cancel = g_action_map_lookup_action(G_ACTION_MAP(queue->window), "cancel-work");
    g_simple_action_set_enabled(G_SIMPLE_ACTION(cancel), cancellable);
}

static void end_running(StFileQueue *queue)
{
    st_progress_card_end(queue->card);
    g_clear_pointer(&queue->running, st_file_job_unref);
}

void st_file_queue_free(StFileQueue *queue)
{
    end_running(queue);
    g_queue_clear_full(&queue->waiting, (GDestroyNotify)st_file_job_unref);
    g_free(queue);
}

bool st_file_queue_delay_closing(StFileQueue *queue)
{
    queue->close_after = queue->running != NULL || queue->waiting.length > 0;
    return queue->close_after;
}

static void do_work(GTask *task, gpointer source G_GNUC_UNUSED, gpointer data,
                    GCancellable *cancellable G_GNUC_UNUSED)
{
    StFileJob *job = data;
    GError *error = NULL;
    st_progress_set_current(&job->progress);
    bool worked = job->work(job, &error);
    st_progress_set_current(NULL);
    if (worked)
        g_task_return_boolean(task, TRUE);
    else
        g_task_return_error(task, error);
}

static void run_next(StFileQueue *queue);

static void report_failure(StWindow *window, StFileJob *job, const GError *error)
{
    if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        st_editor_say(st_window_get_editor(window), _("Cancelled; nothing was written"));
    else if (job->conflict != NULL && g_error_matches(error, G_IO_ERROR, G_IO_ERROR_WRONG_ETAG))
        job->conflict(window, job);
    else
        st_tell(GTK_WINDOW(window), job->failure, error->message);
}

static void on_worked(GObject *source G_GNUC_UNUSED, GAsyncResult *result, gpointer data)
{
    g_autoptr(StWindow) window = data;
    g_autoptr(StFileJob) job = g_task_get_task_data(G_TASK(result));
    StFileQueue *queue = st_window_get_file_queue(window);
    if (queue == NULL || queue->running != job)
        return;
    end_running(queue);

    g_autoptr(GError) error = NULL;
    if (!g_task_propagate_boolean(G_TASK(result), &error)) {
        queue->close_after = false;
        report_failure(window, job, error);
    } else if (job->done != NULL) {
        job->done(window, job);
    }
    /* That may have closed the window. */
    if (st_window_get_file_queue(window) != NULL)
        run_next(queue);
}

static void run_next(StFileQueue *queue)
{
    if (queue->running != NULL)
        return;
    StFileJob *job = queue->running = g_queue_pop_head(&queue->waiting);
    set_cancellable(queue, job != NULL && job->activity != NULL);
    if (job == NULL) {
        st_window_offer_start(queue->window);
        if (queue->close_after)
            gtk_window_close(GTK_WINDOW(queue->window));
        return;
    }
    if (job->prepare != NULL)
        job->prepare(queue->window, job);
    if (job->activity != NULL)
        st_progress_card_begin(queue->card, job->activity, &job->progress);
    /* The task owns neither, since its last reference may go on the worker thread. */
    g_autoptr(GTask) task = g_task_new(NULL, NULL, on_worked, g_object_ref(queue->window));
    g_task_set_task_data(task, st_file_job_ref(job), NULL);
    g_task_run_in_thread(task, do_work);
}

void st_file_queue_cancel(StFileQueue *queue)
{
    if (queue->running == NULL || queue->running->activity == NULL)
        return;
    st_progress_cancel(&queue->running->progress);
    if (queue->running->only_reads) {
        end_running(queue);
        run_next(queue);
    }
}

void st_file_job_start(StWindow *window, StFileJob *job)
{
    StFileQueue *queue = st_window_get_file_queue(window);
    g_queue_push_tail(&queue->waiting, st_file_job_ref(job));
    run_next(queue);
}
