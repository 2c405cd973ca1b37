#include "io/file_set.h"

#include "base/failure.h"
#include "io/files.h"

#include <errno.h>
#include <glib/gstdio.h>

struct StFileSet {
    GPtrArray *files; /* GFile: those that wait beside their places. */
};

static char *waiting_path(GFile *file)
{
    g_autofree char *target = st_file_target(file);
    return g_strconcat(target, ".saving", NULL);
}

void st_file_forget(GFile *file)
{
    g_autofree char *waiting = waiting_path(file);
    g_unlink(waiting);
}

StFileSet *st_file_set_new(void)
{
    StFileSet *set = g_new(StFileSet, 1);
    set->files = g_ptr_array_new_with_free_func(g_object_unref);
    return set;
}

void st_file_set_free(StFileSet *set)
{
    for (guint i = 0; i < set->files->len; i++)
        st_file_forget(set->files->pdata[i]);
    g_ptr_array_unref(set->files);
    g_free(set);
}

bool st_file_set_add(StFileSet *set, GFile *file, GBytes *contents, GError **error)
{
    int mode = 0;
    if (!st_file_begin_writing(file, &mode, error))
        return false;
    g_autofree char *waiting = waiting_path(file);
    st_file_forget(file);
    g_ptr_array_add(set->files, g_object_ref(file));
    GFileSetContentsFlags flags =
        g_file_query_exists(file, NULL) ? G_FILE_SET_CONTENTS_DURABLE : G_FILE_SET_CONTENTS_NONE;
    return g_file_set_contents_full(waiting, g_bytes_get_data(contents, NULL),
                                    (gssize)g_bytes_get_size(contents), flags, mode, error) ||
           st_error_in_file(error, file);
}

/* Another program may be finishing the same commit. */
static bool put_in_place(GFile *file, GError **error)
{
    g_autofree char *waiting = waiting_path(file);
    g_autofree char *target = st_file_target(file);
    return g_rename(waiting, target) == 0 || errno == ENOENT ||
           st_fail(error, "%s", g_strerror(errno)) || st_error_in_file(error, file);
}

bool st_file_set_commit(StFileSet *set, const char *marker, GError **error)
{
    if (marker != NULL &&
        !g_file_set_contents_full(marker, "", 0, G_FILE_SET_CONTENTS_NONE, 0666, error))
        return false;
    /* From here on, what is left waiting is needed. */
    g_autoptr(GPtrArray) files = g_steal_pointer(&set->files);
    set->files = g_ptr_array_new_with_free_func(g_object_unref);
    for (guint i = 0; i < files->len; i++)
        if (!put_in_place(files->pdata[i], error))
            return false;
    if (marker != NULL)
        g_unlink(marker);
    return true;
}

bool st_file_finish(GFile *file, GError **error)
{
    g_autofree char *waiting = waiting_path(file);
    GStatBuf ours;
    GStatBuf theirs;
    /* What somebody has written there since, such as git, stays. */
    bool overtaken = g_stat(waiting, &ours) == 0 && g_stat(g_file_peek_path(file), &theirs) == 0 &&
                     theirs.st_mtime > ours.st_mtime;
    return overtaken || put_in_place(file, error);
}
