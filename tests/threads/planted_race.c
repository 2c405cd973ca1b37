/* Shows that the thread check can fail. A task's worker counts, and so does the thread that began
 * it: with the argument "racing" while the worker may run, and otherwise once it is done. */
#include <gio/gio.h>

static int count;

static void work(GTask *task, gpointer source G_GNUC_UNUSED, gpointer data G_GNUC_UNUSED,
                 GCancellable *cancellable G_GNUC_UNUSED)
{
    count++;
    g_task_return_boolean(task, TRUE);
}

int main(int argc, char **argv)
{
    g_autoptr(GTask) task = g_task_new(NULL, NULL, NULL, NULL);
    count++;
    g_task_run_in_thread(task, work);
    if (argc > 1 && g_str_equal(argv[1], "racing"))
        count++;
    while (!g_task_get_completed(task))
        g_main_context_iteration(NULL, TRUE);
    return ++count == 3 ? 0 : 1;
}
