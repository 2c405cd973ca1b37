#include "io/files.h"

#include "base/bounds.h"
#include "base/failure.h"
#include "io/json.h"
#include "io/progress.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <unistd.h>

bool st_file_check_size(goffset size, GError **error)
{
    return size <= ST_MAX_FILE_BYTES ||
           st_exceed(error, _("it is larger than the limit of %d MiB"), ST_MAX_FILE_BYTES >> 20);
}

bool st_error_in_file(GError **error, GFile *file)
{
    g_autofree char *name = g_file_get_parse_name(file);
    g_prefix_error(error, "%s: ", name);
    return false;
}

GBytes *st_stream_read(GInputStream *stream, GError **error)
{
    g_autoptr(GByteArray) contents = g_byte_array_new();
    for (;;) {
        guint8 block[1 << 16];
        gssize length = g_input_stream_read(stream, block, sizeof block, NULL, error);
        if (length < 0 || !st_file_check_size(contents->len + length, error))
            return NULL;
        if (length == 0)
            return g_byte_array_free_to_bytes(g_steal_pointer(&contents));
        g_byte_array_append(contents, block, (guint)length);
    }
}

GBytes *st_file_read(GFile *file, GError **error)
{
    /* GIO's own errors name the file. */
    g_autoptr(GFileInputStream) stream = g_file_read(file, NULL, error);
    if (stream == NULL)
        return NULL;
    GBytes *contents = st_stream_read(G_INPUT_STREAM(stream), error);
    if (contents == NULL)
        st_error_in_file(error, file);
    return contents;
}

StValue *st_file_read_json(GFile *file, GError **error)
{
    g_autoptr(GBytes) contents = st_file_read(file, error);
    if (contents == NULL)
        return NULL;
    StValue *value =
        st_json_parse(g_bytes_get_data(contents, NULL), g_bytes_get_size(contents), error);
    if (value == NULL)
        st_error_in_file(error, file);
    return value;
}

bool st_file_check_reopens(GBytes *json, GError **error)
{
    if (st_file_check_size((goffset)g_bytes_get_size(json), error) &&
        st_json_check(g_bytes_get_data(json, NULL), g_bytes_get_size(json), error))
        return true;
    g_prefix_error(error, _("it couldn't be opened again: "));
    return false;
}

bool st_file_begin_writing(GFile *file, int *mode, GError **error)
{
    if (!st_progress_check(st_progress_get_current(), error))
        return false;
    /* Work that has begun to write is past cancelling: its files belong together. */
    st_progress_set_current(NULL);
    const char *path = g_file_peek_path(file);
    GStatBuf old;
    bool exists = path != NULL && g_stat(path, &old) == 0;
    if (path == NULL || (exists && !S_ISREG(old.st_mode)))
        return st_fail(error, _("it isn't an ordinary local file")) ||
               st_error_in_file(error, file);
    *mode = exists ? (int)(old.st_mode & 0777) : 0666;
    /* Renaming would replace it all the same, and some version control locks files so. */
    return !exists || g_access(path, W_OK) == 0 || st_fail(error, _("it is read-only")) ||
           st_error_in_file(error, file);
}

char *st_file_target(GFile *file)
{
    char *target = realpath(g_file_peek_path(file), NULL);
    return target != NULL ? target : g_file_get_path(file);
}

/* Not g_file_replace_contents: when the disk fills, that puts the half-written file in place. */
bool st_file_write(GFile *file, const char *contents, size_t length, GError **error)
{
    int mode = 0;
    if (!st_file_begin_writing(file, &mode, error))
        return false;
    g_autofree char *target = st_file_target(file);
    return g_file_set_contents_full(target, contents, (gssize)length,
                                    G_FILE_SET_CONTENTS_CONSISTENT, mode, error) ||
           st_error_in_file(error, file);
}
