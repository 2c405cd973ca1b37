/* In a sandbox, a map chosen for import comes without its tilesets, templates and images. */
#pragma once

#include "app/files/file_queue.h"

/* If the job's file lacks any, moves it into a folder that shows them, asking for one if need be.
 * Then, unless the user cancels, goes on to `gathered`. */
void st_gather_neighbours(StWindow *window, StFileJob *job, StFileStep gathered);
