#include "app/application.h"

#include "app/files/drafter.h"
#include "app/files/opening.h"
#include "app/files/recovery.h"
#include "app/icon_keeper.h"
#include "app/shell/preferences.h"
#include "io/packs.h"
#include "io/samples.h"
#include "view/atlas_image.h"

#include <glib-unix.h>
#include <glib/gi18n.h>

struct _StApplication {
    AdwApplication parent_instance;
    bool has_had_window;
    bool sample_wanted; /* By this process's own command line, for its first window. */
};
G_DEFINE_FINAL_TYPE(StApplication, st_application, ADW_TYPE_APPLICATION)

/* Once the window is up, so that the question comes out on top of it. */
static gboolean offer_recovery(GtkWidget *window, GdkFrameClock *frames G_GNUC_UNUSED,
                               gpointer data G_GNUC_UNUSED)
{
    st_recovery_offer(ST_WINDOW(window));
    return G_SOURCE_REMOVE;
}

static StWindow *add_window(StApplication *self)
{
    StWindow *window = st_window_new(GTK_APPLICATION(self));
    gtk_window_present(GTK_WINDOW(window));
    if (!self->has_had_window)
        gtk_widget_add_tick_callback(GTK_WIDGET(window), offer_recovery, NULL, NULL);
    self->has_had_window = true;
    return window;
}

StWindow *st_application_find_window(StApplication *self, GFile *file)
{
    for (GList *each = gtk_application_get_windows(GTK_APPLICATION(self)); each != NULL;
         each = each->next) {
        GFile *own = st_editor_get_file(st_window_get_editor(each->data));
        if (own != NULL && g_file_equal(own, file))
            return each->data;
    }
    return NULL;
}

void st_application_open_apart(StApplication *self, GFile *file)
{
    StWindow *window = st_application_find_window(self, file);
    if (window != NULL)
        gtk_window_present(GTK_WINDOW(window));
    else
        st_open_file(add_window(self), file);
}

StWindow *st_application_vacant_window(StWindow *window)
{
    if (!st_window_has_document(window))
        return window;
    return add_window(ST_APPLICATION(gtk_window_get_application(GTK_WINDOW(window))));
}

static void show_start_page(StApplication *self)
{
    st_window_offer_start(add_window(self));
}

static void show_sample(StApplication *self)
{
    st_open_sample(add_window(self), ST_DEFAULT_SAMPLE);
}

static void st_application_activate(GApplication *application)
{
    StApplication *self = ST_APPLICATION(application);
    if (self->sample_wanted)
        show_sample(self);
    else
        show_start_page(self);
    self->sample_wanted = false;
}

static void st_application_open(GApplication *application, GFile **files, int count,
                                const char *hint G_GNUC_UNUSED)
{
    if (ST_APPLICATION(application)->sample_wanted)
        st_application_activate(application);
    for (int i = 0; i < count; i++)
        st_application_open_apart(ST_APPLICATION(application), files[i]);
}

static int st_application_handle_local_options(GApplication *application, GVariantDict *options)
{
    if (g_variant_dict_contains(options, "version")) {
        g_print("steading %s\n", ST_VERSION);
        return EXIT_SUCCESS;
    }
    if (!g_variant_dict_contains(options, "sample"))
        return -1;
    if (g_application_register(application, NULL, NULL) &&
        g_application_get_is_remote(application)) {
        g_action_group_activate_action(G_ACTION_GROUP(application), "sample", NULL);
        g_dbus_connection_flush_sync(g_application_get_dbus_connection(application), NULL, NULL);
        return EXIT_SUCCESS;
    }
    ST_APPLICATION(application)->sample_wanted = true;
    return -1;
}

static GtkWindow *active_window(StApplication *self)
{
    return gtk_application_get_active_window(GTK_APPLICATION(self));
}

static void open_recent(StApplication *self, GVariant *uri)
{
    g_autoptr(GFile) file = g_file_new_for_uri(g_variant_get_string(uri, NULL));
    st_open_file(ST_WINDOW(active_window(self)), file);
}

static void quit(StApplication *self)
{
    /* Each window asks about its own unsaved work, and the program ends with the last. */
    g_autoptr(GList) windows = g_list_copy(gtk_application_get_windows(GTK_APPLICATION(self)));
    for (GList *each = windows; each != NULL; each = each->next)
        gtk_window_close(each->data);
}

