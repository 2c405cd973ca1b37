#include "app/panels/stamps_panel.h"

#include "app/question.h"
#include "app/texture.h"
#include "app/tools/selecting.h"
#include "app/tools/stamps.h"
#include "app/widgets.h"
#include "art/picture.h"

#include <glib/gi18n.h>

enum {
    THUMBNAIL_PIXELS = 48,
    MOST_PICTURED_SIDE = 96,
};

struct _StStampsPanel {
    StPanel parent_instance;
    GtkEditable *name;
    GtkWidget *keep;
    GtkListBox *list;
};
G_DEFINE_FINAL_TYPE(StStampsPanel, st_stamps_panel, ST_TYPE_PANEL)

static const char *name_of(GtkWidget *widget)
{
    return g_object_get_data(G_OBJECT(widget), "st-stamp");
}

static void name_after(GtkWidget *widget, const char *name)
{
    g_object_set_data_full(G_OBJECT(widget), "st-stamp", g_strdup(name), g_free);
}

static StClip *load(StStampsPanel *self, const char *name, GError **error)
{
    return st_stamps_load(name, st_editor_get_world(st_panel_editor(self))->defs, error);
}

static void draw_thumbnail(GtkImage *image, const StClip *clip)
{
    StRect cells = st_world_bounds(clip->world);
    int32_t side = MAX(cells.width, cells.height);
    if (side > MOST_PICTURED_SIDE)
        return;
    int32_t pixels = st_image_pixels(image);
    int32_t tile = CLAMP(2 * pixels / side, 2, 16);
    g_autoptr(StPicture) picture =
        st_picture_new(clip->world, ST_SHOW_ALL & ~(ST_SHOW_LABELS | ST_SHOW_ROOFS), tile);
    cairo_surface_t *whole = st_picture_draw(picture, cells);
    cairo_surface_t *icon = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, pixels, pixels);
    cairo_t *cr = cairo_create(icon);
    cairo_scale(cr, (double)pixels / (side * tile), (double)pixels / (side * tile));
    cairo_set_source_surface(cr, whole, (side - cells.width) * tile / 2.0,
                             (side - cells.height) * tile / 2.0);
    cairo_paint(cr);
    cairo_destroy(cr);
    cairo_surface_destroy(whole);
    st_image_take_icon(image, icon);
}

static void refill(StStampsPanel *self);

static void on_delete_answered(StStampsPanel *self, const char *response, GtkWidget *dialog)
{
    g_autoptr(GError) error = NULL;
    if (g_str_equal(response, "delete") && !st_stamps_delete(name_of(dialog), &error))
        st_editor_say(st_panel_editor(self), error->message);
    refill(self);
}

static void ask_to_delete(StStampsPanel *self, GtkWidget *button)
{
    AdwMessageDialog *dialog = st_question_new(
        GTK_WINDOW(gtk_widget_get_root(button)), _("Delete the Stamp?"), NULL,
        ST_ANSWERS({"close", _("_Cancel")}, {"delete", _("_Delete"), ADW_RESPONSE_DESTRUCTIVE}));
    adw_message_dialog_format_body(dialog, _("“%s” will be gone for good."), name_of(button));
    name_after(GTK_WIDGET(dialog), name_of(button));
    st_watch(self, dialog, "response", on_delete_answered);
    gtk_window_present(GTK_WINDOW(dialog));
}

