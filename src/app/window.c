#include "app/window.h"

#include "app/actions/actions.h"
#include "app/dock/dropping.h"
#include "app/files/saving.h"
#include "app/map/map_view.h"
#include "app/panels/transport_bar.h"
#include "app/toasts.h"

#include <glib/gi18n.h>

struct _StWindow {
    AdwApplicationWindow parent_instance;
    StEditor *editor;
    StToasts *toasts;
    StFileQueue *file_queue;

    AdwWindowTitle *title;
    GtkSpinner *spinner;
    AdwToastOverlay *toast_overlay;
    StMapView *map_view;
    StWorkspace *workspace;
    GtkOverlay *workspace_overlay;
    GMenu *panel_list, *panel_menu;
};
G_DEFINE_FINAL_TYPE(StWindow, st_window, ADW_TYPE_APPLICATION_WINDOW)

static void update_title(StWindow *self)
{
    GFile *file = st_editor_get_file(self->editor);
    g_autofree char *place = file != NULL ? g_file_get_parse_name(file) : NULL;
    bool modified = st_document_is_modified(st_editor_get_document(self->editor));
    g_autofree char *title =
        g_strconcat(modified ? "• " : "", st_editor_get_name(self->editor), NULL);
    gtk_window_set_title(GTK_WINDOW(self), title);
    adw_window_title_set_title(self->title, title);
    adw_window_title_set_subtitle(self->title, place != NULL ? place : _("Not saved yet"));
}

static void attach_panels(GtkWidget *widget, StEditor *editor)
{
    if (ST_IS_PANEL(widget)) {
        st_panel_attach(ST_PANEL(widget), editor);
        return;
    }
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child != NULL;
         child = gtk_widget_get_next_sibling(child))
        attach_panels(child, editor);
}

StWindow *st_window_new(GtkApplication *application, StScenario *scenario, const char *name)
{
    StWindow *self = g_object_new(ST_TYPE_WINDOW, "application", application, NULL);
    self->editor = st_editor_new(GTK_WIDGET(self), scenario, name);
    self->toasts = st_toasts_new(self->toast_overlay, self->editor);
    self->file_queue = st_file_queue_new(self, self->spinner);

    st_file_actions_add(self);
    st_edit_actions_add(self);
    st_tool_actions_add(self, st_map_view_get_area(self->map_view));
    st_time_actions_add(self);
    st_view_actions_add(self, st_map_view_get_area(self->map_view));
    st_dock_actions_add(self, self->workspace, self->panel_list);
    st_shortcuts_add(self);
    st_panel_attach(ST_PANEL(self->map_view), self->editor);
    attach_panels(GTK_WIDGET(self), self->editor);

    g_signal_connect_object(self->editor, "changed", G_CALLBACK(update_title), self,
                            G_CONNECT_SWAPPED);
    update_title(self);
    gtk_window_set_focus(GTK_WINDOW(self), GTK_WIDGET(st_map_view_get_area(self->map_view)));
    return self;
}

StEditor *st_window_get_editor(StWindow *self)
{
    return self->editor;
}

StFileQueue *st_window_get_file_queue(StWindow *self)
{
    return self->file_queue;
}

void st_window_show_panel(StWindow *self, const char *id)
{
    st_workspace_show_panel(self->workspace, st_panel_kind_find(id));
}

void st_window_tell(StWindow *self, const char *heading, const char *body)
{
    GtkWidget *dialog = adw_message_dialog_new(GTK_WINDOW(self), heading, body);
    adw_message_dialog_add_response(ADW_MESSAGE_DIALOG(dialog), "close", _("_Close"));
    adw_message_dialog_set_default_response(ADW_MESSAGE_DIALOG(dialog), "close");
    gtk_window_present(GTK_WINDOW(dialog));
}

void st_window_tell_list(StWindow *self, const char *heading, const char *const *sentences)
{
    if (sentences == NULL || sentences[0] == NULL)
        return;
    g_autofree char *body = g_strjoinv("\n\n", (char **)sentences);
    st_window_tell(self, heading, body);
}

static void destroy_window(StWindow *self, StFileJob *job G_GNUC_UNUSED)
{
    gtk_window_destroy(GTK_WINDOW(self));
}

static gboolean st_window_close_request(GtkWindow *window)
{
    StWindow *self = ST_WINDOW(window);
    if (!st_file_queue_delay_closing(self->file_queue))
        st_before_discarding(self, destroy_window, NULL);
    return GDK_EVENT_STOP;
}

static void st_window_dispose(GObject *object)
{
    StWindow *self = ST_WINDOW(object);
    if (self->editor != NULL)
        st_player_pause(st_editor_get_player(self->editor));
    g_clear_pointer(&self->toasts, st_toasts_free);
    g_clear_pointer(&self->file_queue, st_file_queue_free);
    G_OBJECT_CLASS(st_window_parent_class)->dispose(object);
    g_clear_object(&self->editor);
}

static void st_window_class_init(StWindowClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = st_window_dispose;
    GTK_WINDOW_CLASS(klass)->close_request = st_window_close_request;

    g_type_ensure(ST_TYPE_MAP_VIEW);
    g_type_ensure(ST_TYPE_TRANSPORT_BAR);
    g_type_ensure(ST_TYPE_WORKSPACE);

    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget_class, ST_RESOURCES "/window.ui");
    gtk_widget_class_bind_template_child(widget_class, StWindow, title);
    gtk_widget_class_bind_template_child(widget_class, StWindow, spinner);
    gtk_widget_class_bind_template_child(widget_class, StWindow, toast_overlay);
    gtk_widget_class_bind_template_child(widget_class, StWindow, map_view);
    gtk_widget_class_bind_template_child(widget_class, StWindow, workspace);
    gtk_widget_class_bind_template_child(widget_class, StWindow, workspace_overlay);
    gtk_widget_class_bind_template_child(widget_class, StWindow, panel_list);
    gtk_widget_class_bind_template_child(widget_class, StWindow, panel_menu);
}

static void st_window_init(StWindow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    st_workspace_set_up(self->workspace, GTK_WIDGET(self->toast_overlay),
                        G_MENU_MODEL(self->panel_menu));
    st_dropping_attach(self->workspace, self->workspace_overlay);
}
