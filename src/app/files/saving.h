/* Saving a window's document, and asking before unsaved work is lost. */
#pragma once

#include "app/files/file_queue.h"

void st_save(StWindow *window);
void st_save_as(StWindow *window);

/* Goes on to `next` once the document is unmodified, saved, or given up by the user; never, if they
 * cancel or the save fails. `job` may be NULL. */
void st_before_discarding(StWindow *window, StFileStep next, StFileJob *job);
