#include "art/crew.h"

enum {
    MAX_THREADS = 8,
};

void st_crew_run(GThreadFunc work, gpointer job, int most)
{
    GThread *helpers[MAX_THREADS];
    int count = MIN(MIN(most, (int)g_get_num_processors()), MAX_THREADS) - 1;
    for (int i = 0; i < count; i++)
        helpers[i] = g_thread_new("crew", work, job);
    work(job);
    for (int i = 0; i < count; i++)
        g_thread_join(helpers[i]);
}
