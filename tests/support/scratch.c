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

char *st_read_text(const char *path)
{
    char *text = NULL;
    g_autoptr(GError) error = NULL;
    g_file_get_contents(path, &text, NULL, &error);
    g_assert_no_error(error);
    return text;
}

void st_write_text(const char *path, const char *text)
{
    g_autoptr(GError) error = NULL;
    g_file_set_contents(path, text, -1, &error);
    g_assert_no_error(error);
}

void st_replace_in_file(const char *path, const char *old, const char *fresh)
{
    g_autofree char *before = st_read_text(path);
    g_autoptr(GString) text = g_string_new(before);
    g_assert_cmpuint(g_string_replace(text, old, fresh, 1), ==, 1);
    st_write_text(path, text->str);
}
