#include "support/support.h"

char *st_test_shared_path(const char *relative)
{
    const char *shared = g_getenv("STEADING_SHARED");
    g_autofree char *path =
        shared != NULL ? g_build_filename(shared, relative, NULL)
                       : g_test_build_filename(G_TEST_DIST, "..", "..", "shared", relative, NULL);
    if (!g_file_test(path, G_FILE_TEST_EXISTS)) {
        g_test_skip_printf("the outside file %s isn't at hand", relative);
        return NULL;
    }
    return g_steal_pointer(&path);
}
