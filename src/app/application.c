#include "app/application.h"

#include "app/files/opening.h"
#include "app/shell/preferences.h"
#include "edit/generate.h"
#include "io/packs.h"
#include "io/samples.h"

#include <glib/gi18n.h>

struct _StApplication {
    AdwApplication parent_instance;
};
G_DEFINE_FINAL_TYPE(StApplication, st_application, ADW_TYPE_APPLICATION)

static void st_application_activate(GApplication *application)
{
    g_autoptr(GError) error = NULL;
    StScenario *sample = st_samples_load(ST_DEFAULT_SAMPLE, &error);
    if (sample == NULL)
        g_error("%s", error->message);
    gtk_window_present(
        GTK_WINDOW(st_window_new(GTK_APPLICATION(application), sample, ST_DEFAULT_SAMPLE)));
}

/* What a window shows while its file loads, and keeps if that fails. */
static StScenario *blank_scenario(void)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(StDefs) defs = st_packs_load(NULL, NULL, &error);
    if (defs == NULL)
        g_error("%s", error->message);
    StGenerateOptions usual = ST_GENERATE_DEFAULTS;
    return st_scenario_new(st_world_new(defs, usual.width, usual.height, usual.seed));
}

static void st_application_open(GApplication *application, GFile **files, int count,
                                const char *hint G_GNUC_UNUSED)
{
    for (int i = 0; i < count; i++) {
        StWindow *window =
            st_window_new(GTK_APPLICATION(application), blank_scenario(), _("Untitled"));
        gtk_window_present(GTK_WINDOW(window));
        st_open_file(window, files[i]);
    }
}

static void on_quit(GSimpleAction *action G_GNUC_UNUSED, GVariant *argument G_GNUC_UNUSED,
                    gpointer application)
{
    /* Each window asks about its own unsaved work, and the program ends with the last. */
    g_autoptr(GList) windows = g_list_copy(gtk_application_get_windows(application));
    for (GList *each = windows; each != NULL; each = each->next)
        gtk_window_close(each->data);
}

static void on_about(GSimpleAction *action G_GNUC_UNUSED, GVariant *argument G_GNUC_UNUSED,
                     gpointer application)
{
    adw_show_about_window(gtk_application_get_active_window(application), "application-name",
                          g_get_application_name(), "application-icon", ST_APP_ID, "version",
                          ST_VERSION, "comments", _("A map editor and colony sandbox"),
                          "license-type", GTK_LICENSE_MIT_X11, NULL);
}

static void on_preferences(GSimpleAction *action G_GNUC_UNUSED, GVariant *argument G_GNUC_UNUSED,
                           gpointer application)
{
    st_preferences_show(gtk_application_get_active_window(application));
}

static void st_application_startup(GApplication *application)
{
    G_APPLICATION_CLASS(st_application_parent_class)->startup(application);
    st_preferences_apply_style();
}

static void st_application_class_init(StApplicationClass *klass)
{
    G_APPLICATION_CLASS(klass)->startup = st_application_startup;
    G_APPLICATION_CLASS(klass)->activate = st_application_activate;
    G_APPLICATION_CLASS(klass)->open = st_application_open;
}

static void st_application_init(StApplication *self)
{
    static const GActionEntry actions[] = {
        {"quit", on_quit},
        {"about", on_about},
        {"preferences", on_preferences},
    };
    g_action_map_add_action_entries(G_ACTION_MAP(self), actions, G_N_ELEMENTS(actions), self);

    GApplication *application = G_APPLICATION(self);
    g_application_set_option_context_parameter_string(application, _("[FILE…]"));
    g_application_add_main_option(application, "sample", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_NONE,
                                  _("Open the sample colony, as happens with no file"), NULL);
}

StApplication *st_application_new(void)
{
    g_set_application_name(_("Steading"));
    return g_object_new(ST_TYPE_APPLICATION, "application-id", ST_APP_ID, "flags",
                        G_APPLICATION_HANDLES_OPEN, NULL);
}
