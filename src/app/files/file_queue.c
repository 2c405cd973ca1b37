#include "app/files/file_queue.h"

struct StFileQueue {
    StWindow *window;
    GtkSpinner *spinner;
    GQueue jobs; /* The head is running. */
    bool close_after;
};

StFileJob *st_file_job_new(StFileWork work, StFileStep done, const char *failure)
{
    StFileJob *job = g_rc_box_new0(StFileJob);
    *job = (StFileJob){.work = work, .done = done, .failure = failure};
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
    st_value_unref(job->rules);
    g_clear_pointer(&job->survey, st_survey_unref);
    g_clear_pointer(&job->scenario, st_scenario_free);
    st_world_free(job->world);
    g_strfreev(job->notes);
    g_clear_object(&job->document);
    st_file_job_unref(job->next_job);
}

void st_file_job_unref(StFileJob *job)
{
    if (job != NULL)
        g_rc_box_release_full(job, (GDestroyNotify)clear_job);
}

StFileQueue *st_file_queue_new(StWindow *window, GtkSpinner *spinner)
{
    StFileQueue *queue = g_new(StFileQueue, 1);
    *queue = (StFileQueue){.window = window, .spinner = spinner};
    return queue;
}

void st_file_queue_free(StFileQueue *queue)
{
    g_queue_clear_full(&queue->jobs, (GDestroyNotify)st_file_job_unref);
    g_free(queue);
}

bool st_file_queue_delay_closing(StFileQueue *queue)
{
    queue->close_after = queue->jobs.length > 0;
    return queue->close_after;
}

static void do_work(GTask *task, gpointer source G_GNUC_UNUSED, gpointer data,
                    GCancellable *cancellable G_GNUC_UNUSED)
{
    StFileJob *job = data;
    GError *error = NULL;
    if (job->work(job, &error))
        g_task_return_boolean(task, TRUE);
    else
        g_task_return_error(task, error);
}

static void run_head(StFileQueue *queue);

static void on_worked(GObject *source G_GNUC_UNUSED, GAsyncResult *result, gpointer data)
{
    g_autoptr(StWindow) window = data;
    g_autoptr(StFileJob) job = g_task_get_task_data(G_TASK(result));
    StFileQueue *queue = st_window_get_file_queue(window);
    if (queue == NULL)
        return;
    st_file_job_unref(g_queue_pop_head(&queue->jobs));
    run_head(queue);

    g_autoptr(GError) error = NULL;
    if (!g_task_propagate_boolean(G_TASK(result), &error)) {
        queue->close_after = false;
        st_window_tell(window, job->failure, error->message);
        return;
    }
    bool close = queue->close_after;
    job->done(window, job);
    if (close)
        gtk_window_close(GTK_WINDOW(window));
}

static void run_head(StFileQueue *queue)
{
    StFileJob *job = g_queue_peek_head(&queue->jobs);
    gtk_spinner_set_spinning(queue->spinner, job != NULL);
    if (job == NULL)
        return;
    /* The task owns neither, since its last reference may go on the worker thread. */
    g_autoptr(GTask) task = g_task_new(NULL, NULL, on_worked, g_object_ref(queue->window));
    g_task_set_task_data(task, st_file_job_ref(job), NULL);
    g_task_run_in_thread(task, do_work);
}

void st_file_job_start(StWindow *window, StFileJob *job)
{
    StFileQueue *queue = st_window_get_file_queue(window);
    g_queue_push_tail(&queue->jobs, st_file_job_ref(job));
    if (queue->jobs.length == 1)
        run_head(queue);
}
