#include "app/settings.h"

/* A program run from its build folder has its own schema beside it, which may be newer than an
 * installed one. */
static GSettingsSchemaSource *schema_source(void)
{
    GSettingsSchemaSource *installed = g_settings_schema_source_get_default();
    g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
    g_autofree char *folder = g_path_get_dirname(program != NULL ? program : "/");
    g_autofree char *data = g_build_filename(folder, "data", NULL);
    GSettingsSchemaSource *built =
        g_settings_schema_source_new_from_directory(data, NULL, FALSE, NULL);
    return built != NULL || installed == NULL ? built : g_settings_schema_source_ref(installed);
}

GSettings *st_settings(void)
{
    static GSettings *settings;
    if (settings != NULL)
        return settings;
    GSettingsSchemaSource *source = schema_source();
    g_autoptr(GSettingsSchema) schema =
        source != NULL ? g_settings_schema_source_lookup(source, ST_APP_ID, TRUE) : NULL;
    if (schema == NULL)
        g_error("the settings schema %s isn't installed", ST_APP_ID);
    g_settings_schema_source_unref(source);
    settings = g_settings_new_full(schema, NULL, NULL);
    return settings;
}
