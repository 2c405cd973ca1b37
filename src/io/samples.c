#include "io/samples.h"

#include "base/failure.h"
#include "io/colony_file.h"

#include <glib/gi18n.h>

#include "sample_resources.h"

#define FOLDER ST_RESOURCES "/samples/"
#define SUFFIX ".colony"

static int compare_names(const void *a, const void *b)
{
    const char *first = *(char *const *)a;
    const char *second = *(char *const *)b;
    int order = g_str_equal(second, ST_DEFAULT_SAMPLE) - g_str_equal(first, ST_DEFAULT_SAMPLE);
    return order != 0 ? order : strcmp(first, second);
}

GStrv st_samples_list(void)
{
    GStrv names = g_resource_enumerate_children(st_samples_get_resource(), FOLDER, 0, NULL);
    g_assert(names != NULL);
    for (char **name = names; *name != NULL; name++)
        (*name)[strlen(*name) - strlen(SUFFIX)] = '\0';
    qsort(names, g_strv_length(names), sizeof *names, compare_names);
    return names;
}

StScenario *st_samples_load(const char *name, GError **error)
{
    g_auto(GStrv) names = st_samples_list();
    int position = st_name_choose((const char *const *)names, name, error);
    if (position < 0) {
        g_prefix_error(error, _("sample: "));
        return NULL;
    }
    g_autofree char *uri = g_strconcat("resource://" FOLDER, names[position], SUFFIX, NULL);
    g_autoptr(GFile) file = g_file_new_for_uri(uri);
    return st_colony_load(file, error);
}
