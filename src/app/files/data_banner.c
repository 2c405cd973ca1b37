#include "app/files/data_banner.h"

#include "app/widgets.h"
#include "app/window.h"
#include "io/portal.h"

#include <glib/gi18n.h>

struct _StDataBanner {
    StPanel parent_instance;
    char *troubles[ST_TROUBLE_COUNT];
    GtkLabel *label;
    GtkWidget *button;
};
G_DEFINE_FINAL_TYPE(StDataBanner, st_data_banner, ST_TYPE_PANEL)

static void update(StDataBanner *self)
{
    guint faults = st_editor_get_world(st_panel_editor(self))->defs->faults->len;
    g_autofree char *text = NULL;
    if (self->troubles[ST_TROUBLE_UNREADABLE] != NULL)
        text =
            g_strdup_printf(_("The data folder can’t be read, so the last good data is in use. %s"),
                            self->troubles[ST_TROUBLE_UNREADABLE]);
    else if (self->troubles[ST_TROUBLE_MISFIT] != NULL)
        text = g_strdup_printf(
            _("This map doesn’t fit the changed data folder, so it keeps the earlier data. %s"),
            self->troubles[ST_TROUBLE_MISFIT]);
    else if (faults > 0)
        text = g_strdup_printf(
            ngettext("%u fault must be repaired before this map can run or be exported.",
                     "%u faults must be repaired before this map can run or be exported.", faults),
            faults);
    st_label_show(self->label, text != NULL ? text : "");
    gtk_widget_set_visible(self->button, faults > 0);
    gtk_widget_set_visible(GTK_WIDGET(self), text != NULL);
}

void st_data_banner_set_trouble(StDataBanner *self, StTrouble kind, const GError *cause)
{
    g_autofree char *message = cause != NULL ? st_portal_unmask(cause->message) : NULL;
    if (g_strcmp0(self->troubles[kind], message) == 0)
        return;
    g_free(self->troubles[kind]);
    self->troubles[kind] = g_steal_pointer(&message);
    update(self);
}

static void show_problems(StDataBanner *self)
{
    st_window_show_panel(ST_WINDOW(gtk_widget_get_root(GTK_WIDGET(self))), "problems");
}

static void st_data_banner_attach(StPanel *panel, StEditor *editor)
{
    st_watch(panel, editor, "changed", update);
}

static void st_data_banner_finalize(GObject *object)
{
    for (StTrouble kind = 0; kind < ST_TROUBLE_COUNT; kind++)
        g_free(ST_DATA_BANNER(object)->troubles[kind]);
    G_OBJECT_CLASS(st_data_banner_parent_class)->finalize(object);
}

static void st_data_banner_class_init(StDataBannerClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = st_data_banner_finalize;
    ST_PANEL_CLASS(klass)->attach = st_data_banner_attach;
}

static void st_data_banner_init(StDataBanner *self)
{
    self->label = st_paragraph_new("", NULL);
    gtk_widget_set_hexpand(GTK_WIDGET(self->label), TRUE);
    self->button = g_object_new(GTK_TYPE_BUTTON, "label", _("Show Problems"), "valign",
                                GTK_ALIGN_CENTER, "focus-on-click", FALSE, NULL);
    st_watch(self, self->button, "clicked", show_problems);
    GtkBox *line = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8));
    gtk_box_append(line, g_object_new(GTK_TYPE_IMAGE, "icon-name", "dialog-warning-symbolic",
                                      "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
    gtk_box_append(line, GTK_WIDGET(self->label));
    gtk_box_append(line, self->button);
    gtk_widget_add_css_class(GTK_WIDGET(line), "st-data-banner");
    adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(line));
    gtk_widget_hide(GTK_WIDGET(self));
}
