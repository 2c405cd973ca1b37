#include "io/installation.h"

#include <glib/gi18n.h>

char *st_installation_find(const char *relative)
{
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    g_autofree char *own = g_path_get_dirname(program != NULL ? program : "/");
    g_autofree char *folder = g_canonicalize_filename(relative, own);
    return g_file_test(folder, G_FILE_TEST_IS_DIR) ? g_steal_pointer(&folder) : NULL;
}

void st_installation_bind_translations(void)
{
    /* A build folder has them in po. */
    g_autofree char *near = st_installation_find("po");
    if (near == NULL)
        near = st_installation_find("../share/locale");
    bindtextdomain(GETTEXT_PACKAGE, near != NULL ? near : ST_LOCALE_DIR);
    bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
    textdomain(GETTEXT_PACKAGE);
}
