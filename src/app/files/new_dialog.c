#include "app/files/new_dialog.h"

#include "app/files/opening.h"
#include "base/bounds.h"

struct _StNewDialog {
    AdwMessageDialog parent_instance;
    GtkCheckButton *generated;
    GtkSpinButton *width, *height, *seed, *pawns;
};
G_DEFINE_FINAL_TYPE(StNewDialog, st_new_dialog, ADW_TYPE_MESSAGE_DIALOG)

static int32_t typed_number(GtkSpinButton *button)
{
    gtk_spin_button_update(button);
    return gtk_spin_button_get_value_as_int(button);
}

static void st_new_dialog_response(AdwMessageDialog *dialog, const char *response)
{
    if (!g_str_equal(response, "create"))
        return;
    StNewDialog *self = ST_NEW_DIALOG(dialog);
    StGenerateOptions options = {
        .template_kind = gtk_check_button_get_active(self->generated) ? ST_TEMPLATE_GENERATED
                                                                      : ST_TEMPLATE_BLANK,
        .width = typed_number(self->width),
        .height = typed_number(self->height),
        .seed = (uint64_t)typed_number(self->seed),
        .pawns = typed_number(self->pawns),
    };
    st_open_new(ST_WINDOW(gtk_window_get_transient_for(GTK_WINDOW(self))), &options);
}

static void st_new_dialog_class_init(StNewDialogClass *klass)
{
    ADW_MESSAGE_DIALOG_CLASS(klass)->response = st_new_dialog_response;
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget_class, ST_RESOURCES "/new_dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, StNewDialog, generated);
    gtk_widget_class_bind_template_child(widget_class, StNewDialog, width);
    gtk_widget_class_bind_template_child(widget_class, StNewDialog, height);
    gtk_widget_class_bind_template_child(widget_class, StNewDialog, seed);
    gtk_widget_class_bind_template_child(widget_class, StNewDialog, pawns);
}

static void set_up_number(GtkSpinButton *button, int32_t value, int32_t least, int32_t most)
{
    gtk_spin_button_set_range(button, least, most);
    gtk_spin_button_set_increments(button, 1, 10);
    gtk_spin_button_set_value(button, value);
    gtk_text_set_activates_default(GTK_TEXT(gtk_editable_get_delegate(GTK_EDITABLE(button))), TRUE);
}

static void st_new_dialog_init(StNewDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    StGenerateOptions usual = ST_GENERATE_DEFAULTS;
    set_up_number(self->width, usual.width, 1, ST_MAX_MAP_SIDE);
    set_up_number(self->height, usual.height, 1, ST_MAX_MAP_SIDE);
    set_up_number(self->seed, g_random_int_range(1, 100000), 0, INT32_MAX);
    set_up_number(self->pawns, usual.pawns, 0, ST_MAX_PAWNS);
}

void st_new_dialog_show(StWindow *window)
{
    StNewDialog *self = g_object_new(ST_TYPE_NEW_DIALOG, "transient-for", window, NULL);
    gtk_window_present(GTK_WINDOW(self));
    gtk_widget_grab_focus(GTK_WIDGET(self->width));
}
