#include "support/scratch.h"

#include <glib/gstdio.h>

static char *folder;

static void remove_tree(const char *path)
{
    g_autoptr(GDir) dir =
        g_file_test(path, G_FILE_TEST_IS_SYMLINK) ? NULL : g_dir_open(path, 0, NULL);
    for (const char *name; dir != NULL && (name = g_dir_read_name(dir)) != NULL;) {
        g_autofree char *child = g_build_filename(path, name, NULL);
        remove_tree(child);
    }
    g_assert_no_errno(g_remove(path));
}

static void remove_folder(gpointer path)
{
    remove_tree(path);
    g_clear_pointer(&folder, g_free);
}

const char *st_test_scratch_folder(void)
{
    if (folder == NULL) {
        folder = g_dir_make_tmp("steading-test-XXXXXX", NULL);
        g_assert_nonnull(folder);
        g_test_queue_destroy(remove_folder, folder);
    }
    return folder;
}