static void show_about(StApplication *self)
{
    adw_show_about_window(active_window(self), "application-name", g_get_application_name(),
                          "application-icon", ST_APP_ID, "version", ST_VERSION, "comments",
                          _("A map editor and colony sandbox"), "license-type", GTK_LICENSE_MIT_X11,
                          NULL);
}

static void show_preferences(StApplication *self)
{
    st_preferences_show(active_window(self));
}

/* As at logging out, when there is nobody to ask. The windows are left as they are, since closing
 * one removes its draft. */
static gboolean on_told_to_end(gpointer application)
{
    for (GList *each = gtk_application_get_windows(application); each != NULL; each = each->next) {
        st_editor_finish_typing(st_window_get_editor(each->data));
        st_drafter_write_now(st_window_get_drafter(each->data));
    }
    g_application_quit(application);
    return G_SOURCE_CONTINUE;
}

static void st_application_startup(GApplication *application)
{
    G_APPLICATION_CLASS(st_application_parent_class)->startup(application);
    st_keep_icons();
    st_preferences_apply_style();
    /* Most colonies share the base pack's art, which is drawn while the window is being made. */
    g_autoptr(StDefs) defs = st_packs_load(NULL, NULL, NULL);
    st_atlas_image_prepare(defs);
}

static void st_application_shutdown(GApplication *application)
{
    st_drafters_wait();
    st_atlas_image_wait();
    G_APPLICATION_CLASS(st_application_parent_class)->shutdown(application);
}

void st_application_end_on_signals(StApplication *self)
{
    static const int signals[] = {SIGTERM, SIGHUP, SIGINT};
    for (size_t i = 0; i < G_N_ELEMENTS(signals); i++)
        g_unix_signal_add(signals[i], on_told_to_end, self);
}

static void st_application_class_init(StApplicationClass *klass)
{
    GApplicationClass *application_class = G_APPLICATION_CLASS(klass);
    application_class->handle_local_options = st_application_handle_local_options;
    application_class->startup = st_application_startup;
    application_class->activate = st_application_activate;
    application_class->open = st_application_open;
    application_class->shutdown = st_application_shutdown;
}

static void add_action(StApplication *self, const char *name, const GVariantType *argument,
                       GCallback run)
{
    g_autoptr(GSimpleAction) action = g_simple_action_new(name, argument);
    g_signal_connect_swapped(action, "activate", run, self);
    g_action_map_add_action(G_ACTION_MAP(self), G_ACTION(action));
}

static void st_application_init(StApplication *self)
{
    add_action(self, "new-window", NULL, G_CALLBACK(show_start_page));
    add_action(self, "sample", NULL, G_CALLBACK(show_sample));
    add_action(self, "open-recent", G_VARIANT_TYPE_STRING, G_CALLBACK(open_recent));
    add_action(self, "preferences", NULL, G_CALLBACK(show_preferences));
    add_action(self, "about", NULL, G_CALLBACK(show_about));
    add_action(self, "quit", NULL, G_CALLBACK(quit));

    GApplication *application = G_APPLICATION(self);
    g_application_set_option_context_parameter_string(application, _("[FILE…]"));
    g_application_add_main_option(application, "sample", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_NONE,
                                  _("Open the sample colony rather than the start page"), NULL);
    g_application_add_main_option(application, "version", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_NONE,
                                  _("Print the version"), NULL);
    g_application_set_option_context_summary(application, _("A map editor and colony sandbox"));
    g_autofree char *description = g_strdup_printf(
        "%s\n\n%s\n  # %s\n  steading --sample\n  # %s\n  steading glen.colony",
        _("Each FILE opens in a window of its own: a colony, or a map to import from\n"
          "Tiled, a PNG picture or a Moving AI grid. For scripts there is steading-cli."),
        _("Examples:"), _("Look round the sample village"), _("Open a colony"));
    g_application_set_option_context_description(application, description);
}

StApplication *st_application_new(void)
{
    g_set_application_name(_("Steading"));
    return g_object_new(ST_TYPE_APPLICATION, "application-id", ST_APP_ID, "flags",
                        G_APPLICATION_HANDLES_OPEN, NULL);
}
