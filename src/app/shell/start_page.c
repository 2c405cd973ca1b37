#include "app/shell/start_page.h"

#include "app/files/chooser.h"
#include "app/files/recent.h"
#include "app/settings.h"
#include "app/shell/map_preview.h"
#include "app/widgets.h"
#include "io/samples.h"

#include <glib/gi18n.h>

enum {
    CARD_SIDE = 156,
};

struct _StStartPage {
    AdwBin parent_instance;
    GtkListBox *recent;
    GtkFlowBox *samples;
};
G_DEFINE_FINAL_TYPE(StStartPage, st_start_page, ADW_TYPE_BIN)

static char *sample_title(const char *name)
{
    g_autofree char *title = g_strdelimit(g_strdup(name), "-_", ' ');
    title[0] = g_ascii_toupper(title[0]);
    return g_strdup(g_dpgettext2(NULL, "sample", title));
}

void st_samples_fill_menu(GMenu *menu)
{
    g_auto(GStrv) names = st_samples_list();
    for (char **name = names; *name != NULL; name++) {
        g_autofree char *title = sample_title(*name);
        g_autofree char *action = g_strconcat("win.open-sample::", *name, NULL);
        g_menu_append(menu, title, action);
    }
}

static void add_sample(StStartPage *self, const char *name)
{
    g_autofree char *title = sample_title(name);
    StMapPreview *preview = g_object_new(ST_TYPE_MAP_PREVIEW, "width-request", CARD_SIDE,
                                         "height-request", CARD_SIDE, NULL);
    GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 6);
    gtk_box_append(GTK_BOX(box), GTK_WIDGET(preview));
    gtk_box_append(GTK_BOX(box), gtk_label_new(title));
    GtkWidget *card =
        g_object_new(GTK_TYPE_BUTTON, "child", box, "halign", GTK_ALIGN_START, "action-target",
                     g_variant_new_string(name), "action-name", "win.open-sample", NULL);
    gtk_widget_add_css_class(card, "card");
    gtk_accessible_update_property(GTK_ACCESSIBLE(card), GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
    gtk_flow_box_append(self->samples, card);
    gtk_widget_set_focusable(gtk_widget_get_parent(card), FALSE);
    st_map_preview_show_sample(preview, name);
}

static void on_forget(GtkWidget *button)
{
    GtkActionable *row = GTK_ACTIONABLE(gtk_widget_get_ancestor(button, ADW_TYPE_ACTION_ROW));
    g_autoptr(GFile) file =
        g_file_new_for_uri(g_variant_get_string(gtk_actionable_get_action_target_value(row), NULL));
    st_recent_remove(file);
}

static void list_recent(StStartPage *self)
{
    st_list_box_empty(self->recent);
    g_auto(GStrv) uris = g_settings_get_strv(st_settings(), "recent-files");
    for (char **uri = uris; *uri != NULL; uri++) {
        g_autoptr(GFile) file = g_file_new_for_uri(*uri);
        g_autofree char *name = st_file_stem(file);
        g_autofree char *place = st_file_place(file);
        GtkWidget *row = st_file_row_new(name, place);
        gtk_actionable_set_action_target(GTK_ACTIONABLE(row), "s", *uri);
        gtk_actionable_set_action_name(GTK_ACTIONABLE(row), "app.open-recent");
        GtkWidget *forget = g_object_new(GTK_TYPE_BUTTON, "icon-name", "window-close-symbolic",
                                         "has-frame", FALSE, "valign", GTK_ALIGN_CENTER,
                                         "tooltip-text", _("Remove from the List"), NULL);
        g_signal_connect(forget, "clicked", G_CALLBACK(on_forget), NULL);
        adw_action_row_add_suffix(ADW_ACTION_ROW(row), forget);
        gtk_list_box_append(self->recent, row);
    }
}

static void st_start_page_class_init(StStartPageClass *klass)
{
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget_class, ST_RESOURCES "/start_page.ui");
    gtk_widget_class_bind_template_child(widget_class, StStartPage, recent);
    gtk_widget_class_bind_template_child(widget_class, StStartPage, samples);
}

static void st_start_page_init(StStartPage *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    g_signal_connect_object(st_settings(), "changed::recent-files", G_CALLBACK(list_recent), self,
                            G_CONNECT_SWAPPED);
    list_recent(self);
    g_auto(GStrv) names = st_samples_list();
    for (char **name = names; *name != NULL; name++)
        add_sample(self, *name);
}
