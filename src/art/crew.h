/* Sharing work out among the cores. */
#pragma once

#include <glib.h>

/* Runs `work` on this thread and others, at most `most` in all, and waits for them. The threads
 * share `job`, and take their parts from it until none is left. */
void st_crew_run(GThreadFunc work, gpointer job, int most);
