/* The program as the desktop sees it: its command line, and a window for each file. */
#pragma once

#include "app/window.h"

#define ST_TYPE_APPLICATION (st_application_get_type())
G_DECLARE_FINAL_TYPE(StApplication, st_application, ST, APPLICATION, AdwApplication)

StApplication *st_application_new(void);

/* Has SIGTERM and its like write drafts of unsaved work, and then end the program. */
void st_application_end_on_signals(StApplication *self);

/* The window whose document has that file, or NULL. */
StWindow *st_application_find_window(StApplication *self, GFile *file);
/* In a new window, unless one has it already. */
void st_application_open_apart(StApplication *self, GFile *file);
/* `window` if it has no document, else a new one that has none. */
StWindow *st_application_vacant_window(StWindow *window);
