#include "app/window.h"

#include "app/actions/actions.h"
#include "app/balance/balance_panel.h"
#include "app/compare/preview.h"
#include "app/dock/dropping.h"
#include "app/files/drafter.h"
#include "app/files/file_drop.h"
#include "app/files/file_watch.h"
#include "app/files/folder_watch.h"
#include "app/files/recent.h"
#include "app/files/saving.h"
#include "app/map/map_view.h"
#include "app/map/overlay_picker.h"
#include "app/panels/transport_bar.h"
#include "app/question.h"
#include "app/settings.h"
#include "app/shell/command_palette.h"
#include "app/shell/key_focus.h"
#include "app/shell/shortcuts_window.h"
#include "app/shell/start_page.h"
#include "app/toasts.h"
#include "io/packs.h"
#include "io/portal.h"

#include <glib/gi18n.h>

struct _StWindow {
    AdwApplicationWindow parent_instance;
    StEditor *editor;
    StToasts *toasts;
    StFileQueue *file_queue;
    StFileWatch *file_watch;
    StFolderWatch *folder_watch;
    StDrafter *drafter;
    GtkEventController *start_shortcuts; /* NULL once it has a document. */

    AdwWindowTitle *title;
    GtkMenuButton *menu_button;
    GtkWidget *document_page, *document_buttons, *mode_buttons;
    AdwBin *start_page;
    StDataBanner *data_banner;
    StProgressCard *progress_card;
    StCommandPalette *command_palette;
    GMenuModel *main_menu, *data_menu;
    GMenu *recent_menu, *samples_menu;
    AdwToastOverlay *toast_overlay;
    StMapView *map_view;
    StPreview *preview;
    StWorkspace *workspace;
    GtkOverlay *workspace_overlay;
    GMenu *panel_list, *panel_menu, *overlay_menu;
};
G_DEFINE_FINAL_TYPE(StWindow, st_window, ADW_TYPE_APPLICATION_WINDOW)

static void update_title(StWindow *self)
{
    GFile *file = st_editor_get_file(self->editor);
    g_autofree char *path = file != NULL ? g_file_get_parse_name(file) : NULL;
    g_autofree char *place = path != NULL ? st_portal_unmask(path) : NULL;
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

bool st_window_has_document(StWindow *self)
{
    return self->start_shortcuts == NULL;
}

void st_window_offer_start(StWindow *self)
{
    if (st_window_has_document(self) || adw_bin_get_child(self->start_page) != NULL)
        return;
    adw_bin_set_child(self->start_page, g_object_new(ST_TYPE_START_PAGE, NULL));
    gtk_window_set_focus(GTK_WINDOW(self), NULL);
    gtk_widget_child_focus(GTK_WIDGET(self->start_page), GTK_DIR_TAB_FORWARD);
}

static void show_document(StWindow *self)
{
    if (st_window_has_document(self))
        return;
    gtk_widget_remove_controller(GTK_WIDGET(self), g_steal_pointer(&self->start_shortcuts));
    st_shortcuts_add(self, NULL);
    gtk_menu_button_set_menu_model(self->menu_button, self->main_menu);
    gtk_widget_show(self->document_page);
    gtk_widget_show(self->document_buttons);
    gtk_widget_show(self->mode_buttons);
    gtk_window_set_focus(GTK_WINDOW(self), GTK_WIDGET(st_map_view_get_area(self->map_view)));
    adw_bin_set_child(self->start_page, NULL);
    gtk_widget_hide(GTK_WIDGET(self->start_page));
}

static void show_shortcuts(StWindow *self)
{
    st_shortcuts_window_show(GTK_WINDOW(self), self->main_menu);
}

static StScenario *blank_scenario(void)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(StDefs) defs = st_packs_load(NULL, NULL, &error);
    if (defs == NULL)
        g_error("%s", error->message);
    return st_scenario_new(st_world_new(defs, 1, 1, 0));
}

static void restore_size(GtkWindow *window)
{
    int width, height;
    gboolean maximized;
    g_settings_get(st_settings(), "window-size", "(iib)", &width, &height, &maximized);
    g_object_set(window, "default-width", width, "default-height", height, "maximized", maximized,
                 NULL);
}

