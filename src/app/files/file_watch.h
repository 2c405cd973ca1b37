/* Notices when another program changes a window's file, and asks what to do. It goes by contents,
 * since git touches files that it leaves the same, and times are too coarse to trust. */
#pragma once

#include "app/files/file_queue.h"

StFileWatch *st_file_watch_new(StWindow *window);
void st_file_watch_free(StFileWatch *watch);

/* Watches the editor's file, whose contents had `checksum` when the document was read from it or
 * written to it. NULL is for a file that isn't there. */
void st_file_watch_begin(StFileWatch *watch, const char *checksum);
const char *st_file_watch_get_checksum(StFileWatch *watch);

/* Looks now, as it does whenever the file's monitor fires or the window gets the focus. */
void st_file_watch_check(StFileWatch *watch);
/* The user is being asked about those contents by somebody else. */
void st_file_watch_pass_over(StFileWatch *watch, const char *checksum);

/* These may run on any thread. The second is NULL if the file can't be read. */
char *st_checksum(GBytes *contents);
char *st_file_checksum(GFile *file);
