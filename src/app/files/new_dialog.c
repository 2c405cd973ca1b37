#include "app/files/new_dialog.h"

#include "app/files/opening.h"
#include "app/packs/pack_chooser.h"
#include "app/shell/map_preview.h"
#include "app/widgets.h"
#include "base/bounds.h"

#include <glib/gi18n.h>

struct _StNewDialog {
    AdwMessageDialog parent_instance;
    GtkCheckButton *generated;
    GtkSpinButton *width, *height, *seed, *pawns;
    GtkRange *water, *rock, *woods;
    StMapPreview *preview;
    StPackChooser *packs;
};
G_DEFINE_FINAL_TYPE(StNewDialog, st_new_dialog, ADW_TYPE_MESSAGE_DIALOG)

/* From the text, so that the preview follows each key. */
static int32_t typed_number(GtkSpinButton *button)
{
    double least, most;
    gtk_spin_button_get_range(button, &least, &most);
    gint64 typed = st_spin_button_typed(button);
    return (int32_t)CLAMP(typed, (gint64)least, (gint64)most);
}

static StGenerateOptions typed_options(StNewDialog *self)
{
    StGenerateOptions options = ST_GENERATE_DEFAULTS;
    options.template_kind =
        gtk_check_button_get_active(self->generated) ? ST_TEMPLATE_GENERATED : ST_TEMPLATE_BLANK;
    options.width = typed_number(self->width);
    options.height = typed_number(self->height);
    options.seed = (uint64_t)typed_number(self->seed);
    options.pawns = typed_number(self->pawns);
    options.water = (int32_t)gtk_range_get_value(self->water);
    options.rock = (int32_t)gtk_range_get_value(self->rock);
    options.woods = (int32_t)gtk_range_get_value(self->woods);
    options.packs = st_pack_chooser_get_packs(self->packs);
    return options;
}

static void update_preview(StNewDialog *self)
{
    if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
        return;
    StGenerateOptions options = typed_options(self);
    st_map_preview_show_generated(self->preview, &options);
}

static void shuffle(StNewDialog *self)
{
    gtk_spin_button_set_value(self->seed, g_random_int_range(1, 100000));
}

static void st_new_dialog_response(AdwMessageDialog *dialog, const char *response)
{
    if (!g_str_equal(response, "create"))
        return;
    StGenerateOptions options = typed_options(ST_NEW_DIALOG(dialog));
    st_open_new(ST_WINDOW(gtk_window_get_transient_for(GTK_WINDOW(dialog))), &options);
}

static void st_new_dialog_class_init(StNewDialogClass *klass)
{
    ADW_MESSAGE_DIALOG_CLASS(klass)->response = st_new_dialog_response;
    g_type_ensure(ST_TYPE_MAP_PREVIEW);
    GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(klass);
    gtk_widget_class_set_template_from_resource(widget_class, ST_RESOURCES "/new_dialog.ui");
    gtk_widget_class_bind_template_child(widget_class, StNewDialog, generated);
    gtk_widget_class_bind_template_child(widget_class, StNewDialog, width);
    gtk_widget_class_bind_template_child(widget_class, StNewDialog, height);
    gtk_widget_class_bind_template_child(widget_class, StNewDialog, seed);
    gtk_widget_class_bind_template_child(widget_class, StNewDialog, pawns);
    gtk_widget_class_bind_template_child(widget_class, StNewDialog, preview);
    gtk_widget_class_bind_template_child(widget_class, StNewDialog, water);
    gtk_widget_class_bind_template_child(widget_class, StNewDialog, rock);
    gtk_widget_class_bind_template_child(widget_class, StNewDialog, woods);
    gtk_widget_class_bind_template_callback(widget_class, shuffle);
}

static void set_up_number(StNewDialog *self, GtkSpinButton *button, int32_t value, int32_t least,
                          int32_t most)
{
    gtk_spin_button_set_range(button, least, most);
    gtk_spin_button_set_increments(button, 1, 10);
    gtk_spin_button_set_value(button, value);
    gtk_editable_set_width_chars(GTK_EDITABLE(button), 5);
    gtk_text_set_activates_default(GTK_TEXT(gtk_editable_get_delegate(GTK_EDITABLE(button))), TRUE);
    g_signal_connect_swapped(button, "changed", G_CALLBACK(update_preview), self);
}

static void set_up_amount(StNewDialog *self, GtkRange *amount)
{
    gtk_range_set_range(amount, -100, 100);
    gtk_range_set_increments(amount, 10, 50);
    gtk_range_set_round_digits(amount, 0);
    g_signal_connect_swapped(amount, "value-changed", G_CALLBACK(update_preview), self);
}

static void add_packs(StNewDialog *self)
{
    self->packs = st_pack_chooser_new(0, false);
    g_signal_connect_swapped(self->packs, "changed", G_CALLBACK(update_preview), self);
    GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 18);
    gtk_box_append(GTK_BOX(line), GTK_WIDGET(st_label_new(_("Packs"), NULL)));
    gtk_box_append(GTK_BOX(line), GTK_WIDGET(self->packs));
    gtk_box_append(GTK_BOX(adw_message_dialog_get_extra_child(ADW_MESSAGE_DIALOG(self))), line);
}

static void st_new_dialog_init(StNewDialog *self)
{
    gtk_widget_init_template(GTK_WIDGET(self));
    add_packs(self);
    StGenerateOptions usual = ST_GENERATE_DEFAULTS;
    set_up_number(self, self->width, usual.width, 1, ST_MAX_MAP_SIDE);
    set_up_number(self, self->height, usual.height, 1, ST_MAX_MAP_SIDE);
    set_up_number(self, self->seed, 0, 0, INT32_MAX);
    set_up_number(self, self->pawns, usual.pawns, 0, ST_MAX_PAWNS);
    set_up_amount(self, self->water);
    set_up_amount(self, self->rock);
    set_up_amount(self, self->woods);
    shuffle(self);
    g_signal_connect_swapped(self->generated, "toggled", G_CALLBACK(update_preview), self);
    g_signal_connect_after(self, "map", G_CALLBACK(update_preview), NULL);
}

void st_new_dialog_show(StWindow *window)
{
    StNewDialog *self = g_object_new(ST_TYPE_NEW_DIALOG, "transient-for", window, NULL);
    gtk_window_present(GTK_WINDOW(self));
    gtk_widget_grab_focus(GTK_WIDGET(self->width));
}