static void remember_size(GtkWindow *window)
{
    int width, height;
    gtk_window_get_default_size(window, &width, &height);
    g_settings_set(st_settings(), "window-size", "(iib)", width, height,
                   gtk_window_is_maximized(window));
}

StWindow *st_window_new(GtkApplication *application)
{
    StWindow *self = g_object_new(ST_TYPE_WINDOW, "application", application, NULL);
    self->editor = st_editor_new(GTK_WIDGET(self), blank_scenario(), g_get_application_name());
    self->toasts = st_toasts_new(self->toast_overlay, self->editor);
    self->file_queue = st_file_queue_new(self, self->progress_card);
    self->file_watch = st_file_watch_new(self);
    self->folder_watch = st_folder_watch_new(self, self->data_banner);
    self->drafter = st_drafter_new(self);
    st_file_drop_attach(self);
    st_key_focus_attach(GTK_WINDOW(self), GTK_WIDGET(st_map_view_get_area(self->map_view)));
    restore_size(GTK_WINDOW(self));

    st_file_actions_add(self);
    st_edit_actions_add(self);
    st_tool_actions_add(self, st_map_view_get_area(self->map_view));
    st_time_actions_add(self);
    st_pack_actions_add(self);
    st_branch_actions_add(self);
    st_breakpoint_actions_add(self);
    st_timeline_actions_add(self, st_map_view_get_area(self->map_view));
    st_view_actions_add(self, st_map_view_get_area(self->map_view));
    st_dock_actions_add(self, self->workspace, self->panel_list);
    st_balance_panel_add_actions(
        ST_BALANCE_PANEL(st_workspace_get_panel(self->workspace, st_panel_kind_find("balance"))),
        self);
    st_action_add(self, "command-palette", st_command_palette_open, self->command_palette);
    st_action_add(self, "shortcuts", show_shortcuts, self);
    self->start_shortcuts = st_shortcuts_add(self, st_window_get_menu(self));
    st_panel_attach(ST_PANEL(self->preview), self->editor);
    attach_panels(GTK_WIDGET(self), self->editor);

    g_signal_connect_object(self->editor, "changed", G_CALLBACK(update_title), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->editor, "opened", G_CALLBACK(show_document), self,
                            G_CONNECT_SWAPPED);
    gtk_window_set_title(GTK_WINDOW(self), g_get_application_name());
    adw_window_title_set_title(self->title, g_get_application_name());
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

StFileWatch *st_window_get_file_watch(StWindow *self)
{
    return self->file_watch;
}

StFolderWatch *st_window_get_folder_watch(StWindow *self)
{
    return self->folder_watch;
}

StDrafter *st_window_get_drafter(StWindow *self)
{
    return self->drafter;
}

GMenuModel *st_window_get_menu(StWindow *self)
{
    return gtk_menu_button_get_menu_model(self->menu_button);
}

GMenuModel *st_window_get_data_menu(StWindow *self)
{
    return self->data_menu;
}

void st_window_show_panel(StWindow *self, const char *id)
{
    st_workspace_show_panel(self->workspace, st_panel_kind_find(id));
}

GtkWidget *st_window_get_panel(StWindow *self, const char *id)
{
    return GTK_WIDGET(st_workspace_get_panel(self->workspace, st_panel_kind_find(id)));
}

void st_window_tell_list(StWindow *self, const char *heading, const char *const *sentences)
{
    if (sentences == NULL || sentences[0] == NULL)
        return;
    g_autofree char *body = g_strjoinv("\n\n", (char **)sentences);
    st_tell(GTK_WINDOW(self), heading, body);
}

static void destroy_window(StWindow *self, StFileJob *job G_GNUC_UNUSED)
{
    remember_size(GTK_WINDOW(self));
    gtk_window_destroy(GTK_WINDOW(self));
}

static gboolean st_window_close_request(GtkWindow *window)
{
    StWindow *self = ST_WINDOW(window);
    if (!st_file_queue_delay_closing(self->file_queue))
        st_before_discarding(self, destroy_window, NULL);
    return GDK_EVENT_STOP;
}

/* Not at disposal, which a running job's reference would put off. */
static void st_window_unrealize(GtkWidget *widget)
{
    StWindow *self = ST_WINDOW(widget);
    st_player_pause(st_editor_get_player(self->editor));
    st_drafter_stop(self->drafter);
    g_clear_object(&self->drafter);
    g_clear_pointer(&self->folder_watch, st_folder_watch_free);
    g_clear_pointer(&self->file_watch, st_file_watch_free);
    g_clear_pointer(&self->file_queue, st_file_queue_free);
    GTK_WIDGET_CLASS(st_window_parent_class)->unrealize(widget);
}

static void st_window_dispose(GObject *object)
{
    StWindow *self = ST_WINDOW(object);
    g_clear_pointer(&self->toasts, st_toasts_free);
    G_OBJECT_CLASS(st_window_parent_class)->dispose(object);
    g_clear_object(&self->editor);
}

static void st_window_class_init(StWindowClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = st_window_dispose;
    GTK_WIDGET_CLASS(klass)->unrealize = st_window_unrealize;
    GTK_WINDOW_CLASS(klass)->close_request = st_window_close_request;

    g_type_ensure(ST_TYPE_COMMAND_PALETTE);
    g_type_ensure(ST_TYPE_DATA_BANNER);
    g_type_ensure(ST_TYPE_MAP_VIEW);
    g_type_ensure(ST_TYPE_PREVIEW);
    g_type_ensure(ST_TYPE_PROGRESS_CARD);
    g_type_ensure(ST_TYPE_TRANSPORT_BAR);
    g_type_ensure(ST_TYPE_WORKSPACE);

    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget_class, ST_RESOURCES "/window.ui");
    gtk_widget_class_bind_template_child(widget_class, StWindow, title);
    gtk_widget_class_bind_template_child(widget_class, StWindow, menu_button);
    gtk_widget_class_bind_template_child(widget_class, StWindow, document_page);
    gtk_widget_class_bind_template_child(widget_class, StWindow, document_buttons);
    gtk_widget_class_bind_template_child(widget_class, StWindow, mode_buttons);
    gtk_widget_class_bind_template_child(widget_class, StWindow, start_page);
    gtk_widget_class_bind_template_child(widget_class, StWindow, data_banner);
    gtk_widget_class_bind_template_child(widget_class, StWindow, progress_card);
    gtk_widget_class_bind_template_child(widget_class, StWindow, command_palette);
    gtk_widget_class_bind_template_child(widget_class, StWindow, main_menu);
    gtk_widget_class_bind_template_child(widget_class, StWindow, data_menu);
    gtk_widget_class_bind_template_child(widget_class, StWindow, recent_menu);
    gtk_widget_class_bind_template_child(widget_class, StWindow, samples_menu);
    gtk_widget_class_bind_template_child(widget_class, StWindow, toast_overlay);
    gtk_widget_class_bind_template_child(widget_class, StWindow, map_view);
    gtk_widget_class_bind_template_child(widget_class, StWindow, preview);
    gtk_widget_class_bind_template_child(widget_class, StWindow, workspace);
    gtk_widget_class_bind_template_child(widget_class, StWindow, workspace_overlay);
    gtk_widget_class_bind_template_child(widget_class, StWindow, panel_list);
    gtk_widget_class_bind_template_child(widget_class, StWindow, panel_menu);
    gtk_widget_class_bind_template_child(widget_class, StWindow, overlay_menu);
}

static void st_window_init(StWindow *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    st_preview_hold(self->preview, self->map_view);
    st_workspace_set_up(self->workspace, GTK_WIDGET(self->toast_overlay),
                        G_MENU_MODEL(self->panel_menu));
    g_menu_append_section(self->overlay_menu, NULL,
                          st_overlay_picker_get_optional(
                              ST_OVERLAY_PICKER(st_map_view_get_overlay_picker(self->map_view))));
    st_recent_fill_menu(self->recent_menu);
    st_samples_fill_menu(self->samples_menu);
    st_dropping_attach(self->workspace, self->workspace_overlay);
}
