/* Getting work back: the drafts that a crash left behind, and backups. */
#pragma once

#include "app/window.h"

/* Asks, if there are such drafts. Each is recovered into a window of its own. */
void st_recovery_offer(StWindow *window);

/* Lists drafts that are still waiting, and all backups. */
void st_recovery_show_list(StWindow *window);