static GtkWidget *new_row(StStampsPanel *self, const char *name)
{
    g_autoptr(StClip) clip = load(self, name, NULL);
    g_autofree char *size = clip != NULL ? g_strdup_printf(_("%d × %d"), clip->world->globals.width,
                                                           clip->world->globals.height)
                                         : g_strdup(_("Can’t be used on this map"));
    AdwActionRow *row = g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE,
                                     "title-lines", 1, NULL);
    g_object_set(row, "title", name, "subtitle", size, NULL);
    GtkImage *image = g_object_new(GTK_TYPE_IMAGE, "icon-name", "st-stamp-symbolic", "pixel-size",
                                   THUMBNAIL_PIXELS, NULL);
    if (clip != NULL)
        draw_thumbnail(image, clip);
    adw_action_row_add_prefix(row, GTK_WIDGET(image));

    GtkWidget *delete = g_object_new(GTK_TYPE_BUTTON, "icon-name", "user-trash-symbolic",
                                     "has-frame", FALSE, "name", "delete-stamp", "valign",
                                     GTK_ALIGN_CENTER, "tooltip-text", _("Delete Stamp"), NULL);
    st_widget_set_accessible_name(delete, _("Delete Stamp"));
    name_after(delete, name);
    st_watch(self, delete, "clicked", ask_to_delete);
    adw_action_row_add_suffix(row, delete);
    name_after(GTK_WIDGET(row), name);
    return GTK_WIDGET(row);
}

static void refill(StStampsPanel *self)
{
    st_list_box_empty(self->list);
    g_auto(GStrv) names = st_stamps_list();
    for (char **name = names; *name != NULL; name++)
        gtk_list_box_append(self->list, new_row(self, *name));
}

static void take_up(StStampsPanel *self, GtkWidget *row)
{
    g_autoptr(GError) error = NULL;
    StClip *clip = load(self, name_of(row), &error);
    if (clip != NULL)
        st_toolbox_hold_stamp(st_editor_get_toolbox(st_panel_editor(self)), clip);
    else
        st_editor_say(st_panel_editor(self), error->message);
}

/* The stamp if that tool is in hand, and otherwise the selection. */
static void keep(StStampsPanel *self)
{
    StEditor *editor = st_panel_editor(self);
    const StToolSettings *settings = st_toolbox_get_settings(st_editor_get_toolbox(editor));
    g_autofree char *name = g_strstrip(g_strdup(gtk_editable_get_text(self->name)));
    if (*name == '\0' || st_stamps_has(name)) {
        st_editor_say(editor, *name == '\0' ? _("Give the stamp a name")
                                            : _("A stamp has that name already"));
        return;
    }
    bool held = settings->tool == ST_TOOL_STAMP && settings->stamp != NULL;
    g_autoptr(StClip) copy = held ? st_clip_new_oriented(settings->stamp, settings->orientation)
                                  : st_selection_copy(editor);
    g_autoptr(GError) error = NULL;
    if (copy == NULL)
        return;
    if (!st_stamps_save(name, copy, &error)) {
        st_editor_say(editor, error->message);
        return;
    }
    gtk_editable_set_text(self->name, "");
    gtk_root_set_focus(gtk_widget_get_root(GTK_WIDGET(self)), NULL);
    refill(self);
}

void st_stamps_panel_ask_name(StWindow *window)
{
    st_window_show_panel(window, "stamps");
    gtk_widget_grab_focus(GTK_WIDGET(ST_STAMPS_PANEL(st_window_get_panel(window, "stamps"))->name));
}

static void st_stamps_panel_attach(StPanel *panel, StEditor *editor G_GNUC_UNUSED)
{
    StStampsPanel *self = ST_STAMPS_PANEL(panel);
    /* Another window may have changed them while it was out of sight. */
    g_signal_connect(self, "map", G_CALLBACK(refill), NULL);
    st_watch(self, self->name, "activate", keep);
    st_watch(self, self->keep, "clicked", keep);
    st_watch(self, self->list, "row-activated", take_up);
}

static void st_stamps_panel_class_init(StStampsPanelClass *klass)
{
    ST_PANEL_CLASS(klass)->attach = st_stamps_panel_attach;
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget_class, ST_RESOURCES "/stamps_panel.ui");
    gtk_widget_class_bind_template_child(widget_class, StStampsPanel, name);
    gtk_widget_class_bind_template_child(widget_class, StStampsPanel, keep);
    gtk_widget_class_bind_template_child(widget_class, StStampsPanel, list);
}

static void st_stamps_panel_init(StStampsPanel *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
}
