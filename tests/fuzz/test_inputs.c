/* The fuzzer's starting inputs, which must be taken, and its findings, which must do no harm. */
#include "fuzz/readers.h"
#include "support/scratch.h"

static void test_inputs_of(gconstpointer data)
{
    const StReader *reader = data;
    g_autofree char *folder =
        g_test_build_filename(G_TEST_DIST, "fuzz", "inputs", reader->name, NULL);
    g_autoptr(GDir) names = g_dir_open(folder, 0, NULL);
    int seeds = 0;
    for (const char *name; (name = g_dir_read_name(names)) != NULL;) {
        g_test_message("%s", name);
        g_autofree char *path = g_build_filename(folder, name, NULL);
        g_autofree char *bytes = NULL;
        gsize size = 0;
        g_assert_true(g_file_get_contents(path, &bytes, &size, NULL));
        bool taken = reader->read(bytes, size, st_test_scratch_folder());
        g_assert_true(taken || !g_str_has_prefix(name, "seed"));
        g_assert_true(!taken || !g_str_has_prefix(name, "refused"));
        seeds += g_str_has_prefix(name, "seed");
    }
    g_assert_cmpint(seeds, >, 0);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (const StReader *reader = st_readers; reader->name != NULL; reader++) {
        g_autofree char *path = g_strconcat("/inputs/", reader->name, NULL);
        g_test_add_data_func(path, reader, test_inputs_of);
    }
    return g_test_run();
}
