#include "app/settings.h"

#include "io/installation.h"

/* Its own, in the build folder or its prefix, may be newer than the one that the system has. */
static GSettingsSchemaSource *schema_source(void)
{
    static const char *const places[] = {"data", "../share/steading"};
    for (size_t i = 0; i < G_N_ELEMENTS(places); i++) {
        g_autofree char *folder = st_installation_find(places[i]);
        GSettingsSchemaSource *own =
            folder != NULL ? g_settings_schema_source_new_from_directory(folder, NULL, FALSE, NULL)
                           : NULL;
        if (own != NULL)
            return own;
    }
    GSettingsSchemaSource *system = g_settings_schema_source_get_default();
    return system != NULL ? g_settings_schema_source_ref(system) : NULL;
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
