#include "timeline/worker.h"

typedef struct {
    StWorker *worker;
    const StErrandType *type;
    gpointer errand, owner;
} Trip;

static void trip_free(gpointer data)
{
    Trip *trip = data;
    trip->type->free(trip->errand);
    g_free(trip);
}

static void run(GTask *task, gpointer source G_GNUC_UNUSED, gpointer data,
                GCancellable *cancellable)
{
    const Trip *trip = data;
    trip->type->run(trip->errand, cancellable);
    g_task_return_boolean(task, TRUE);
}

static void on_back(GObject *source G_GNUC_UNUSED, GAsyncResult *result, gpointer data)
{
    /* GTask says false once it is cancelled, even if the errand had ended by then. */
    if (!g_task_propagate_boolean(G_TASK(result), NULL))
        return;
    const Trip *trip = data;
    g_clear_object(&trip->worker->cancellable);
    trip->type->deliver(trip->owner, trip->errand);
}

void st_worker_start(StWorker *worker, const StErrandType *type, gpointer errand, gpointer owner)
{
    st_worker_cancel(worker);
    worker->cancellable = g_cancellable_new();
    Trip *trip = g_new(Trip, 1);
    *trip = (Trip){worker, type, errand, owner};
    /* The task doesn't hold the owner, whose last reference might then go on the other thread. */
    g_autoptr(GTask) task = g_task_new(NULL, worker->cancellable, on_back, trip);
    g_task_set_task_data(task, trip, trip_free);
    g_task_run_in_thread(task, run);
}

void st_worker_cancel(StWorker *worker)
{
    g_cancellable_cancel(worker->cancellable);
    g_clear_object(&worker->cancellable);
}

bool st_worker_is_busy(const StWorker *worker)
{
    return worker->cancellable != NULL;
}
