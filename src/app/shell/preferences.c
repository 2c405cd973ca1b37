#include "app/shell/preferences.h"

#include "app/play/auto_pause.h"
#include "app/settings.h"

#include <glib/gi18n.h>

static void add_row(AdwPreferencesGroup *group, const char *title, const char *subtitle,
                    GtkWidget *control)
{
    AdwActionRow *row = g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", title,
                                     "subtitle", subtitle != NULL ? subtitle : "", NULL);
    gtk_widget_set_valign(control, GTK_ALIGN_CENTER);
    gtk_accessible_update_property(GTK_ACCESSIBLE(control), GTK_ACCESSIBLE_PROPERTY_LABEL, title,
                                   -1);
    adw_action_row_add_suffix(row, control);
    adw_action_row_set_activatable_widget(row, control);
    adw_preferences_group_add(group, GTK_WIDGET(row));
}

void st_preferences_add_switch(AdwPreferencesGroup *group, const char *key, const char *title,
                               const char *subtitle)
{
    GtkWidget *control = g_object_new(GTK_TYPE_SWITCH, "name", key, NULL);
    g_settings_bind(st_settings(), key, control, "active", G_SETTINGS_BIND_DEFAULT);
    add_row(group, title, subtitle, control);
}

/* For an integer key with a range. */
static void add_number(AdwPreferencesGroup *group, const char *key, const char *title,
                       const char *subtitle)
{
    g_autoptr(GSettingsSchema) schema = NULL;
    g_object_get(st_settings(), "settings-schema", &schema, NULL);
    g_autoptr(GSettingsSchemaKey) described = g_settings_schema_get_key(schema, key);
    g_autoptr(GVariant) range = g_settings_schema_key_get_range(described);
    g_autoptr(GVariant) ends = NULL;
    g_variant_get(range, "(&sv)", NULL, &ends);
    int least, most;
    g_variant_get(ends, "(ii)", &least, &most);

    GtkWidget *control = gtk_spin_button_new_with_range(least, most, 1);
    gtk_widget_set_name(control, key);
    g_settings_bind(st_settings(), key, control, "value", G_SETTINGS_BIND_DEFAULT);
    add_row(group, title, subtitle, control);
}

static void on_style_chosen(GtkDropDown *choices)
{
    g_settings_set_enum(st_settings(), "style", (int)gtk_drop_down_get_selected(choices));
}

static void fill_appearance(AdwPreferencesGroup *group)
{
    GtkWidget *choices = gtk_drop_down_new_from_strings((const char *const[]){
        _("Follow the System"), C_("style", "Light"), C_("style", "Dark"), NULL});
    gtk_drop_down_set_selected(GTK_DROP_DOWN(choices),
                               (guint)g_settings_get_enum(st_settings(), "style"));
    g_signal_connect(choices, "notify::selected", G_CALLBACK(on_style_chosen), NULL);
    add_row(group, _("Style"), NULL, choices);
}

static void fill_safety(AdwPreferencesGroup *group)
{
    add_number(group, "draft-seconds", _("Seconds Between Drafts"),
               _("After a crash, the last draft of unsaved work is offered"));
    add_number(group, "backups-kept", _("Backups of Each File"),
               _("This many of the latest, and the first of as many days"));
}

static const struct {
    const char *title;
    void (*fill)(AdwPreferencesGroup *group);
} groups[] = {
    {N_("Appearance"), fill_appearance},
    {N_("Pause When"), st_auto_pause_fill_preferences},
    {N_("Safety"), fill_safety},
};

void st_preferences_show(GtkWindow *parent)
{
    AdwPreferencesPage *page = ADW_PREFERENCES_PAGE(adw_preferences_page_new());
    for (size_t i = 0; i < G_N_ELEMENTS(groups); i++) {
        AdwPreferencesGroup *group =
            g_object_new(ADW_TYPE_PREFERENCES_GROUP, "title", _(groups[i].title), NULL);
        groups[i].fill(group);
        adw_preferences_page_add(page, group);
    }
    AdwPreferencesWindow *window =
        g_object_new(ADW_TYPE_PREFERENCES_WINDOW, "transient-for", parent, "destroy-with-parent",
                     TRUE, "search-enabled", FALSE, NULL);
    adw_preferences_window_add(window, page);
    gtk_window_present(GTK_WINDOW(window));
}

static void update_style(void)
{
    static const AdwColorScheme schemes[] = {ADW_COLOR_SCHEME_DEFAULT, ADW_COLOR_SCHEME_FORCE_LIGHT,
                                             ADW_COLOR_SCHEME_FORCE_DARK};
    adw_style_manager_set_color_scheme(adw_style_manager_get_default(),
                                       schemes[g_settings_get_enum(st_settings(), "style")]);
}

void st_preferences_apply_style(void)
{
    g_signal_connect(st_settings(), "changed::style", G_CALLBACK(update_style), NULL);
    update_style();
}
