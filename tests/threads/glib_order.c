/* Tells ThreadSanitizer of the order that GLib guarantees. GLib isn't instrumented, and its locks
 * are bare futexes, so without this every hand-over between threads would look like a race. Each
 * function here stands in for GLib's own in our code alone (the linker's --wrap), and claims just
 * the order that GLib documents: two tasks, or a task and the thread that began it, stay unordered
 * while they run. scripts/check-threads takes the names from the WRAP lines. */
#include <gio/gio.h>
#include <sanitizer/tsan_interface.h>

#define WRAP(type, name, ...)                                                                      \
    type __real_##name(__VA_ARGS__);                                                               \
    type __wrap_##name(__VA_ARGS__);                                                               \
    type __wrap_##name(__VA_ARGS__)

WRAP(void, g_mutex_lock, GMutex *mutex)
{
    __real_g_mutex_lock(mutex);
    __tsan_acquire(mutex);
}

WRAP(void, g_mutex_unlock, GMutex *mutex)
{
    __tsan_release(mutex);
    __real_g_mutex_unlock(mutex);
}

WRAP(gboolean, g_cond_wait_until, GCond *cond, GMutex *mutex, gint64 end)
{
    __tsan_release(mutex);
    gboolean signalled = __real_g_cond_wait_until(cond, mutex, end);
    __tsan_acquire(mutex);
    return signalled;
}

WRAP(gboolean, g_atomic_ref_count_dec, gatomicrefcount *count)
{
    __tsan_release(count);
    gboolean last = __real_g_atomic_ref_count_dec(count);
    if (last)
        __tsan_acquire(count);
    return last;
}

static _Thread_local GDestroyNotify clear_box;

static void acquire_and_clear(gpointer box)
{
    __tsan_acquire(box);
    clear_box(box);
}

WRAP(void, g_atomic_rc_box_release_full, gpointer box, GDestroyNotify clear)
{
    __tsan_release(box);
    clear_box = clear;
    __real_g_atomic_rc_box_release_full(box, acquire_and_clear);
}

/* A task's source may be finalized by the worker, after every other holder has let go. */
WRAP(void, g_object_unref, gpointer object)
{
    __tsan_release(object);
    __real_g_object_unref(object);
}

static void acquire_source(gpointer unused G_GNUC_UNUSED, GObject *source)
{
    __tsan_acquire(source);
}

static void release_source(gpointer source)
{
    if (source != NULL)
        __tsan_release(source);
}

/* What a task was given. Whichever thread lets go of the task last frees its data. */
typedef struct {
    GTaskThreadFunc work;
    GAsyncReadyCallback done;
    gpointer done_data;
    gpointer data;
    GDestroyNotify free_data;
} Task;

static Task *task_of(gpointer task)
{
    Task *ours = g_object_get_data(task, "order");
    __tsan_acquire(ours);
    return ours;
}

static void free_task(gpointer data)
{
    Task *task = data;
    __tsan_acquire(task);
    if (task->free_data != NULL)
        task->free_data(task->data);
    g_free(task);
}

static void finish_task(GObject *source, GAsyncResult *result, gpointer unused G_GNUC_UNUSED)
{
    Task *task = task_of(result);
    if (task->done != NULL)
        task->done(source, result, task->done_data);
    release_source(source);
    __tsan_release(task);
}

WRAP(GTask *, g_task_new, gpointer source, GCancellable *cancellable, GAsyncReadyCallback done,
     gpointer data)
{
    GTask *task = __real_g_task_new(source, cancellable, finish_task, NULL);
    Task *ours = g_new0(Task, 1);
    *ours = (Task){.done = done, .done_data = data};
    g_object_set_data_full(G_OBJECT(task), "order", ours, free_task);
    if (source != NULL)
        g_object_weak_ref(source, acquire_source, NULL);
    return task;
}

WRAP(void, g_task_set_task_data, GTask *task, gpointer data, GDestroyNotify free_data)
{
    task_of(task)->data = data;
    task_of(task)->free_data = free_data;
    __real_g_task_set_task_data(task, data, NULL);
}

static void run_task(GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
    Task *ours = task_of(task);
    ours->work(task, source, data, cancellable);
    release_source(source);
    __tsan_release(ours);
}

WRAP(void, g_task_run_in_thread, GTask *task, GTaskThreadFunc work)
{
    task_of(task)->work = work;
    __tsan_release(task_of(task));
    __real_g_task_run_in_thread(task, run_task);
}

/* For a task that one of our own pools answers. */
WRAP(void, g_task_return_boolean, GTask *task, gboolean result)
{
    __tsan_release(task_of(task));
    __real_g_task_return_boolean(task, result);
}

static void run_errand(gpointer errand, gpointer work)
{
    __tsan_acquire(errand);
    (*(GFunc *)work)(errand, NULL);
    __tsan_release(work);
}

/* Ours take no data of their own. */
WRAP(GThreadPool *, g_thread_pool_new, GFunc work, gpointer data, int most, gboolean exclusive,
     GError **error)
{
    g_assert(data == NULL);
    return __real_g_thread_pool_new(run_errand, g_memdup2(&work, sizeof work), most, exclusive,
                                    error);
}

WRAP(gboolean, g_thread_pool_push, GThreadPool *pool, gpointer errand, GError **error)
{
    __tsan_release(errand);
    return __real_g_thread_pool_push(pool, errand, error);
}
