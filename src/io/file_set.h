/* Files that belong together. Each is written beside its place, and none takes its place until all
 * are on the disk, so a full disk or a forbidden folder changes nothing. Errors name the file. */
#pragma once

#include <gio/gio.h>
#include <stdbool.h>

typedef struct StFileSet StFileSet;

StFileSet *st_file_set_new(void);
/* Takes away whatever wasn't committed. */
void st_file_set_free(StFileSet *set);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StFileSet, st_file_set_free)

bool st_file_set_add(StFileSet *set, GFile *file, GBytes *contents, GError **error);
/* Puts the files in place, in the order in which they were added. Meanwhile there is a file at
 * `marker`, unless that is NULL: whoever finds one must finish each file before reading any. */
bool st_file_set_commit(StFileSet *set, const char *marker, GError **error);
/* Does for `file` what a commit that was killed left undone. */
bool st_file_finish(GFile *file, GError **error);
/* Takes away what waits beside `file`. */
void st_file_forget(GFile *file);
