/* Whole files in and out. Errors name the file. */
#pragma once

#include "base/value.h"

#include <gio/gio.h>

/* These refuse more than ST_MAX_FILE_BYTES. */
bool st_file_check_size(goffset size, GError **error);
GBytes *st_file_read(GFile *file, GError **error);
GBytes *st_stream_read(GInputStream *stream, GError **error);
StValue *st_file_read_json(GFile *file, GError **error);
/* For what we are about to save: fails if reading it would pass a limit. */
bool st_file_check_reopens(GBytes *json, GError **error);

/* Atomically: on failure the old contents are whole. It fails if the thread's current progress
 * has been cancelled. */
bool st_file_write(GFile *file, const char *contents, size_t length, GError **error);
/* The checks that any write begins with. `mode` is what the new file should have. */
bool st_file_begin_writing(GFile *file, int *mode, GError **error);
/* The path that a write replaces: through a link, its target. */
char *st_file_target(GFile *file);

/* Puts the file's name before the message, and is false. */
bool st_error_in_file(GError **error, GFile *file);
