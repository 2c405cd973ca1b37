#include "app/tools/resize_dialog.h"

#include "app/panel.h"
#include "app/watch.h"
#include "app/widgets.h"
#include "base/bounds.h"
#include "edit/resize.h"

#include <glib/gi18n.h>

struct _StResizeDialog {
    AdwMessageDialog parent_instance;
    StEditor *editor;
    StRect crop; /* Its corner counts until an anchor is chosen. */
    GtkToggleButton *anchor_buttons[ST_ANCHOR_COUNT];

    GtkSpinButton *width, *height;
    GtkGrid *anchors;
    GtkDrawingArea *picture;
    GtkLabel *warning;
};
G_DEFINE_FINAL_TYPE(StResizeDialog, st_resize_dialog, ADW_TYPE_MESSAGE_DIALOG)

static StRect map_of(StResizeDialog *self)
{
    return st_world_bounds(st_editor_get_world(self->editor));
}

/* As typed so far, so that the warning is about the very size that Enter would take. */
static int32_t typed_side(GtkSpinButton *button)
{
    gint64 side = st_spin_button_typed(button);
    return (int32_t)CLAMP(side, 0, ST_MAX_MAP_SIDE + 1);
}

static StRect frame_of(StResizeDialog *self)
{
    int32_t width = typed_side(self->width);
    int32_t height = typed_side(self->height);
    for (StAnchor anchor = 0; anchor < ST_ANCHOR_COUNT; anchor++)
        if (gtk_toggle_button_get_active(self->anchor_buttons[anchor]))
            return st_resize_frame(map_of(self), width, height, anchor);
    return (StRect){self->crop.x, self->crop.y, width, height};
}

/* Expressions name cells by number, which nothing can shift for them. */
static guint count_cell_expectations(const StHistory *history)
{
    guint count = 0;
    for (guint i = 0; i < history->expectations->len; i++)
        count += g_regex_match_simple("_at\\b|roofed|pawn_[xy]",
                                      st_command_expectation(history->expectations->pdata[i]).that,
                                      0, 0);
    return count;
}

static void warn_of_history(StResizeDialog *self, StRect frame, GString *text)
{
    StDocument *document = st_editor_get_document(self->editor);
    const StHistory *history = st_document_get_scenario(document)->history;
    g_autoptr(GPtrArray) commands = st_commands_copy(history->commands);
    guint stranded = st_document_get_mode(document) == ST_MODE_DESIGN
                         ? st_commands_reframe(commands, map_of(self), frame)
                         : 0;
    guint unshifted = frame.x != 0 || frame.y != 0 ? count_cell_expectations(history) : 0;
    if (stranded > 0)
        g_string_append_printf(text,
                               ngettext("%u recorded command will be off the map, and skipped.\n",
                                        "%u recorded commands will be off the map, and skipped.\n",
                                        stranded),
                               stranded);
    if (unshifted > 0)
        g_string_append_printf(
            text,
            ngettext("%u expectation names cells by number, and won’t move with them.\n",
                     "%u expectations name cells by number, and won’t move with them.\n",
                     unshifted),
            unshifted);
}

static void update(StResizeDialog *self)
{
    /* A spin button mends its text as the focus leaves, which may be while the dialog goes. */
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    StRect frame = frame_of(self);
    StRect map = map_of(self);
    g_autoptr(GString) text = g_string_new(NULL);
    bool allowed = st_world_check_size(frame.width, frame.height, NULL);
    g_autofree char *losses =
        allowed ? st_resize_losses(st_editor_get_world(self->editor), frame) : NULL;
    if (losses != NULL)
        g_string_append_printf(text, _("This drops %s.\n"), losses);
    if (allowed)
        warn_of_history(self, frame, text);
    else
        g_string_append_printf(text, _("Each side takes from 1 to %d cells."), ST_MAX_MAP_SIDE);
    gtk_label_set_text(self->warning, g_strchomp(text->str));
    AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG(self);
    adw_message_dialog_set_response_enabled(dialog, "resize",
                                            allowed && memcmp(&frame, &map, sizeof map) != 0);
    adw_message_dialog_set_response_appearance(
        dialog, "resize", losses != NULL ? ADW_RESPONSE_DESTRUCTIVE : ADW_RESPONSE_SUGGESTED);
    gtk_widget_queue_draw(GTK_WIDGET(self->picture));
}

static void fill(cairo_t *cr, StRect rect, GdkRGBA color)
{
    gdk_cairo_set_source_rgba(cr, &color);
    cairo_rectangle(cr, rect.x, rect.y, rect.width, rect.height);
    cairo_fill(cr);
}

/* What is cut off in grey, what is added pale, and what is kept in full colour. */
static void draw_picture(GtkDrawingArea *picture G_GNUC_UNUSED, cairo_t *cr, int width, int height,
                         gpointer dialog)
{
    StRect map = map_of(dialog);
    StRect frame = frame_of(dialog);
    StRect both = st_rect_union(map, frame);
    double scale = MIN((double)width / both.width, (double)height / both.height);
    cairo_translate(cr, width / 2.0, height / 2.0);
    cairo_scale(cr, scale, scale);
    cairo_translate(cr, -both.x - both.width / 2.0, -both.y - both.height / 2.0);
    fill(cr, map, (GdkRGBA){0.5F, 0.5F, 0.5F, 0.3F});
    fill(cr, frame, (GdkRGBA){0.44F, 0.6F, 0.29F, 0.4F});
    fill(cr, st_rect_intersect(map, frame), (GdkRGBA){0.44F, 0.6F, 0.29F, 1});
}

static void st_resize_dialog_response(AdwMessageDialog *dialog, const char *response)
{
    StResizeDialog *self = ST_RESIZE_DIALOG(dialog);
    g_autoptr(StCommand) command = st_resize_command_new(frame_of(self), NULL);
    if (g_str_equal(response, "resize") && command != NULL)
        st_editor_submit(self->editor, command);
}

static void st_resize_dialog_finalize(GObject *object)
{
    g_clear_object(&ST_RESIZE_DIALOG(object)->editor);
    G_OBJECT_CLASS(st_resize_dialog_parent_class)->finalize(object);
}

static void st_resize_dialog_class_init(StResizeDialogClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = st_resize_dialog_finalize;
    ADW_MESSAGE_DIALOG_CLASS(klass)->response = st_resize_dialog_response;
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget_class, ST_RESOURCES "/resize_dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, StResizeDialog, width);
    gtk_widget_class_bind_template_child(widget_class, StResizeDialog, height);
    gtk_widget_class_bind_template_child(widget_class, StResizeDialog, anchors);
    gtk_widget_class_bind_template_child(widget_class, StResizeDialog, picture);
    gtk_widget_class_bind_template_child(widget_class, StResizeDialog, warning);
}

static void st_resize_dialog_init(StResizeDialog *self)
{
    static const char *const signs[] = {"↖", "↑", "↗", "←", "•", "→", "↙", "↓", "↘"};
    static const char *const labels[] = {N_("Top Left"),    N_("Top"),    N_("Top Right"),
                                         N_("Left"),        N_("Middle"), N_("Right"),
                                         N_("Bottom Left"), N_("Bottom"), N_("Bottom Right")};
    gtk_widget_init_template(GTK_WIDGET(self));
    for (int anchor = 0; anchor < ST_ANCHOR_COUNT; anchor++) {
        GtkToggleButton *button = g_object_new(
            GTK_TYPE_TOGGLE_BUTTON, "label", signs[anchor], "name", st_anchor_names[anchor],
            "tooltip-text", _(labels[anchor]), "group", self->anchor_buttons[0], NULL);
        st_widget_set_accessible_name(GTK_WIDGET(button), _(labels[anchor]));
        gtk_grid_attach(self->anchors, GTK_WIDGET(button), anchor % 3, anchor / 3, 1, 1);
        self->anchor_buttons[anchor] = button;
    }
    gtk_drawing_area_set_draw_func(self->picture, draw_picture, self, NULL);
}

static void set_up_side(StResizeDialog *self, GtkSpinButton *button, int32_t cells)
{
    gtk_spin_button_set_range(button, 1, ST_MAX_MAP_SIDE);
    gtk_spin_button_set_increments(button, 1, 10);
    gtk_spin_button_set_value(button, cells);
    gtk_text_set_activates_default(GTK_TEXT(gtk_editable_get_delegate(GTK_EDITABLE(button))), TRUE);
    st_watch(self, button, "changed", update);
}

static void show(StWindow *window, const StArea *kept)
{
    StResizeDialog *self = g_object_new(ST_TYPE_RESIZE_DIALOG, "transient-for", window, NULL);
    self->editor = g_object_ref(st_window_get_editor(window));
    st_editor_set_playing(self->editor, false);
    StRect map = map_of(self);
    self->crop = kept != NULL ? st_area_bounds(kept) : map;
    adw_message_dialog_format_body(ADW_MESSAGE_DIALOG(self), _("It is now %d × %d cells."),
                                   map.width, map.height);
    gtk_toggle_button_set_active(self->anchor_buttons[ST_ANCHOR_TOP_LEFT], kept == NULL);
    set_up_side(self, self->width, self->crop.width);
    set_up_side(self, self->height, self->crop.height);
    for (int anchor = 0; anchor < ST_ANCHOR_COUNT; anchor++)
        st_watch(self, self->anchor_buttons[anchor], "toggled", update);
    g_signal_connect_after(self, "map", G_CALLBACK(update), NULL);
    gtk_window_present(GTK_WINDOW(self));
    gtk_widget_grab_focus(GTK_WIDGET(self->width));
}

void st_resize_dialog_show(StWindow *window)
{
    show(window, NULL);
}

void st_resize_dialog_show_crop(StWindow *window)
{
    StEditor *editor = st_window_get_editor(window);
    const StArea *selection = st_toolbox_get_settings(st_editor_get_toolbox(editor))->selection;
    if (selection != NULL)
        show(window, selection);
    else
        st_editor_say(editor, _("Select the cells to keep first"));
}
